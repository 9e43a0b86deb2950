//! Decides what a statement is: labels, a constant, a directive, an instruction or data.

use super::assignment::assign;
use super::code::Code;
use super::data::{Data, Preceding};
use super::expression::Evaluator;
use super::numeric_labels::NumericLabels;
use super::pic::{callee, gp_instruction};
use super::sections::Sections;
use super::settings::Settings;
use super::unknown::{lacks_colon, skip_directive, unknown_directive, unknown_statement};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{Outcome, Problem};
use crate::assembler::instructions::mnemonic::Mnemonic;
use crate::assembler::object::builder::Object;
use crate::assembler::object::image::Section;
use crate::assembler::object::labels::Binding;
use crate::assembler::object::value::Value;
use crate::assembler::text::directive::{Directive, Foreign, Switch};
use crate::assembler::text::lexer;
use crate::assembler::text::names::Keyword;
use crate::assembler::text::token::{Cursor, Gap, Kind, Name, Span, Token, label_tokens, span_of};
use crate::program::DataKind;

/// Takes the statements of one source and its includes.
pub struct Statements<'a> {
    object: &'a mut Object,
    preceding: Preceding,
    sections: Sections,
    settings: Settings,
    numeric_labels: NumericLabels,
    /// The function that a `.reloc` has named for the next instruction.
    callee: Option<Value>,
}

impl<'a> Statements<'a> {
    pub fn new(context: &Context, object: &'a mut Object) -> Self {
        Self {
            preceding: Preceding::default(),
            sections: Sections::new(&object.image),
            settings: Settings::new(context),
            numeric_labels: NumericLabels::default(),
            callee: None,
            object,
        }
    }

    fn data<'b>(&'b mut self, context: &'b mut Context) -> Data<'b> {
        Data { context, object: self.object, preceding: &mut self.preceding }
    }

    fn evaluator<'b>(&'b self, context: &'b mut Context) -> Evaluator<'b> {
        Evaluator { context, labels: &self.object.labels }
    }

    pub fn assemble(&mut self, context: &mut Context, tokens: &[Token]) -> Outcome {
        if self.sections.is_left_out() {
            return self.leave_out(context, tokens);
        }
        // Under `.data`, `1:3` is a value and its count.
        let may_be_numeric =
            context.profile.compiled || self.object.image.in_text() && !self.preceding.is_refused;
        if may_be_numeric && let Some(renamed) = self.numeric_labels.rename(context, tokens) {
            context.slip(span_of(tokens), "a numeric label", "give it a name")?;
            return self.statement(context, &renamed);
        }
        self.statement(context, tokens)
    }

    /// Of the lines of a section that is left out, only those about sections and symbols count.
    fn leave_out(&mut self, context: &mut Context, tokens: &[Token]) -> Outcome {
        let rest = &tokens[label_tokens(tokens)..];
        let Some(first) = rest.first() else { return Ok(()) };
        let is_assignment = rest.get(1).is_some_and(|second| second.is(b'='));
        if is_assignment || context.names.directive(first).is_some_and(Directive::acts_anywhere) {
            return self.statement(context, rest);
        }
        Ok(())
    }

    fn statement(&mut self, context: &mut Context, tokens: &[Token]) -> Outcome {
        let (labels, rest) = tokens.split_at(label_tokens(tokens));
        for label in labels {
            if let Some(name) = label.name() {
                let outcome = self.define_label(context, name, label.span);
                context.report(outcome);
            }
        }
        if let Some(second) = labels.get(2) {
            context.slip(second.span, "two labels on one line", "give each its own line")?;
        }
        let Some(first) = rest.first() else { return Ok(()) };
        let Some(name) = first.name() else { return self.continue_data(context, rest) };
        if rest.get(1).is_some_and(|second| second.is(b'=')) {
            context.note_classic_mark("a `NAME = value` line");
            return assign(
                context,
                self.object,
                self.sections.is_left_out(),
                name,
                first.span,
                &rest[2..],
            );
        }
        let keyword = context.names.keyword(name);
        if context.names[name].text.bytes().any(|byte| byte.is_ascii_uppercase())
            && !matches!(keyword, Keyword::None)
        {
            context.mars_form(first.span, "an instruction or directive in upper case");
        }
        match keyword {
            Keyword::Instruction(mnemonic) if self.object.image.in_text() => {
                self.instruction(context, mnemonic, rest)
            }
            // To MARS, `ext` can only be a label.
            Keyword::Instruction(mnemonic)
                if !mnemonic.is_in_mars()
                    && rest.iter().all(|&token| starts_value(token))
                    && self.preceding.kind == Some(DataKind::Word) =>
            {
                self.continue_data(context, rest)
            }
            Keyword::Instruction(_) => {
                self.drop_instruction(context, rest);
                Ok(())
            }
            Keyword::Directive(directive) => self.directive(context, directive, rest),
            Keyword::None if context.names[name].text.starts_with('.') => {
                unknown_directive(context, name, *first)
            }
            Keyword::None if let Some(parted) = self.part_mnemonic(context, rest) => {
                let [mnemonic, operand] = at_dollar(&context.text(name));
                let help = format!("write `{mnemonic} {operand}` here");
                context.spim_form(first.span, "an operand with no space before it", &help)?;
                self.statement(context, &parted)
            }
            Keyword::None => self.continue_data(context, rest),
        }
    }

