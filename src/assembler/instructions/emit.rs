//! Turns the chosen form and its operands into machine words.

use super::mnemonic::Form;
use super::operands::{Operand, Operands, Pattern};
use super::pseudo::{Action, Argument, Expansion, Family, Member};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::object::builder::Object;
use crate::assembler::object::reference::Use;
use crate::assembler::object::value::Value;
use crate::assembler::text::token::Span;
use crate::isa::{self, Definition, Field, Op};
use smallvec::SmallVec;

/// What goes into one field: a register's number or a value, and which part of it.
type Filling = (Value, Use);

const ZERO: Filling = number(0);
const AT: Filling = number(1);

const fn number(number: i32) -> Filling {
    (Value { label: None, number, bare: false }, Use::Low)
}

/// The operands of a pseudo-instruction, by the roles that its steps know.
#[derive(Default)]
struct Roles {
    registers: [u8; 3],
    base: Option<u8>,
    value: Value,
    high_word: i32,
    target: Value,
    mirror: i32,
}

impl Roles {
    fn new(patterns: &[Pattern], operands: &Operands) -> Self {
        let mut roles = Self::default();
        for (index, (&pattern, &(operand, _))) in patterns.iter().zip(operands).enumerate() {
            match (pattern, operand) {
                (_, Operand::Register(number) | Operand::FloatRegister(number)) => {
                    roles.registers[index] = number
                }
                (_, Operand::Real(real)) => roles.set_real(real, pattern),
                (Pattern::Single | Pattern::Double, Operand::Value(value)) => {
                    roles.set_real(value.number.into(), pattern)
                }
                (Pattern::Label, Operand::Value(value)) => roles.target = value,
                (_, Operand::Value(value)) => roles.value = value,
                (_, Operand::Based(offset, base)) => {
                    (roles.value, roles.base) = (offset.unwrap_or_default(), Some(base))
                }
            }
        }
        roles
    }

    fn set_real(&mut self, real: f64, pattern: Pattern) {
        let bits = if pattern == Pattern::Single {
            (real as f32).to_bits().into()
        } else {
            real.to_bits()
        };
        (self.value, self.high_word) = (Value::of(bits as i32), (bits >> 32) as i32);
    }

    fn fill(&self, argument: Argument, delay_slots: bool) -> Filling {
        match argument {
            Argument::Operand(index) => number(self.registers[index].into()),
            Argument::Next(index) => number(i32::from(self.registers[index]) + 1),
            Argument::Register(register) => number(register.into()),
            Argument::Base => number(self.base.unwrap_or(0).into()),
            Argument::Value(offset) if self.mirror != 0 => {
                (self.value.plus(self.mirror - offset), Use::Low)
            }
            Argument::Value(offset) => (self.value.plus(offset), Use::Low),
            Argument::High => (self.value, Use::High),
            Argument::Negated => number(self.value.number.wrapping_neg()),
            Argument::HighWord => number(self.high_word),
            Argument::Target => (self.target, Use::Low),
            Argument::Number(value) => number(value),
            Argument::Skip => number(1 + i32::from(delay_slots)),
        }
    }
}

/// Adds the words of one statement to the object.
pub struct Emitter<'a> {
    pub context: &'a mut Context,
    pub object: &'a mut Object,
}

