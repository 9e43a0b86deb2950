//! Macros: recording a definition, and expanding a call token by token.

use super::lines::check_length;
use super::names::{Keyword, Name};
use super::token::{Cursor, Gap, Kind, Span, Token, label_tokens, span_of, substitute};
use crate::assembler::diagnostics::{At, Outcome, Problem};
use crate::assembler::directives::Directive;
use crate::assembler::{Assembler, limits};
use crate::program::{Line, MacroCall, Origin};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

/// What a call, a stored line or a renamed label costs, in tokens, for the memory that its record keeps.
const RECORD_COST: usize = 16;

#[derive(Default)]
pub struct Macro {
    name: Arc<str>,
    parameters: Vec<Name>,
    labels: Vec<Name>,
    body: Vec<(Line, Vec<Token>)>,
}

/// A definition whose `.end_macro` is still to come.
pub struct Recording {
    /// `None` if the heading was wrong, so that the body is only skipped.
    name: Option<Name>,
    heading: At,
    definition: Macro,
}

impl Assembler<'_> {
    pub fn begin_macro(&mut self, cursor: &mut Cursor) -> Outcome {
        self.note_mars_feature(".macro");
        let mut definition = Macro::default();
        let heading = self.at(span_of(cursor.tokens));
        let name = self.macro_heading(cursor, &mut definition);
        self.unit.recording =
            Some(Recording { name: name.as_ref().ok().copied(), heading, definition });
        name.map(drop)
    }

    fn macro_heading(&mut self, cursor: &mut Cursor, definition: &mut Macro) -> Outcome<Name> {
        let (name, span) = self.expect_name(cursor, "the macro's name")?;
        definition.name = Arc::from(&*self.text(name));
        if matches!(self.unit.names.keyword(name), Keyword::Instruction(found) if found.is_in_mars())
        {
            let message =
                format!("`{}` is an instruction, so it cannot name a macro", definition.name);
            return Err(Problem::new(span, message));
        }
        for &token in cursor.rest() {
            match token.kind {
                Kind::Mark(b'(' | b')') => {}
                Kind::Parameter(parameter) => definition.parameters.push(parameter),
                Kind::Name(word) if self.text(word).starts_with('$') => {
                    definition.parameters.push(word)
                }
                _ => return Err(self.unexpected(token, "a parameter such as `%value`")),
            }
        }
        if definition.parameters.len() > limits::MACRO_PARAMETERS {
            return Err(Problem::limit(span, limits::MACRO_PARAMETERS, "parameters"));
        }
        Ok(name)
    }

    pub(super) fn record(&mut self, tokens: &[Token]) -> Outcome {
        self.spend_tokens(RECORD_COST + tokens.len(), span_of(tokens))?;
        let (labels, rest) = tokens.split_at(label_tokens(tokens));
        let directive = rest.first().and_then(|first| self.unit.names.directive(first));
        let Some(Recording { definition, .. }) = &mut self.unit.recording else { return Ok(()) };
        if directive == Some(Directive::Macro) {
            return Err(Problem::new(rest[0].span, "a macro cannot be defined inside another")
                .help(format!("end `{}` with `.end_macro` first", definition.name)));
        }
        let ends = directive == Some(Directive::EndMacro);
        let kept = if ends { labels } else { tokens };
        definition.labels.extend(labels.iter().filter_map(Token::name));
        if !kept.is_empty() {
            definition.body.push((self.here.origin.line, kept.to_vec()));
        }
        if ends
            && let Some(Recording { name: Some(name), mut definition, .. }) =
                self.unit.recording.take()
        {
            self.number_names(&mut definition);
            let overloads = &mut self.unit.names[name].macros;
            overloads.retain(|other| other.parameters.len() != definition.parameters.len());
            overloads.push(Rc::new(definition));
        }
        Ok(())
    }

    /// Replaces parameters and the body's own labels by their numbers, so that a call looks nothing up.
    fn number_names(&mut self, definition: &mut Macro) {
        let labels = definition.labels.iter().copied().zip((0..).map(Kind::LocalLabel));
        let parameters = definition.parameters.iter().copied().zip((0..).map(Kind::Argument));
        let numbered: HashMap<_, _> = labels.chain(parameters).collect();
        for (_, tokens) in &mut definition.body {
            let operator = label_tokens(tokens);
            for (index, token) in tokens.iter_mut().enumerate() {
                let (Kind::Name(name) | Kind::Parameter(name)) = token.kind else { continue };
                // A label may be spelled like a mnemonic, which must stay one.
                let is_keyword =
                    index == operator && !matches!(self.unit.names.keyword(name), Keyword::None);
                if !is_keyword && let Some(&kind) = numbered.get(&name) {
                    token.kind = kind;
                }
            }
        }
    }

    pub fn check_macro_ended(&mut self) {
        if let Some(Recording { heading, definition, .. }) = self.unit.recording.take() {
            let message = format!("macro `{}` never ends", definition.name);
            let problem =
                Problem::new(heading.span, message).help("add `.end_macro` after its body");
            self.log.error(Some(heading), problem.fatal());
        }
    }

    /// Expands a statement that begins with the name of a macro.
    pub fn call_macro(&mut self, name: Name, call: &[Token]) -> Outcome {
        let span = span_of(call);
        let written = match &call[1..] {
            [open, inside @ .., close] if open.is(b'(') && close.is(b')') => inside,
            all => all,
        };
        // MARS passes single tokens, with the sign as part of a number.
        let is_signed = |sign: &Token, next: &Token| {
            sign.is_sign() && next.gap == Gap::None && next.name().is_none()
        };
        let single: Vec<_> = written.chunk_by(is_signed).collect();
        if let Some(definition) = self.overload(name, single.len()) {
            return self.expand(&definition, &single, span);
        }
        let by_commas: Vec<_> = written.chunk_by(|_, next| next.gap != Gap::Comma).collect();
        let is_operand = |argument: &&[Token]| {
            argument.len() == 1 || argument.iter().any(|token| matches!(token.kind, Kind::Mark(_)))
        };
        let definition =
            self.overload(name, by_commas.len()).filter(|_| by_commas.iter().all(is_operand));
        let definition = definition.ok_or_else(|| self.wrong_arguments(name, span))?;
        let help = "there, each argument is one register, number, label or string";
        self.slip(span, "a macro argument of several tokens", help)?;
        self.expand(&definition, &by_commas, span)
    }

    fn overload(&self, name: Name, count: usize) -> Option<Rc<Macro>> {
        self.unit.names[name].macros.iter().find(|found| found.parameters.len() == count).cloned()
    }

    fn wrong_arguments(&self, name: Name, span: Span) -> Problem {
        let heading = |definition: &Rc<Macro>| {
            let parameters: Vec<_> = definition.parameters.iter().map(|&p| self.text(p)).collect();
            format!("`{}({})`", definition.name, parameters.join(", "))
        };
        let headings: Vec<_> = self.unit.names[name].macros.iter().take(8).map(heading).collect();
        Problem::new(span, format!("wrong number of arguments for macro `{}`", self.text(name)))
            .help(format!("it is defined as {}", headings.join(" and ")))
    }

    fn expand(&mut self, definition: &Rc<Macro>, arguments: &[&[Token]], span: Span) -> Outcome {
        if self.unit.expanding.iter().any(|active| Rc::ptr_eq(active, definition)) {
            return Err(Problem::new(span, format!("macro `{}` calls itself", definition.name))
                .help("a macro is copied in at each call; recursion needs a function and `jal`"));
        }
        if self.unit.expanding.len() == limits::MACRO_DEPTH {
            return Err(Problem::limit(span, limits::MACRO_DEPTH, "levels of macro calls"));
        }
        self.spend_tokens(RECORD_COST, span)?;
        let labels = self.rename_labels(definition, span)?;
        let (caller, call) = (self.here.origin, Some(self.map.calls.len() as u32));
        self.map.calls.push(MacroCall { name: definition.name.clone(), origin: caller });
        self.unit.expanding.push(definition.clone());
        let (mut tokens, mut replaced) = (Vec::new(), Vec::new());
        for (line, body) in &definition.body {
            if self.log.stopped {
                break;
            }
            self.move_to(Origin { line: *line, call });
            let outcome = fill_in(body, arguments, &labels, &mut tokens)
                .and_then(|()| self.spend_tokens(tokens.len(), span_of(body)))
                .and_then(|()| self.expanded_line(&tokens, &mut replaced));
            self.report(outcome);
        }
        self.unit.expanding.pop();
        self.move_to(caller);
        Ok(())
    }

    /// MARS reads the line anew, so an `.eqv` from below the macro's body acts on it too.
    fn expanded_line(&mut self, tokens: &[Token], replaced: &mut Vec<Token>) -> Outcome {
        let is_replaced = self.replace_equivalents(tokens, replaced)?;
        let tokens = if is_replaced { replaced } else { tokens };
        for name in tokens.iter().filter_map(Token::name) {
            self.unit.names[name].expanded = true;
        }
        self.line(tokens)
    }

    /// Gives this expansion its own copy of each label in the body.
    fn rename_labels(&mut self, definition: &Macro, span: Span) -> Outcome<Vec<Name>> {
        let expansion = self.unit.expansions;
        self.unit.expansions += 1;
        let rename = |&label: &Name| {
            let text = format!("{}_M{expansion}", self.text(label));
            self.spend_tokens(RECORD_COST + text.len() / 8, span)?;
            Ok(self.unit.names.intern(&text))
        };
        definition.labels.iter().map(rename).collect()
    }
}

fn fill_in(
    body: &[Token],
    arguments: &[&[Token]],
    labels: &[Name],
    out: &mut Vec<Token>,
) -> Outcome {
    out.clear();
    for &token in body {
        match token.kind {
            Kind::Argument(index) => substitute(out, token, arguments[index as usize]),
            Kind::LocalLabel(index) => {
                out.push(Token { kind: Kind::Name(labels[index as usize]), ..token })
            }
            _ => out.push(token),
        }
        check_length(out)?;
    }
    Ok(())
}
