//! The directives that lay out values, strings and space.

use super::Assembler;
use super::diagnostics::{Outcome, Problem};
use super::expression::{Context, Value};
use super::image::Section;
use super::link::Use;
use super::text::literals;
use super::text::token::{Cursor, Kind, Span, Token};
use crate::program::DataKind;

const DATA_HELP: &str = "put `.data` above it, and `.text` before the next instruction";

impl Assembler<'_> {
    /// The cursor is past the directive, or at 0 on a line that continues one.
    pub fn data(&mut self, kind: DataKind, mut cursor: Cursor) -> Outcome {
        if self.in_text() {
            return self.data_in_text(kind, &mut cursor);
        }
        self.labels.describe(self.image.waiting_labels(), kind);
        if kind == DataKind::Space {
            return self.space(&mut cursor);
        }
        self.unit.last_data = Some(kind);
        let context = list_context(cursor.rest());
        while !cursor.is_done() {
            match kind {
                DataKind::Ascii | DataKind::Asciiz => self.string(cursor.take(), kind)?,
                _ => self.item(kind, &mut cursor, context)?,
            }
        }
        Ok(())
    }

    /// SPIM takes a `.word` in text as an instruction, which loads can also read.
    fn data_in_text(&mut self, kind: DataKind, cursor: &mut Cursor) -> Outcome {
        let span = cursor.tokens[0].span;
        let first = *self.unit.data_in_text.get_or_insert(self.at(span));
        if self.unit.lacks_data_directive {
            return Ok(());
        }
        let has_count = cursor.rest().iter().any(|token| token.is(b':'));
        if kind != DataKind::Word || has_count || self.profile.is_strict() {
            self.unit.lacks_data_directive = true;
            let problem = Problem::new(first.span, "there cannot be data in the text segment");
            self.log.error(Some(first), problem.help(DATA_HELP));
            return Ok(());
        }
        let help = format!("it can be run or loaded, but not changed; if it is data, {DATA_HELP}");
        self.spim_form(span, "`.word` in the text segment", &help)?;
        // MARS refuses such a program, so it has no fault to imitate.
        self.profile.readable_text = true;
        let context = list_context(cursor.rest());
        while !cursor.is_done() {
            let value = self.value(cursor, context)?;
            self.emit_statement(span, |assembler| assembler.emit_using(0, Use::Word, value, span))?;
        }
        Ok(())
    }

    fn string(&mut self, token: Token, kind: DataKind) -> Outcome {
        let Kind::Text { buffer, content, closed } = token.kind else {
            return Err(self.not_a_string(token));
        };
        if !closed {
            self.warn(
                Problem::new(token.span, "this string has no closing quote")
                    .help("it runs to the end of the line; write `\\n` for a line break"),
            );
        }
        let written = self.unit.names.quoted(buffer, content);
        let mut bytes = literals::string(written, self.profile.numeric_escapes);
        bytes.extend((kind == DataKind::Asciiz).then_some(0));
        self.image.write(&bytes, 1, token.span).map(drop)
    }

    /// One number or label, or `value:count`.
    fn item(&mut self, kind: DataKind, cursor: &mut Cursor, context: Context) -> Outcome {
        let (start, width) = (cursor.position, kind.width() as usize);
        let (value, bits) = match kind {
            DataKind::Float | DataKind::Double => (Value::default(), self.real_bits(cursor, kind)?),
            _ => self.value(cursor, context).map(|value| (value, value.number as u64))?,
        };
        let span = cursor.span_from(start);
        let count = self.repeat_count(cursor, start, value)?;
        if width < 4 && value.label.is_none() {
            self.check_truncation(value.number, kind, span);
        }
        if self.image.aligns_values {
            self.align(kind.width());
        }
        let bytes = self.image.in_order(bits, width);
        let (run, offset) = self.image.write(&bytes[..width], count, cursor.span_from(start))?;
        self.refer(value, Use::Data { run, width: width as u8 }, offset, span)
    }

    fn repeat_count(&mut self, cursor: &mut Cursor, start: usize, value: Value) -> Outcome<u32> {
        if !cursor.take_if(b':') {
            return Ok(1);
        }
        let (count, span) = self.number(cursor)?;
        if let Some(name) = value.label {
            return Err(self.not_a_number(name, cursor.span_from(start)));
        }
        if count < 1 {
            return Err(Problem::new(span, "a repeat count must be at least 1"));
        }
        let names_directive = self.unit.names.directive(&cursor.tokens[0]).is_some();
        if names_directive && (start > 1 || !cursor.is_done()) {
            self.spim_form(span, "a repeat count in a list", "give it a directive of its own")?;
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
                self.mars_form(token.span, "a real number without a decimal point");
                real
            }
            Kind::Name(name) => match (&*self.text(name), self.unit.names[name].constant) {
                ("NaN", _) => f64::NAN,
                ("Infinity", _) => f64::INFINITY,
                (_, Some(Value { label: None, number, .. })) => number.into(),
                _ => return Err(self.not_a_number(name, token.span)),
            },
            _ => return Err(self.unexpected(token, "a decimal number such as `1.5`")),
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
        let end = if self.profile.is_strict() { half } else { 2 * half };
        if !(-half..end).contains(&number) && self.log.takes_warnings() {
            let message = format!("{number} is out of range for `{}`", kind.directive());
            let help = format!("only its low {} bits are kept", 8 * kind.width());
            self.warn(Problem::new(span, message).help(help));
        }
    }

    fn size(&mut self, cursor: &mut Cursor) -> Outcome<(u32, Span)> {
        let (size, span) = self.number(cursor)?;
        let size =
            u32::try_from(size).map_err(|_| Problem::new(span, "this cannot be negative"))?;
        Ok((size, span))
    }

    fn space(&mut self, cursor: &mut Cursor) -> Outcome {
        let (size, span) = self.size(cursor)?;
        self.expect_end(cursor)?;
        self.reserve(size, span);
        Ok(())
    }

    fn reserve(&mut self, size: u32, span: Span) {
        if let Err(problem) = self.image.check_room(size.into(), span) {
            self.advise(problem);
        }
        self.image.advance(size);
    }

    pub fn align_directive(&mut self, cursor: &mut Cursor) -> Outcome {
        let (power, span) = self.size(cursor)?;
        self.expect_end(cursor)?;
        let unit = 1u32.checked_shl(power).ok_or_else(|| {
            Problem::new(span, "`.align` takes 0 to 31")
                .help("`.align n` aligns to 2 to the power of n")
        })?;
        if self.in_text() {
            let help = "instructions are always aligned, so remove it";
            self.spim_form(cursor.tokens[0].span, "`.align` in the text segment", help)?;
            while !self.image.address().is_multiple_of(unit) {
                self.emit_statement(span, |assembler| assembler.image.push_word(0, span))?;
            }
        } else if power == 0 {
            self.image.aligns_values = false;
        } else {
            self.align(unit);
        }
        Ok(())
    }

    /// Rounds the address up, taking along the labels that have nothing after them yet.
    fn align(&mut self, unit: u32) {
        let address = self.image.address();
        if !address.is_multiple_of(unit) {
            let overshoots = self.profile.kernel_overshoot && address >= 0x8000_0000;
            let aligned =
                (address | (unit - 1)).wrapping_add(1 + if overshoots { unit } else { 0 });
            self.labels.relocate(self.image.waiting_labels(), aligned);
            self.image.slide_to(aligned);
        }
    }

    /// `.extern name size`.
    pub fn external_storage(&mut self, cursor: &mut Cursor) -> Outcome {
        let (name, span) = self.expect_name(cursor, "a name")?;
        if cursor.is_done() {
            return Err(Problem::new(span, "`.extern` needs a size in bytes after the name")
                .help("it reserves storage; a label that another file declares `.globl` needs no `.extern`"));
        }
        let (size, size_span) = self.size(cursor)?;
        self.expect_end(cursor)?;
        if self.labels.has_global(&self.text(name)) {
            return Ok(());
        }
        let layout = self.image.layout;
        let section =
            if layout.extern_base == layout.data_base { Section::Data } else { Section::Extern };
        self.storage_in(section, size, size_span, |assembler| assembler.define_shared(name, span))
    }

    /// `.comm name, size` and `.lcomm name, size`, with an alignment that 8 always satisfies.
    pub fn common_storage(&mut self, cursor: &mut Cursor, global: bool) -> Outcome {
        let (name, span) = self.expect_name(cursor, "a name")?;
        let (size, size_span) = self.size(cursor)?;
        if global && self.labels.has_global(&self.text(name)) {
            return Ok(());
        }
        self.storage_in(Section::Data, size, size_span, |assembler| {
            assembler.align(if size < 8 { 4 } else { 8 });
            if global {
                assembler.define_shared(name, span)
            } else {
                assembler.define_label(name, span)
            }
        })
    }

    /// Reserves space after a label in some section, and comes back.
    fn storage_in(
        &mut self,
        section: Section,
        size: u32,
        span: Span,
        label: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let current = std::mem::replace(&mut self.image.section, section);
        let outcome = label(self);
        self.labels.describe(self.image.waiting_labels(), DataKind::Space);
        self.reserve(size, span);
        self.image.section = current;
        outcome
    }
}

fn list_context(tokens: &[Token]) -> Context {
    let is_operator = |token: &Token| matches!(token.kind, Kind::Mark(_)) && !token.is_sign();
    Context::List { plain: !tokens.iter().any(is_operator) }
}
