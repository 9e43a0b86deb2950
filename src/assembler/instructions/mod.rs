//! Chooses the form of an instruction that its operands fit.

mod advice;
mod emit;
mod mismatch;
mod operands;
mod pseudo;
mod reference;
mod table;

pub use reference::instruction_reference;

use super::Assembler;
use super::diagnostics::{Outcome, Problem};
use super::text::token::{Cursor, Span, Token, span_of};
use crate::isa::{self, Definition};
use mipsjit_runtime::Reg;
use operands::{Operand, Operands, Pattern};
use pseudo::{Expansion, Family, Member, Source};

/// Everything that one name can assemble to.
#[derive(Clone, Copy)]
pub struct Mnemonic {
    name: &'static str,
    basic: Option<&'static Definition>,
    pseudo: Option<(&'static Family, &'static Member)>,
}

#[derive(Clone, Copy)]
enum Form {
    Basic(&'static Definition, &'static isa::Form),
    Pseudo(&'static Family, &'static Member, &'static Expansion),
}

impl Form {
    fn len(self) -> usize {
        match self {
            Self::Basic(_, form) => form.fields.len(),
            Self::Pseudo(.., expansion) => expansion.operands.len(),
        }
    }

    fn pattern(self, index: usize) -> Pattern {
        match self {
            Self::Basic(_, form) => Pattern::of(form.fields[index]),
            Self::Pseudo(.., expansion) => expansion.operands[index],
        }
    }

    fn patterns(self) -> impl Iterator<Item = Pattern> {
        (0..self.len()).map(move |index| self.pattern(index))
    }

    fn source(self) -> Source {
        match self {
            Self::Basic(_, form) if form.in_mars => Source::Mars,
            Self::Basic(..) => Source::Other,
            Self::Pseudo(.., expansion) => expansion.source,
        }
    }

    /// How many operands fit, from the first on.
    fn fitting(self, operands: &Operands, compact: bool) -> usize {
        let pairs = self.patterns().zip(operands);
        pairs.take_while(|(pattern, (operand, _))| pattern.fits(*operand, compact)).count()
    }
}

impl Mnemonic {
    pub fn named(name: &str) -> Option<Self> {
        let basic = isa::TABLE.iter().find(|row| row.mnemonic.eq_ignore_ascii_case(name));
        let pseudo = members().find(|(_, member)| member.name.eq_ignore_ascii_case(name));
        let name = basic.map(|row| row.mnemonic).or(pseudo.map(|(_, member)| member.name))?;
        Some(Self { name, basic, pseudo })
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        isa::TABLE.iter().map(|row| row.mnemonic).chain(members().map(|(_, member)| member.name))
    }

    pub fn is_in_mars(self) -> bool {
        self.forms().any(|form| form.source() == Source::Mars)
    }

    /// Whether MARS takes it with these operands.
    pub fn takes(self, operands: &[Operand]) -> bool {
        self.forms().any(|form| {
            let mut pairs = form.patterns().zip(operands);
            form.source() == Source::Mars
                && form.len() == operands.len()
                && pairs.all(|(pattern, &operand)| pattern.fits(operand, false))
        })
    }

    /// Whether SPIM would take a label of this name for an instruction.
    pub fn is_reserved_in_spim(self, written: &str) -> bool {
        self.name == written && !table::ONLY_IN_MARS.contains(&written)
    }

    /// In the order they are tried.
    fn forms(self) -> impl Iterator<Item = Form> {
        let basic = self
            .basic
            .into_iter()
            .flat_map(|row| row.forms.iter().map(move |form| Form::Basic(row, form)));
        basic.chain(self.pseudo.into_iter().flat_map(|(family, member)| {
            family.expansions.iter().map(move |expansion| Form::Pseudo(family, member, expansion))
        }))
    }
}

fn members() -> impl Iterator<Item = (&'static Family, &'static Member)> {
    table::FAMILIES
        .iter()
        .flat_map(|family| family.members.iter().map(move |member| (family, member)))
}

impl Assembler<'_> {
    pub fn instruction(&mut self, mnemonic: Mnemonic, tokens: &[Token]) -> Outcome {
        let span = span_of(tokens);
        (self.unit.data_in_text, self.unit.lacks_data_directive) = (None, false);
        let mut operands = Operands::new();
        self.operands(&mut Cursor::new(tokens, 1), &mut operands)?;
        let form = self.choose(mnemonic, &mut operands, span)?;
        self.check_form(mnemonic, form, &operands, span)?;
        let in_slot = self.profile.obeys_noreorder && self.image.is_after_branch();
        let start = self.image.address();
        self.emit_statement(span, |assembler| match form {
            _ if let Some(register) = assembler.overwritten_target(mnemonic, &operands) => {
                assembler.emit_call_through_copy(register, span)
            }
            Form::Basic(definition, form) => {
                assembler.emit_basic(definition, form, &operands, span)
            }
            Form::Pseudo(family, member, expansion) => {
                assembler.emit_pseudo(family, member, expansion, &operands, span)
            }
        })?;
        if in_slot && self.image.address() - start > 4 {
            let message = "this takes several words, and only the first is in the delay slot";
            self.advise(
                Problem::new(span, message)
                    .help("put a `nop` above it, or move it above the branch"),
            );
        }
        if self.profile.obeys_noreorder && !self.unit.mode.noreorder {
            self.fill_delay_slot(span)?;
        }
        Ok(())
    }

