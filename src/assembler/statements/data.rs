//! The directives that lay out values, strings and space.

use super::expression::{Evaluator, Position};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{At, Outcome, Problem};
use crate::assembler::hints;
use crate::assembler::object::builder::Object;
use crate::assembler::object::image::Section;
use crate::assembler::object::labels::Binding;
use crate::assembler::object::reference::Use;
use crate::assembler::object::value::Value;
use crate::assembler::text::literals;
use crate::assembler::text::token::{Cursor, Kind, Name, Span, Token};
use crate::program::DataKind;
use crate::program::literal::Natural;

const DATA_HELP: &str = "put `.data` above it, and `.text` before the next instruction";

/// A compiler may expect `$gp` to reach a variable of at most this size.
const SMALL_BYTES: u32 = 8;

/// What a line of data needs to know of the lines above it.
#[derive(Default)]
pub struct Preceding {
    /// The directive that a line of bare values continues.
    pub kind: Option<DataKind>,
    /// The first of the lines of data that stand under `.text`, since the last instruction.
    first_in_text: Option<At>,
    /// Those lines have had their one error.
    pub is_refused: bool,
}

impl Preceding {
    /// An instruction or a section directive has come between.
    pub fn interrupt(&mut self) {
        self.first_in_text = None;
        self.is_refused = false;
    }
}

/// A label that `.extern`, `.comm` or `.lcomm` defines.
struct Storage {
    name: Name,
    span: Span,
    global: bool,
    section: Section,
    /// Its address is a multiple of this.
    unit: u32,
}

pub struct Data<'a> {
    pub context: &'a mut Context,
    pub object: &'a mut Object,
    pub preceding: &'a mut Preceding,
}

