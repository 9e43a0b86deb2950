//! Chooses the form of an instruction that its operands fit, and has it emitted.

use super::operand_reader::OperandReader;
use super::relocation;
use super::settings::Mode;
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::instructions::advice::advice;
use crate::assembler::instructions::emit::Emitter;
use crate::assembler::instructions::mismatch::mismatch;
use crate::assembler::instructions::mnemonic::{Form, Mnemonic};
use crate::assembler::instructions::operands::{Operand, Operands, Pattern};
use crate::assembler::instructions::pseudo::Source;
use crate::assembler::instructions::table;
use crate::assembler::object::builder::Object;
use crate::assembler::object::value::Value;
use crate::assembler::text::token::{Span, Token, span_of};
use crate::isa::Op;
use mipsjit_runtime::Reg;

pub struct Code<'a> {
    pub context: &'a mut Context,
    pub object: &'a mut Object,
    pub mode: Mode,
    /// The function that a `.reloc` says the next `jalr` or `jr` goes to.
    pub callee: Option<Value>,
}

impl Code<'_> {
    pub fn assemble(&mut self, mut mnemonic: Mnemonic, tokens: &[Token]) -> Outcome {
        let span = span_of(tokens);
        let mut reader = self.operand_reader();
        let mut operands = reader.read(tokens)?;
        let relocation = reader.relocation;
        // A linker does the same, and a direct call is easier to follow than one through `$t9`.
        if let Some(callee) = self.callee
            && let [(operand @ Operand::Register(_), _)] = &mut operands[..]
            && let Some(direct) = direct_twin(mnemonic)
        {
            mnemonic = direct;
            *operand = Operand::Value(callee);
        }
        let form = self.choose(mnemonic, &mut operands, span)?;
        self.check_form(mnemonic, form, &operands, span)?;
        self.note_mars_forms(mnemonic, form, &operands, span);
        let outcome = match relocation {
            Some(relocation) => {
                relocation::emit(&mut self.emitter(), form, &operands, relocation, span)
            }
            None => self.emit(mnemonic, form, &operands, span),
        };
        self.object.end_statement(self.context, span);
        outcome
    }

    fn operand_reader(&mut self) -> OperandReader<'_> {
        OperandReader::new(self.context, &self.object.labels)
    }

    fn emitter(&mut self) -> Emitter<'_> {
        Emitter { context: self.context, object: self.object }
    }

    fn emit(&mut self, mnemonic: Mnemonic, form: Form, operands: &Operands, span: Span) -> Outcome {
        let has_slots = self.context.profile.obeys_noreorder;
        let in_slot = has_slots && self.object.image.is_at_delay_slot();
        let start = self.object.image.address();
        match self.overwritten_target(mnemonic, operands) {
            Some(register) => self.emitter().emit_call_through_copy(register, span)?,
            None => self.emitter().emit(form, operands, span)?,
        }
        if in_slot && self.object.image.address() - start > 4 {
            let message = "this takes several words, and only the first is in the delay slot";
            let help = "put a `nop` above it, or move it above the branch";
            self.context.advise(Problem::new(span, message).help(help));
        }
        if has_slots && !self.mode.noreorder {
            self.emitter().fill_delay_slot(span)?;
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
            "jalr" => self.context.profile.reads_target_first,
            _ => false,
        };
        (reads_first && link == target).then_some(target)
    }

    fn select(&self, mnemonic: Mnemonic, operands: &Operands) -> Option<Form> {
        let (compact, count) = (self.object.image.layout.compact, operands.len());
        mnemonic.forms().find(|form| {
            form.len() == count && form.fitting(operands, compact) == count && self.offers(*form)
        })
    }

    fn offers(&self, form: Form) -> bool {
        let Form::Pseudo(family, _, expansion) = form else { return true };
        let profile = &self.context.profile;
        let is_gnu = profile.compiled || profile.obeys_noreorder && self.mode.noreorder;
        // Mirrored, an offset that just fits in 16 bits might not.
        let mirrored = family.mirror != 0 && self.object.image.layout.big_endian;
        (expansion.source != Source::SplitDoubles || self.context.profile.split_doubles)
            && (expansion.source != Source::Short || is_gnu)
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
                *operand = self.operand_reader().register_alias(name, *span)?.unwrap_or(*operand);
            }
        }
        if let Some(form) = self.select(mnemonic, operands) {
            return self.admit_form(mnemonic, form, operands, span);
        }
        let doubled: Operands = operands.iter().take(1).chain(&*operands).copied().collect();
        let has_shorthand = table::SHORTHANDS.split(' ').any(|name| name == mnemonic.name);
        let form = self.select(mnemonic, &doubled).filter(|_| has_shorthand);
        let form = form.ok_or_else(|| {
            mismatch(self.context, self.object.image.layout.compact, mnemonic, operands, span)
        })?;
        let what = format!("`{}` with an operand left out", mnemonic.name);
        let help = advice(self.context, mnemonic, &doubled);
        let ends_in_number = matches!(doubled.last(), Some((Operand::Value(_), _)));
        if ends_in_number && table::SPIM_SHORTHANDS.split(' ').any(|name| name == mnemonic.name) {
            self.context.spim_form(span, &what, &help)?;
        } else {
            self.context.slip(span, &what, &help)?;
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
        let help = advice(self.context, mnemonic, operands);
        if form.source() == Source::Spim {
            self.context.spim_form(span, &what, &help)?;
        } else {
            self.context.slip(span, &what, &help)?;
        }
        Ok(form)
    }

    /// Notes what SPIM would refuse.
    fn note_mars_forms(&mut self, mnemonic: Mnemonic, form: Form, operands: &Operands, span: Span) {
        for &(operand, span) in operands {
            if matches!(operand, Operand::Register(1) | Operand::Based(_, 1)) && !self.mode.noat {
                self.context.mars_form(span, "`$at` without `.set noat`");
            }
        }
        if let Form::Basic(row, _) = form
            && form.len() < row.forms[0].fields.len()
            && (row.op == Op::Break || row.mnemonic.starts_with("mov"))
        {
            self.context.mars_form(span, "this instruction without its last operand");
        } else if table::ONLY_IN_MARS.contains(&mnemonic.name) {
            self.context.mars_form(span, "this instruction");
        }
    }

    /// Objects to a form that the options or MARS would not allow.
    fn check_form(
        &mut self,
        mnemonic: Mnemonic,
        form: Form,
        operands: &Operands,
        span: Span,
    ) -> Outcome {
        if self.context.options.no_pseudo && matches!(form, Form::Pseudo(..)) {
            let what = if mnemonic.basic.is_some() { "with these operands " } else { "" };
            return Err(Problem::new(
                span,
                format!("`{}` {what}is a pseudo-instruction", mnemonic.name),
            )
            .help("pseudo-instructions are turned off"));
        }
        if let Some(&(Operand::Value(target), span)) = operands.last()
            && !target.bare
            && form.pattern(form.len() - 1) == Pattern::Label
        {
            self.context.slip(
                span,
                "a jump to a label with an offset",
                "give the target a label of its own",
            )?;
        }
        Ok(())
    }
}

/// The jump to a label that does what this jump through a register does.
fn direct_twin(mnemonic: Mnemonic) -> Option<Mnemonic> {
    match mnemonic.name {
        "jalr" => Mnemonic::named("jal"),
        "jr" => Mnemonic::named("j"),
        _ => None,
    }
}
