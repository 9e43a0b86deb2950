//! The GNU assembler's numeric labels: `1:` may be defined many times, `1b` means the last one above
//! and `1f` the next one below.

use crate::assembler::context::Context;
use crate::assembler::text::token::{Flaw, Kind, Token};
use std::collections::HashMap;

#[derive(Default)]
pub struct NumericLabels {
    /// How often each number has been defined.
    definitions: HashMap<u32, u32>,
}

impl NumericLabels {
    /// The statement with a name in place of each numeric label, unless it has none.
    pub fn rename(&mut self, context: &mut Context, tokens: &[Token]) -> Option<Vec<Token>> {
        let mut renamed = None;
        for (index, token) in tokens.iter().enumerate() {
            let label = match token.kind {
                Kind::Integer { value, .. }
                    if index == 0 && tokens.get(1).is_some_and(|next| next.is(b':')) =>
                {
                    let count = self.definitions.entry(value).or_default();
                    *count += 1;
                    Some((value, *count))
                }
                // The lexer takes `1f` for a real, as Java does.
                Kind::Real(_) | Kind::Bad(Flaw::Number) if takes_label(context, tokens) => {
                    self.meant_by(&context.written(token.span))
                }
                _ => None,
            };
            if let Some((number, count)) = label {
                let name = context.names.intern(&format!("{number}.{count}"));
                renamed.get_or_insert_with(|| tokens.to_vec())[index].kind = Kind::Name(name);
            }
        }
        renamed
    }

    /// The number in `1b` or `1f`, and which of its definitions is meant.
    fn meant_by(&self, written: &str) -> Option<(u32, u32)> {
        let number = written.strip_suffix(['b', 'f'])?.parse().ok()?;
        let count = self.definitions.get(&number).copied();
        if written.ends_with('b') {
            Some((number, count?))
        } else {
            Some((number, count.unwrap_or(0) + 1))
        }
    }
}

/// In handwritten code, `1f` is more likely a real or a slip for `0x1f` unless a label is expected.
fn takes_label(context: &Context, tokens: &[Token]) -> bool {
    let after_labels = tokens.iter().rposition(|token| token.is(b':')).map_or(0, |colon| colon + 1);
    let Some(name) = tokens.get(after_labels).and_then(Token::name) else { return false };
    let mnemonic = &*context.names[name].text;
    context.profile.compiled || mnemonic.starts_with(['b', 'j']) || mnemonic == "la"
}
