//! Chooses the form of an instruction that its operands fit.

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
            Self::Basic(..) => Source::Mars,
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
        let mut operands = Operands::new();
        self.operands(&mut Cursor::new(tokens, 1), &mut operands)?;
        let form = match self.select(mnemonic, &operands) {
            Some(form) => form,
            None => self.select_loosely(mnemonic, &mut operands, span)?,
        };
        self.check_form(mnemonic, form, &operands, span)?;
        self.emit_statement(span, |assembler| match form {
            Form::Basic(definition, form) => {
                assembler.emit_basic(definition, form, &operands, span)
            }
            Form::Pseudo(family, member, expansion) => {
                assembler.emit_pseudo(family, member, expansion, &operands, span)
            }
        })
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
            && !(mirrored && expansion.operands.contains(&Pattern::S16Base))
    }

    /// Tries again with other spellings of registers, and then with the first operand doubled.
    fn select_loosely(
        &mut self,
        mnemonic: Mnemonic,
        operands: &mut Operands,
        span: Span,
    ) -> Outcome<Form> {
        for (operand, span) in operands.iter_mut() {
            if let Operand::Value(value) = *operand
                && let Some(name) = value.label.filter(|_| value.bare)
            {
                *operand = self.register_alias(name, *span)?.unwrap_or(*operand);
            }
        }
        if let Some(form) = self.select(mnemonic, operands) {
            return Ok(form);
        }
        let doubled: Operands = operands.iter().take(1).chain(&*operands).copied().collect();
        let has_shorthand = table::SHORTHANDS.split(' ').any(|name| name == mnemonic.name);
        let form = self.select(mnemonic, &doubled).filter(|_| has_shorthand);
        let form = form.ok_or_else(|| self.mismatch(mnemonic, operands, span))?;
        let help = "the first register is read as well as written; write it twice";
        self.slip(span, &format!("`{}` with an operand left out", mnemonic.name), help)?;
        *operands = doubled;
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
        if form.source() == Source::Borrowed {
            if mnemonic.is_in_mars() {
                self.slip(
                    span,
                    &format!("`{}` with these operands", mnemonic.name),
                    &mnemonic.examples(),
                )?;
            } else {
                self.slip(span, &format!("`{}`", mnemonic.name), "only SPIM has this instruction")?;
            }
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