    fn instruction(
        &mut self,
        context: &mut Context,
        mnemonic: Mnemonic,
        tokens: &[Token],
    ) -> Outcome {
        self.preceding.interrupt();
        let callee = self.callee.take();
        Code { context, object: self.object, mode: self.settings.mode, callee }
            .assemble(mnemonic, tokens)
    }

    /// To SPIM, a `$` starts a new word, so `li$v0` is two.
    fn part_mnemonic(&mut self, context: &mut Context, tokens: &[Token]) -> Option<Vec<Token>> {
        let first = tokens[0];
        let [mnemonic, operand] = at_dollar(&context.text(first.name()?));
        if !self.object.image.in_text() || Mnemonic::named(&mnemonic).is_none() {
            return None;
        }
        let names = &mut context.names;
        let operand = lexer::register(&operand).unwrap_or(Kind::Name(names.intern(&operand)));
        let middle = first.span.end.min(first.span.start + mnemonic.len() as u32);
        let mut parted = vec![
            Token {
                kind: Kind::Name(names.intern(&mnemonic)),
                span: Span { end: middle, ..first.span },
                ..first
            },
            Token { kind: operand, span: Span { start: middle, ..first.span }, ..first },
        ];
        parted.extend(&tokens[1..]);
        Some(parted)
    }

    /// Under `.data`, a line of bare values continues the last directive.
    fn continue_data(&mut self, context: &mut Context, tokens: &[Token]) -> Outcome {
        if !self.object.image.in_text()
            && context.profile.skips_stray_data
            && !starts_value(tokens[0])
        {
            let problem =
                Problem::new(span_of(tokens), "this is neither a label nor data, and is ignored");
            context.mars_form(problem.span(), "a line of data that starts like this");
            context.log.warn_once(context.at(problem.span()), problem);
            return Ok(());
        }
        let has_directive = tokens.iter().any(|token| context.names.directive(token).is_some());
        if self.preceding.is_refused && tokens[0].name().is_none() {
            return Ok(());
        }
        if self.object.image.in_text() || has_directive {
            let problem = unknown_statement(context, &self.object.labels, tokens);
            if lacks_colon(&mut context.names, tokens)
                && let Some(name) = tokens[0].name()
            {
                // Its uses need no errors of their own.
                self.define_label(context, name, tokens[0].span)?;
            }
            return Err(problem);
        }
        context.mars_form(span_of(tokens), "a list that goes on over several lines");
        let kind = self.preceding.kind.unwrap_or(DataKind::Word);
        self.data(context).lay_out(kind, Cursor::new(tokens, 0))
    }

    /// MARS drops these without a word, so some programs that work there have them.
    fn drop_instruction(&mut self, context: &mut Context, tokens: &[Token]) {
        let at = context.at(span_of(tokens));
        self.object.misplaced.get_or_insert(at);
        let problem = Problem::new(at.span, "an instruction under `.data` is left out")
            .help("put `.text` above it");
        context.log.warn_once(at, problem);
    }

    fn directive(
        &mut self,
        context: &mut Context,
        directive: Directive,
        tokens: &[Token],
    ) -> Outcome {
        let (first, mut cursor) = (tokens[0], Cursor::new(tokens, 1));
        match directive {
            Directive::Section(section) => self.section(context, Some(section), &mut cursor),
            Directive::Data(kind) => self.data(context).lay_out(kind, cursor),
            Directive::Align => self.data(context).align_directive(&mut cursor),
            Directive::Globl => self.declare(context, Binding::Global, &mut cursor),
            Directive::Extern => self.data(context).external_storage(&mut cursor),
            Directive::EndMacro => Err(Problem::new(first.span, "there is no `.macro` to end")),
            Directive::Macro | Directive::Eqv | Directive::Include => {
                Err(Problem::new(first.span, "this directive must be written on a line of its own"))
            }
            Directive::Foreign(foreign) => self.foreign(context, foreign, cursor),
            Directive::Set
                if context.profile.foreign_directives && cursor.ahead(1).gap == Gap::Comma =>
            {
                self.foreign(context, Foreign::Assign, cursor)
            }
            Directive::Set | Directive::Annotation => {
                if directive == Directive::Set {
                    self.settings.set(context, cursor.rest())?;
                }
                if !context.profile.quiet_annotations {
                    skip_directive(context, first);
                }
                Ok(())
            }
        }
    }

