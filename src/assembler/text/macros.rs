//! Macros: recording a definition, and matching a call with one.

use super::by_name::ByName;
use super::directive::Directive;
use super::names::{Keyword, Names};
use super::spent::{Spent, check_length};
use super::token::{Cursor, Gap, Kind, Name, Span, Token, label_tokens, span_of, substitute};
use crate::assembler::context::Context;
use crate::assembler::diagnostics::problem::{At, Outcome, Problem};
use crate::assembler::limits;
use crate::program::Line;
use rustc_hash::FxHashMap;
use std::rc::Rc;
use std::sync::Arc;

/// What a call, a stored line or a renamed label costs, in tokens, for the memory that its record keeps.
const RECORD_COST: usize = 16;

#[derive(Default)]
pub struct Macro {
    pub name: Arc<str>,
    parameters: Vec<Name>,
    labels: Vec<Name>,
    pub body: Vec<(Line, Vec<Token>)>,
}

/// A definition whose `.end_macro` is still to come.
struct Recording {
    /// `None` if the heading was wrong, so that the body is only skipped.
    name: Option<Name>,
    heading: At,
    definition: Macro,
}

/// A call, matched with its definition.
pub struct Call<'t> {
    pub definition: Rc<Macro>,
    arguments: Vec<&'t [Token]>,
    /// This call's own copy of each label in the body.
    labels: Vec<Name>,
}

#[derive(Default)]
pub struct Macros {
    /// At most one of a name for each number of parameters.
    defined: ByName<Vec<Rc<Macro>>>,
    recording: Option<Recording>,
    /// Those being expanded, outermost first.
    expanding: Vec<Rc<Macro>>,
    expansions: u32,
}

impl Macros {
    pub fn is_defined(&self, name: Name) -> bool {
        self.defined.has(name)
    }

    pub fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    pub fn is_expanding(&self) -> bool {
        !self.expanding.is_empty()
    }

    pub fn begin(&mut self, context: &mut Context, cursor: &mut Cursor) -> Outcome {
        context.note_mars_feature(".macro");
        let mut definition = Macro::default();
        let heading = context.at(span_of(cursor.tokens));
        let name = read_heading(context, cursor, &mut definition);
        self.recording = Some(Recording { name: name.as_ref().ok().copied(), heading, definition });
        name.map(drop)
    }

    pub fn record(
        &mut self,
        context: &mut Context,
        spent: &mut Spent,
        tokens: &[Token],
    ) -> Outcome {
        spent.add_tokens(RECORD_COST + tokens.len(), span_of(tokens))?;
        let (labels, rest) = tokens.split_at(label_tokens(tokens));
        let directive = rest.first().and_then(|first| context.names.directive(first));
        let Some(Recording { definition, .. }) = &mut self.recording else { return Ok(()) };
        if directive == Some(Directive::Macro) {
            return Err(Problem::new(rest[0].span, "a macro cannot be defined inside another")
                .help(format!("end `{}` with `.end_macro` first", definition.name)));
        }
        let ends = directive == Some(Directive::EndMacro);
        let kept = if ends { labels } else { tokens };
        definition.labels.extend(labels.iter().filter_map(Token::name));
        if !kept.is_empty() {
            definition.body.push((context.here.origin.line, kept.to_vec()));
        }
        if ends
            && let Some(Recording { name: Some(name), mut definition, .. }) = self.recording.take()
        {
            definition.number_names(&mut context.names);
            context.names[name].is_macro = true;
            let overloads = self.defined.slot(name).get_or_insert_default();
            overloads.retain(|other| other.parameters.len() != definition.parameters.len());
            overloads.push(Rc::new(definition));
        }
        Ok(())
    }

    pub fn check_ended(&mut self, context: &mut Context) {
        if let Some(Recording { heading, definition, .. }) = self.recording.take() {
            let message = format!("macro `{}` never ends", definition.name);
            let problem =
                Problem::new(heading.span, message).help("add `.end_macro` after its body");
            context.log.error(Some(heading), problem.fatal());
        }
    }