    /// The register that a call both reads and links in, if its old value is the one meant.
    fn overwritten_target(&self, mnemonic: Mnemonic, operands: &Operands) -> Option<u8> {
        let (link, target) = match operands[..] {
            [(Operand::Register(target), _)] => (Reg::RA.0, target),
            [(Operand::Register(link), _), (Operand::Register(target), _)] => (link, target),
            _ => return None,
        };
        // MARS has no `jal` through a register, so that means what it does in SPIM.
        let reads_first = match mnemonic.name {
            "jal" => true,
            "jalr" => self.profile.reads_target_first,
            _ => false,
        };
        (reads_first && link == target).then_some(target)
    }

    fn select(&self, mnemonic: Mnemonic, operands: &Operands) -> Option<Form> {
        let (compact, count) = (self.image.layout.compact, operands.len());
        mnemonic.forms().find(|form| {
            form.len() == count && form.fitting(operands, compact) == count && self.offers(*form)
        })
    }

    fn offers(&self, form: Form) -> bool {
        let Form::Pseudo(family, _, expansion) = form else { return true };
        // Mirrored, an offset that just fits in 16 bits might not.
        let mirrored = family.mirror != 0 && self.image.layout.big_endian;
        (expansion.source != Source::SplitDoubles || self.profile.split_doubles)
            && (expansion.source != Source::Short || self.profile.obeys_noreorder)
            && !(mirrored && expansion.operands.contains(&Pattern::S16Base))
    }

    /// Tries the operands as written, then with other spellings of registers, and then with the
    /// first one doubled.
    fn choose(&mut self, mnemonic: Mnemonic, operands: &mut Operands, span: Span) -> Outcome<Form> {
        if let Some(form) = self.select(mnemonic, operands) {
            return self.admit_form(mnemonic, form, operands, span);
        }
        for (operand, span) in operands.iter_mut() {
            if let Operand::Value(value) = *operand
                && let Some(name) = value.label.filter(|_| value.bare)
            {
                *operand = self.register_alias(name, *span)?.unwrap_or(*operand);
            }
        }
        if let Some(form) = self.select(mnemonic, operands) {
            return self.admit_form(mnemonic, form, operands, span);
        }
        let doubled: Operands = operands.iter().take(1).chain(&*operands).copied().collect();
        let has_shorthand = table::SHORTHANDS.split(' ').any(|name| name == mnemonic.name);
        let form = self.select(mnemonic, &doubled).filter(|_| has_shorthand);
        let form = form.ok_or_else(|| self.mismatch(mnemonic, operands, span))?;
        let what = format!("`{}` with an operand left out", mnemonic.name);
        let help = self.advice(mnemonic, &doubled);
        let ends_in_number = matches!(doubled.last(), Some((Operand::Value(_), _)));
        if ends_in_number && table::SPIM_SHORTHANDS.split(' ').any(|name| name == mnemonic.name) {
            self.spim_form(span, &what, &help)?;
        } else {
            self.slip(span, &what, &help)?;
        }
        *operands = doubled;
        Ok(form)
    }

    /// Lets a form through, if the profile takes it.
    fn admit_form(
        &mut self,
        mnemonic: Mnemonic,
        form: Form,
        operands: &Operands,
        span: Span,
    ) -> Outcome<Form> {
        if !matches!(form.source(), Source::Spim | Source::Other) {
            return Ok(form);
        }
        let how = if mnemonic.is_in_mars() { " with these operands" } else { "" };
        let what = format!("`{}`{how}", mnemonic.name);
        let help = self.advice(mnemonic, operands);
        if form.source() == Source::Spim {
            self.spim_form(span, &what, &help)?;
        } else {
            self.slip(span, &what, &help)?;
        }
        Ok(form)
    }

    /// Objects to a form that the options or MARS would not allow.
    fn check_form(
        &mut self,
        mnemonic: Mnemonic,
        form: Form,
        operands: &Operands,
        span: Span,
    ) -> Outcome {
        if self.options.no_pseudo && matches!(form, Form::Pseudo(..)) {
            let what = if mnemonic.basic.is_some() { "with these operands " } else { "" };
            return Err(Problem::new(
                span,
                format!("`{}` {what}is a pseudo-instruction", mnemonic.name),
            )
            .help("pseudo-instructions are turned off"));
        }
        let lacks_operand = matches!(form, Form::Basic(row, _) if row.forms[0].fields.len() > form.len() && (row.op == isa::Op::Break || row.mnemonic.starts_with("mov")));
        if lacks_operand {
            self.mars_form(span, "this instruction without its last operand");
        } else if table::ONLY_IN_MARS.contains(&mnemonic.name) {
            self.mars_form(span, "this instruction");
        }
        if let Some(&(Operand::Value(target), span)) = operands.last()
            && !target.bare
            && form.pattern(form.len() - 1) == Pattern::Label
        {
            self.slip(
                span,
                "a jump to a label with an offset",
                "give the target a label of its own",
            )?;
        }
        Ok(())
    }
}