    /// `None` is a section that is left out.
    fn section(
        &mut self,
        context: &mut Context,
        section: Option<Section>,
        cursor: &mut Cursor,
    ) -> Outcome {
        self.preceding.interrupt();
        self.sections.enter(&mut self.object.image, section);
        let has_address = match cursor.peek().kind {
            Kind::Name(name) => self.object.labels.constant(name).is_some(),
            kind => matches!(kind, Kind::Integer { .. } | Kind::Mark(b'(' | b'+' | b'-')),
        };
        if has_address {
            let (address, _) = self.evaluator(context).number(cursor)?;
            self.object.image.move_to(address as u32);
        }
        if !cursor.is_done() {
            let problem = Problem::new(span_of(cursor.rest()), "the rest of this line is ignored");
            context.advise(problem.help("give it a line of its own"));
        }
        Ok(())
    }

    fn foreign(&mut self, context: &mut Context, foreign: Foreign, mut cursor: Cursor) -> Outcome {
        let first = cursor.tokens[0];
        match foreign {
            Foreign::Section(Switch::Data | Switch::SmallData) => {
                context.note_classic_mark("a data section that MARS lacks")
            }
            Foreign::Common { .. } => context.note_classic_mark("`.comm` or `.lcomm`"),
            _ => {}
        }
        if !context.profile.foreign_directives {
            context.evidence.skipped_directive = true;
            skip_directive(context, first);
            return Ok(());
        }
        context.slip(
            first.span,
            "a program that depends on this directive",
            "it skips the line",
        )?;
        match foreign {
            Foreign::Section(switch) => {
                let section =
                    self.sections.choose(context, &self.object.image, switch, &mut cursor)?;
                self.section(context, section, &mut cursor)
            }
            Foreign::Common { global } => self.data(context).common_storage(&mut cursor, global),
            Foreign::Global => self.declare(context, Binding::Global, &mut cursor),
            Foreign::Local => self.declare(context, Binding::Local, &mut cursor),
            Foreign::Weak => self.declare(context, Binding::Weak, &mut cursor),
            Foreign::Assign => {
                let (name, span) = context.expect_name(&mut cursor, "a name")?;
                assign(context, self.object, self.sections.is_left_out(), name, span, cursor.rest())
            }
            Foreign::Data(kind) => self.data(context).lay_out(kind, cursor),
            Foreign::Packed(kind) => self.data(context).packed(kind, cursor),
            Foreign::Quads => self.data(context).quads(&mut cursor),
            Foreign::AlignToPower => self.data(context).gnu_align(&mut cursor, true),
            Foreign::AlignToBytes => self.data(context).gnu_align(&mut cursor, false),
            Foreign::LoadGp | Foreign::SaveGp | Foreign::AddGp => {
                let tokens = gp_instruction(context, foreign, &cursor);
                self.statement(context, &tokens)
            }
            Foreign::Relocation => {
                self.callee = Some(callee(&mut self.evaluator(context), cursor.tokens)?);
                Ok(())
            }
        }
    }

    fn define_label(&mut self, context: &mut Context, name: Name, span: Span) -> Outcome {
        if context.names[name].text.starts_with('.')
            && let Keyword::Directive(directive) = context.names.keyword(name)
            && directive.is_in_mars()
        {
            return Err(
                Problem::new(span, "a directive cannot be a label").help("remove the colon")
            );
        }
        if context.evidence.mars_form.is_none()
            && let Keyword::Instruction(mnemonic) = context.names.keyword(name)
            && mnemonic.is_reserved_in_spim(&context.names[name].text)
        {
            context.mars_form(span, "a label that is spelled like an instruction");
        }
        self.object.define_label(context, name, span)
    }

    fn declare(&mut self, context: &mut Context, binding: Binding, cursor: &mut Cursor) -> Outcome {
        loop {
            let (name, span) = context.expect_name(cursor, "a label")?;
            self.object.labels.declare(name, binding, context.at(span));
            if cursor.is_done() {
                return Ok(());
            }
            context.mars_form(cursor.peek().span, "several names in one `.globl`");
        }
    }
}

/// A name up to its first `$`, and from there on.
fn at_dollar(name: &str) -> [String; 2] {
    let (before, after) = name.split_at(name.find('$').unwrap_or(name.len()));
    [before.into(), after.into()]
}

/// Whether MARS would try to read a value here. A flawed token counts, so that it is reported.
fn starts_value(token: Token) -> bool {
    !matches!(
        token.kind,
        Kind::Register(_)
            | Kind::FloatRegister(_)
            | Kind::Parameter(_)
            | Kind::Mark(b':' | b'(' | b')')
    )
}