    /// Starts on a statement that begins with the name of a macro. [`Self::leave`] ends it.
    pub fn enter<'t>(
        &mut self,
        context: &mut Context,
        spent: &mut Spent,
        name: Name,
        call: &'t [Token],
    ) -> Outcome<Call<'t>> {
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
            return self.open(context, spent, definition, single, span);
        }
        let by_commas: Vec<_> = written.chunk_by(|_, next| next.gap != Gap::Comma).collect();
        let is_operand = |argument: &&[Token]| {
            argument.len() == 1 || argument.iter().any(|token| matches!(token.kind, Kind::Mark(_)))
        };
        let definition =
            self.overload(name, by_commas.len()).filter(|_| by_commas.iter().all(is_operand));
        let definition = definition.ok_or_else(|| self.wrong_arguments(context, name, span))?;
        let help = "there, each argument is one register, number, label or string";
        context.slip(span, "a macro argument of several tokens", help)?;
        self.open(context, spent, definition, by_commas, span)
    }

    fn overloads(&self, name: Name) -> &[Rc<Macro>] {
        self.defined.get(name).map_or(&[], Vec::as_slice)
    }

    fn overload(&self, name: Name, count: usize) -> Option<Rc<Macro>> {
        self.overloads(name).iter().find(|found| found.parameters.len() == count).cloned()
    }

    fn wrong_arguments(&self, context: &Context, name: Name, span: Span) -> Problem {
        let heading = |definition: &Rc<Macro>| {
            let parameters: Vec<_> =
                definition.parameters.iter().map(|&p| context.text(p)).collect();
            format!("`{}({})`", definition.name, parameters.join(", "))
        };
        let headings: Vec<_> = self.overloads(name).iter().take(8).map(heading).collect();
        Problem::new(span, format!("wrong number of arguments for macro `{}`", context.text(name)))
            .help(format!("it is defined as {}", headings.join(" and ")))
    }

    fn open<'t>(
        &mut self,
        context: &mut Context,
        spent: &mut Spent,
        definition: Rc<Macro>,
        arguments: Vec<&'t [Token]>,
        span: Span,
    ) -> Outcome<Call<'t>> {
        if self.expanding.iter().any(|active| Rc::ptr_eq(active, &definition)) {
            return Err(Problem::new(span, format!("macro `{}` calls itself", definition.name))
                .help("a macro is copied in at each call; recursion needs a function and `jal`"));
        }
        if self.expanding.len() == limits::MACRO_DEPTH {
            return Err(Problem::limit(span, limits::MACRO_DEPTH, "levels of macro calls"));
        }
        spent.add_tokens(RECORD_COST, span)?;
        let expansion = self.expansions;
        self.expansions += 1;
        let mut labels = Vec::new();
        for &label in &definition.labels {
            let text = format!("{}_M{expansion}", context.text(label));
            spent.add_tokens(RECORD_COST + text.len() / 8, span)?;
            labels.push(context.names.intern(&text));
        }
        self.expanding.push(definition.clone());
        Ok(Call { definition, arguments, labels })
    }

    pub fn leave(&mut self) {
        self.expanding.pop();
    }
}

fn read_heading(
    context: &mut Context,
    cursor: &mut Cursor,
    definition: &mut Macro,
) -> Outcome<Name> {
    let (name, span) = context.expect_name(cursor, "the macro's name")?;
    definition.name = Arc::from(&*context.text(name));
    if matches!(context.names.keyword(name), Keyword::Instruction(found) if found.is_in_mars()) {
        let message = format!("`{}` is an instruction, so it cannot name a macro", definition.name);
        return Err(Problem::new(span, message));
    }
    for &token in cursor.rest() {
        match token.kind {
            Kind::Mark(b'(' | b')') => {}
            Kind::Parameter(parameter) => definition.parameters.push(parameter),
            Kind::Name(word) if context.text(word).starts_with('$') => {
                definition.parameters.push(word)
            }
            _ => return Err(context.unexpected(token, "a parameter such as `%value`")),
        }
    }
    if definition.parameters.len() > limits::MACRO_PARAMETERS {
        return Err(Problem::limit(span, limits::MACRO_PARAMETERS, "parameters"));
    }
    Ok(name)
}

impl Macro {
    /// Replaces parameters and the body's own labels by their numbers, so that a call looks nothing up.
    fn number_names(&mut self, names: &mut Names) {
        let labels = self.labels.iter().copied().zip((0..).map(Kind::LocalLabel));
        let parameters = self.parameters.iter().copied().zip((0..).map(Kind::Argument));
        let numbered: FxHashMap<_, _> = labels.chain(parameters).collect();
        for (_, tokens) in &mut self.body {
            let operator = label_tokens(tokens);
            for (index, token) in tokens.iter_mut().enumerate() {
                let (Kind::Name(name) | Kind::Parameter(name)) = token.kind else { continue };
                // A label may be spelled like a mnemonic, which must stay one.
                let is_keyword = index == operator && !matches!(names.keyword(name), Keyword::None);
                if !is_keyword && let Some(&kind) = numbered.get(&name) {
                    token.kind = kind;
                }
            }
        }
    }
}

impl Call<'_> {
    /// Writes a line of the body as this call makes it.
    pub fn fill_in(&self, body: &[Token], out: &mut Vec<Token>) -> Outcome {
        out.clear();
        for &token in body {
            match token.kind {
                Kind::Argument(index) => substitute(out, token, self.arguments[index as usize]),
                Kind::LocalLabel(index) => {
                    out.push(Token { kind: Kind::Name(self.labels[index as usize]), ..token })
                }
                _ => out.push(token),
            }
            check_length(out)?;
        }
        Ok(())
    }
}