impl Emitter<'_> {
    pub fn emit(&mut self, form: Form, operands: &Operands, span: Span) -> Outcome {
        match form {
            Form::Basic(definition, form) => self.emit_basic(definition, form, operands, span),
            Form::Pseudo(family, member, expansion) => {
                self.emit_pseudo(family, member, expansion, operands, span)
            }
        }
    }

    fn emit_basic(
        &mut self,
        definition: &Definition,
        form: &isa::Form,
        operands: &Operands,
        span: Span,
    ) -> Outcome {
        let mut fillings = SmallVec::<[Filling; 4]>::new();
        for &(operand, _) in operands {
            match operand {
                Operand::Register(register) | Operand::FloatRegister(register) => {
                    fillings.push(number(register.into()))
                }
                Operand::Value(value) => fillings.push((value, Use::Low)),
                Operand::Based(offset, base) => {
                    fillings.extend([(offset.unwrap_or_default(), Use::Low), number(base.into())])
                }
                Operand::Real(_) => {}
            }
        }
        self.encode(
            definition.bits | form.implied,
            form.fields,
            &fillings,
            label_span(operands, span),
        )
    }

    fn emit_pseudo(
        &mut self,
        family: &Family,
        member: &Member,
        expansion: &Expansion,
        operands: &Operands,
        span: Span,
    ) -> Outcome {
        let mut roles = Roles::new(expansion.operands, operands);
        roles.mirror = if self.object.image.layout.big_endian { family.mirror } else { 0 };
        let (delay_slots, span) = (self.context.has_delay_slots(), label_span(operands, span));
        for step in expansion.steps {
            let mut fillings = [ZERO; 3];
            for (filling, &argument) in fillings.iter_mut().zip(step.arguments) {
                if matches!(argument, Argument::Next(index) if roles.registers[index] == 31) {
                    let help = "it uses the next register too, and after the last comes the first";
                    self.context.spim_form(
                        span,
                        &format!("`{}` with the last register", member.name),
                        help,
                    )?;
                }
                *filling = roles.fill(argument, delay_slots);
            }
            let value = fillings[0].0;
            match step.action {
                Action::Basic(op) => self.emit_op(op, &fillings, span)?,
                Action::Own(index) => self.emit_op(member.ops[index], &fillings, span)?,
                Action::Constant if Pattern::S16.fits(Operand::Value(value), false) => {
                    self.emit_op(Op::Addi, &[AT, ZERO, fillings[0]], span)?;
                }
                Action::Constant | Action::Wide => {
                    self.emit_op(Op::Lui, &[AT, (value, Use::High)], span)?;
                    self.emit_op(Op::Ori, &[AT, AT, (value, Use::Low)], span)?;
                }
                Action::Upper => {
                    self.emit_op(Op::Lui, &[AT, (value, Use::AdjustedHigh)], span)?;
                    if let Some(base) = roles.base {
                        self.emit_op(Op::Addu, &[AT, AT, number(base.into())], span)?;
                    }
                }
                Action::Slot if delay_slots => self.emit_op(Op::Nop, &[], span)?,
                Action::Slot => {}
            }
        }
        Ok(())
    }

    /// A call that links in the register that holds its target. The machine writes the link first,
    /// as MARS does, so the target is moved out of the way.
    pub fn emit_call_through_copy(&mut self, register: u8, span: Span) -> Outcome {
        let register = number(register.into());
        self.emit_op(Op::Addu, &[AT, ZERO, register], span)?;
        self.emit_op(Op::Jalr, &[register, AT], span)
    }

    /// Gives the statement just emitted what `.set reorder` promises: that it acts as if there
    /// were no delay slots.
    pub fn fill_delay_slot(&mut self, span: Span) -> Outcome {
        if self.object.image.ends_with_branch() {
            self.emit_op(Op::Nop, &[], span)?;
        }
        Ok(())
    }

    /// Sets a register to a value, in one word.
    pub fn emit_constant(&mut self, register: u8, value: Value, usage: Use, span: Span) -> Outcome {
        self.emit_op(Op::Ori, &[number(register.into()), ZERO, (value, usage)], span)
    }

    fn emit_op(&mut self, op: Op, fillings: &[Filling], span: Span) -> Outcome {
        let definition = op.definition();
        self.encode(definition.bits, definition.forms[0].fields, fillings, span)
    }

    /// An address or a base, which always comes last, takes two fillings.
    fn encode(
        &mut self,
        mut word: u32,
        fields: &[Field],
        fillings: &[Filling],
        span: Span,
    ) -> Outcome {
        let pc = self.object.image.address();
        let mut immediate = ZERO;
        for (index, (&field, &(value, part))) in fields.iter().zip(fillings).enumerate() {
            match field {
                Field::Branch if value.label.is_some() => immediate = (value, Use::Branch { pc }),
                Field::Jump => immediate = (value, Use::Jump { pc }),
                Field::Signed | Field::Unsigned => immediate = (value, part),
                Field::BitCount | Field::EndBit => {
                    let position = fillings[index - 1].0.number;
                    if position + value.number > 32 {
                        return Err(Problem::new(span, "this bit field goes past bit 31"));
                    }
                    let first = if field == Field::EndBit { position } else { 0 };
                    word |= field.place((first + value.number - 1) as u32);
                }
                Field::Base => word |= field.place(fillings[index + 1].0.number as u32),
                Field::Address => {
                    immediate = (value, part);
                    word |= Field::Rs.place(fillings[index + 1].0.number as u32);
                }
                _ => word |= field.place(value.number as u32),
            }
        }
        self.object.add_word(self.context, word, immediate.1, immediate.0, span)
    }
}

/// Where to point if a label turns out to be wrong. It can only be in the last operand.
fn label_span(operands: &Operands, whole: Span) -> Span {
    match operands.last() {
        Some(&(Operand::Value(value) | Operand::Based(Some(value), _), span))
            if value.label.is_some() =>
        {
            span
        }
        _ => whole,
    }
}