impl Data<'_> {
    fn evaluator(&mut self) -> Evaluator<'_> {
        Evaluator { context: self.context, labels: &self.object.labels }
    }

    /// The cursor is past the directive, or at 0 on a line that continues one.
    pub fn lay_out(&mut self, kind: DataKind, mut cursor: Cursor) -> Outcome {
        if self.object.image.in_text() {
            return self.data_in_text(kind, &mut cursor);
        }
        self.object.labels.describe(self.object.image.waiting_labels(), kind);
        if kind == DataKind::Space {
            return self.space(&mut cursor);
        }
        self.preceding.kind = Some(kind);
        let position = list_position(cursor.rest());
        while !cursor.is_done() {
            match kind {
                DataKind::Ascii | DataKind::Asciiz => self.string(cursor.take(), kind)?,
                _ => self.item(kind, &mut cursor, position)?,
            }
        }
        Ok(())
    }

    /// SPIM takes a `.word` in text as an instruction, which loads can also read.
    fn data_in_text(&mut self, kind: DataKind, cursor: &mut Cursor) -> Outcome {
        let span = cursor.tokens[0].span;
        let first = *self.preceding.first_in_text.get_or_insert(self.context.at(span));
        if self.preceding.is_refused {
            return Ok(());
        }
        let has_count = cursor.rest().iter().any(|token| token.is(b':'));
        if kind != DataKind::Word || has_count || self.context.profile.is_strict() {
            self.preceding.is_refused = true;
            let problem = Problem::new(first.span, "there cannot be data in the text segment");
            self.context.log.error(Some(first), problem.help(DATA_HELP));
            return Ok(());
        }
        let help = format!("it can be run or loaded, but not changed; if it is data, {DATA_HELP}");
        self.context.spim_form(span, "`.word` in the text segment", &help)?;
        // MARS refuses such a program, so it has no fault to imitate.
        self.context.profile.readable_text = true;
        let position = list_position(cursor.rest());
        while !cursor.is_done() {
            let value = self.evaluator().value(cursor, position)?;
            self.object.add_word(self.context, 0, Use::Word, value, span)?;
            self.object.end_statement(self.context, span);
        }
        Ok(())
    }

    fn string(&mut self, token: Token, kind: DataKind) -> Outcome {
        let Kind::Text { buffer, content, closed } = token.kind else {
            return Err(self.not_a_string(token));
        };
        if !closed {
            self.context.warn(
                Problem::new(token.span, "this string has no closing quote")
                    .help("it runs to the end of the line; write `\\n` for a line break"),
            );
        }
        let written = self.context.names.quoted(buffer, content);
        let mut bytes = literals::string(written, self.context.profile.numeric_escapes);
        bytes.extend((kind == DataKind::Asciiz).then_some(0));
        self.object.image.write(&bytes, 1, token.span).map(drop)
    }

    #[cold]
    fn not_a_string(&self, token: Token) -> Problem {
        let line = self.context.here.origin.line;
        let end = self.context.map.file(line.file).line_range(line.number).end as u32;
        let rest = self.context.written(Span { end, ..token.span });
        hints::misquoted(&rest, token.span.start)
            .unwrap_or_else(|| self.context.unexpected(token, "a string in double quotes"))
    }

    /// One number or label, or `value:count`.
    fn item(&mut self, kind: DataKind, cursor: &mut Cursor, position: Position) -> Outcome {
        let (start, width) = (cursor.position, kind.width() as usize);
        let (value, bits) = match kind {
            DataKind::Float | DataKind::Double => (Value::default(), self.real_bits(cursor, kind)?),
            _ => self
                .evaluator()
                .value(cursor, position)
                .map(|value| (value, value.number as u64))?,
        };
        let span = cursor.span_from(start);
        let count = self.repeat_count(cursor, start, value)?;
        if width < 4 && value.label.is_none() {
            self.check_truncation(value.number, kind, span);
        }
        if self.object.image.aligns_values {
            self.object.align(self.context, kind.width());
        }
        let bytes = self.object.image.in_order(bits, width);
        let (run, offset) =
            self.object.image.write(&bytes[..width], count, cursor.span_from(start))?;
        self.object.refer(self.context, value, Use::Data { run, width: width as u8 }, offset, span)
    }

    fn repeat_count(&mut self, cursor: &mut Cursor, start: usize, value: Value) -> Outcome<u32> {
        if !cursor.take_if(b':') {
            return Ok(1);
        }
        let (count, span) = self.evaluator().number(cursor)?;
        if let Some(name) = value.label {
            return Err(self.context.not_a_number(name, cursor.span_from(start)));
        }
        if count < 1 {
            return Err(Problem::new(span, "a repeat count must be at least 1"));
        }
        let names_directive = self.context.names.directive(&cursor.tokens[0]).is_some();
        if names_directive && (start > 1 || !cursor.is_done()) {
            self.context.spim_form(
                span,
                "a repeat count in a list",
                "give it a directive of its own",
            )?;
        }
        Ok(count as u32)
    }

    fn real_bits(&mut self, cursor: &mut Cursor, kind: DataKind) -> Outcome<u64> {
        let start = cursor.position;
        let negative = cursor.peek().is_sign() && cursor.take().is(b'-');
        let token = cursor.take();
        let magnitude = match token.kind {
            Kind::Real(real) => real,
            Kind::Integer { real, .. } if !real.is_nan() => {
                self.context.mars_form(token.span, "a real number without a decimal point");
                real
            }
            Kind::Name(name) => {
                match (&*self.context.text(name), self.object.labels.constant(name)) {
                    ("NaN", _) => f64::NAN,
                    ("Infinity", _) => f64::INFINITY,
                    (_, Some(Value { label: None, number, .. })) => number.into(),
                    _ => return Err(self.context.not_a_number(name, token.span)),
                }
            }
            _ => return Err(self.context.unexpected(token, "a decimal number such as `1.5`")),
        };
        let real = if negative { -magnitude } else { magnitude };
        if kind == DataKind::Double {
            Ok(real.to_bits())
        } else if magnitude.is_finite() && magnitude > f32::MAX.into() {
            Err(Problem::new(cursor.span_from(start), "this is too large for `.float`")
                .help("use `.double`"))
        } else {
            Ok((real as f32).to_bits().into())
        }
    }

    /// MARS warns of `.byte 200` too, though nothing is lost.
    fn check_truncation(&mut self, number: i32, kind: DataKind, span: Span) {
        let half = 1 << (8 * kind.width() - 1);
        let end = if self.context.profile.is_strict() { half } else { 2 * half };
        if !(-half..end).contains(&number) && self.context.log.takes_warnings() {
            let message = format!("{number} is out of range for `{}`", kind.directive());
            let help = format!("only its low {} bits are kept", 8 * kind.width());
            self.context.warn(Problem::new(span, message).help(help));
        }
    }

    fn size(&mut self, cursor: &mut Cursor) -> Outcome<(u32, Span)> {
        let (size, span) = self.evaluator().number(cursor)?;
        let size =
            u32::try_from(size).map_err(|_| Problem::new(span, "this cannot be negative"))?;
        Ok((size, span))
    }

    fn space(&mut self, cursor: &mut Cursor) -> Outcome {
        let (size, span) = self.size(cursor)?;
        if self.context.profile.compiled && !cursor.is_done() {
            let (filler, _) = self.evaluator().number(cursor)?;
            self.object.image.write(&[filler as u8], size, span)?;
        } else {
            self.reserve(size, span);
        }
        self.context.expect_end(cursor)
    }

    /// `.2byte` and `.4byte`.
    pub fn packed(&mut self, kind: DataKind, cursor: Cursor) -> Outcome {
        let aligns_values = std::mem::replace(&mut self.object.image.aligns_values, false);
        let outcome = self.lay_out(kind, cursor);
        self.object.image.aligns_values = aligns_values;
        outcome
    }

    /// `.8byte`. Tokens hold only 32 bits, so the numbers are read from the line itself.
    pub fn quads(&mut self, cursor: &mut Cursor) -> Outcome {
        if self.object.image.in_text() {
            return self.data_in_text(DataKind::Double, cursor);
        }
        while !cursor.is_done() {
            let negative = cursor.take_if(b'-');
            let token = cursor.take();
            let natural = Natural::parse_with_octal(&self.context.written(token.span));
            let Some(magnitude) = natural.and_then(Natural::value) else {
                return Err(self.context.unexpected(token, "an integer of 64 bits"));
            };
            let bits = if negative { magnitude.wrapping_neg() } else { magnitude };
            let bytes = self.object.image.in_order(bits, 8);
            self.object.image.write(&bytes, 1, token.span)?;
        }
        Ok(())
    }

    fn reserve(&mut self, size: u32, span: Span) {
        if let Err(problem) = self.object.image.check_room(size.into(), span) {
            self.context.advise(problem);
        }
        self.object.image.advance(size);
    }

    /// `.align n`, after which `.align 0` also stops values from aligning themselves.
    pub fn align_directive(&mut self, cursor: &mut Cursor) -> Outcome {
        let (unit, span) = self.power_of_two(cursor)?;
        self.context.expect_end(cursor)?;
        if self.object.image.in_text() {
            let help = "instructions are always aligned, so remove it";
            self.context.spim_form(cursor.tokens[0].span, "`.align` in the text segment", help)?;
        } else if unit == 1 {
            self.object.image.aligns_values = false;
        }
        self.pad_to(unit, span)
    }

    /// `.p2align n` or `.balign n`. What follows `n` only says how to pad.
    pub fn gnu_align(&mut self, cursor: &mut Cursor, is_power: bool) -> Outcome {
        let (unit, span) =
            if is_power { self.power_of_two(cursor)? } else { self.alignment(cursor)? };
        self.pad_to(unit, span)
    }

    fn power_of_two(&mut self, cursor: &mut Cursor) -> Outcome<(u32, Span)> {
        let (power, span) = self.size(cursor)?;
        let Some(unit) = 1u32.checked_shl(power) else {
            return Err(Problem::new(span, "`.align` takes 0 to 31")
                .help("`.align n` aligns to 2 to the power of n"));
        };
        Ok((unit, span))
    }

    fn alignment(&mut self, cursor: &mut Cursor) -> Outcome<(u32, Span)> {
        let (unit, span) = self.size(cursor)?;
        if !unit.max(1).is_power_of_two() {
            return Err(Problem::new(span, "an alignment is a power of 2"));
        }
        Ok((unit.max(1), span))
    }

    fn pad_to(&mut self, unit: u32, span: Span) -> Outcome {
        if !self.object.image.in_text() {
            self.object.align(self.context, unit);
        }
        while self.object.image.in_text() && !self.object.image.address().is_multiple_of(unit) {
            self.object.image.push_word(0, span)?;
            self.object.end_statement(self.context, span);
        }
        Ok(())
    }

    /// `.extern name size`.
    pub fn external_storage(&mut self, cursor: &mut Cursor) -> Outcome {
        // To a compiler, it only says how large another file's variable is.
        if self.context.profile.compiled {
            return Ok(());
        }
        let (name, span) = self.context.expect_name(cursor, "a name")?;
        if cursor.is_done() {
            return Err(Problem::new(span, "`.extern` needs a size in bytes after the name")
                .help("it reserves storage; a label that another file declares `.globl` needs no `.extern`"));
        }
        let (size, size_span) = self.size(cursor)?;
        self.context.expect_end(cursor)?;
        if self.object.labels.has_global(&self.context.text(name)) {
            return Ok(());
        }
        let layout = self.object.image.layout;
        let section =
            if layout.extern_base == layout.data_base { Section::Data } else { Section::Extern };
        self.storage(Storage { name, span, global: true, section, unit: 1 }, size, size_span)
    }

    /// `.comm name, size` and `.lcomm name, size`, perhaps with an alignment after them.
    pub fn common_storage(&mut self, cursor: &mut Cursor, global: bool) -> Outcome {
        let (name, span) = self.context.expect_name(cursor, "a name")?;
        let (size, size_span) = self.size(cursor)?;
        let global = global && self.object.labels.scope.bindings.get(name) != Some(&Binding::Local);
        if global && self.object.labels.has_global(&self.context.text(name)) {
            return Ok(());
        }
        let mut unit = if size < 8 { 4 } else { 8 };
        let mut section = Section::Data;
        if self.context.profile.compiled {
            if !cursor.is_done() {
                unit = self.alignment(cursor)?.0;
            }
            if size <= SMALL_BYTES {
                section = self.object.image.small_data(size + unit);
            }
        }
        self.storage(Storage { name, span, global, section, unit }, size, size_span)
    }

    /// Reserves space after a label in some section, and comes back.
    fn storage(&mut self, storage: Storage, size: u32, span: Span) -> Outcome {
        let current = std::mem::replace(&mut self.object.image.section, storage.section);
        self.object.align(self.context, storage.unit);
        let outcome = if storage.global {
            self.object.define_shared(self.context, storage.name, storage.span)
        } else {
            self.object.define_label(self.context, storage.name, storage.span)
        };
        self.object.labels.describe(self.object.image.waiting_labels(), DataKind::Space);
        self.reserve(size, span);
        self.object.image.section = current;
        outcome
    }
}

fn list_position(tokens: &[Token]) -> Position {
    let is_operator = |token: &Token| matches!(token.kind, Kind::Mark(_)) && !token.is_sign();
    Position::List { plain: !tokens.iter().any(is_operator) }
}
