//! Reads values, places and the addresses in both.

use super::files::Files;
use super::node::{Node, Result, Table};
use crate::grader::plan::{Address, Base, Binding, Kind, Place, Value};
use crate::program::literal::{self, Natural, Spelling};
use mipsjit_runtime::Reg;
use toml::de::DeValue;

/// The most elements that `space` and `count` may ask for.
const MAX_COUNT: i64 = 1 << 22;

/// The keys that give a value's type, with whether it is an array.
const SHAPES: [(&str, (Kind, bool)); 11] = [
    ("bytes", (Kind::Byte, true)),
    ("halves", (Kind::Half, true)),
    ("words", (Kind::Word, true)),
    ("floats", (Kind::Float, true)),
    ("doubles", (Kind::Double, true)),
    ("string", (Kind::String, true)),
    ("byte", (Kind::Byte, false)),
    ("half", (Kind::Half, false)),
    ("word", (Kind::Word, false)),
    ("float", (Kind::Float, false)),
    ("double", (Kind::Double, false)),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Given,
    Expected,
}

/// Reads the values of one test.
pub struct Values<'a, 'f> {
    pub files: &'f mut Files,
    /// How many arguments the call being read has.
    pub argument_count: usize,
    data: Table<'a>,
    used: Vec<Node<'a>>,
    pub labels: Vec<String>,
}

impl<'a, 'f> Values<'a, 'f> {
    pub fn new(keys: &Table<'a>, files: &'f mut Files) -> Result<Self> {
        let data = keys.all("data").map(Node::entries).collect::<Result<Vec<_>>>()?.concat();
        Ok(Self {
            files,
            argument_count: 0,
            data: Table(data),
            used: Vec::new(),
            labels: Vec::new(),
        })
    }

    /// The blocks of `[data]` that were named, and those that they name.
    pub fn used_data(&mut self) -> Result<Vec<(String, Value)>> {
        self.argument_count = 0;
        let mut blocks = Vec::new();
        while let Some(&node) = self.used.get(blocks.len()) {
            blocks.push((node.key.into(), self.value(node, Use::Given)?));
        }
        Ok(blocks)
    }

    pub fn bindings(&mut self, keys: &Table, key: &str, usage: Use) -> Result<Vec<Binding>> {
        keys.entries(key)?.into_iter().map(|node| self.binding(node, usage)).collect()
    }

    fn binding(&mut self, node: Node, usage: Use) -> Result<Binding> {
        let name = node.key.trim();
        let place = match Reg::parse(name).filter(|_| name.starts_with('$')) {
            Some(reg) => Place::Register(reg),
            None => Place::Memory(self.address(name).map_err(|why| node.key_mistake(why))?),
        };
        let mut value = self.value(node, usage)?;
        if let Place::Register(reg) = place {
            if reg.is_float() && value.answer.is_some() && value.kind == Kind::Word {
                value.kind = Kind::Float;
            }
            if reg.is_float() && !value.is_real() {
                return Err(node
                    .mistake(format!("{reg} takes a float, such as 1.0, or {{ double = 1.0 }}")));
            }
            if value.kind == Kind::Double
                && !value.is_array
                && !(reg.is_float() && reg.0.is_multiple_of(2))
            {
                return Err(node.mistake("a double needs an even floating-point register"));
            }
        }
        Ok(Binding { name: name.into(), place, value })
    }

    pub fn value(&mut self, node: Node, usage: Use) -> Result<Value> {
        match node.value() {
            DeValue::Integer(_) => self.typed(node, Kind::Word, false),
            DeValue::Float(_) => self.typed(node, Kind::Float, false),
            DeValue::String(text) => match text.split_once(':') {
                Some(("str", text)) => Ok(string(text)),
                Some(("bytes", list)) => self.listed(node, Kind::Byte, list),
                Some(("words", list)) => self.listed(node, Kind::Word, list),
                _ => self.typed(node, Kind::Word, false),
            },
            DeValue::Table(_) => self.table(node, usage),
            _ => Err(node.must_be("a number, a string, or a table such as { words = [1, 2] }")),
        }
    }

    fn table(&mut self, node: Node, usage: Use) -> Result<Value> {
        let keys =
            node.table(&[&SHAPES.map(|(name, _)| name), &["space", "reference", "count"]])?;
        if let Some(reference) = keys.get("reference") {
            if usage == Use::Given {
                return Err(reference
                    .key_mistake("only an expected value can come from the reference solution"));
            }
            return self.reference(reference, &node.table(&[&["reference", "count"]])?);
        }
        let [entry] = keys.0[..] else {
            return Err(node.mistake("a value has exactly one key, such as `words`"));
        };
        match SHAPES.iter().find(|(name, _)| *name == entry.key) {
            Some((_, (Kind::String, _))) => Ok(string(entry.string()?)),
            Some(&(_, (kind, is_array))) => self.typed(entry, kind, is_array),
            None if entry.key == "count" => Err(entry.key_mistake("`count` goes with `reference`")),
            None => Ok(Value::array(Kind::Byte, vec![0; entry.integer(0, MAX_COUNT)? as usize])),
        }
    }

    fn reference(&mut self, node: Node, keys: &Table) -> Result<Value> {
        let (kind, is_array) = if node.value().as_bool() == Some(true) {
            (Kind::Word, false)
        } else {
            node.choice(&SHAPES)?
        };
        let count = match (keys.get("count"), is_array && kind != Kind::String) {
            (Some(count), true) => count.integer(1, MAX_COUNT)? as usize,
            (None, true) => return Err(node.mistake("say how many with `count`")),
            (Some(count), false) => return Err(count.key_mistake("only an array has a `count`")),
            (None, false) => 1,
        };
        Ok(Value {
            is_array,
            answer: Some(self.files.answer(node)?),
            ..Value::array(kind, vec![0; count])
        })
    }

    fn typed(&mut self, node: Node, kind: Kind, is_array: bool) -> Result<Value> {
        let mut value = Value { is_array, ..Value::array(kind, Vec::new()) };
        for element in if is_array { node.list() } else { vec![node] } {
            match (kind, element.value()) {
                (Kind::Float, _) => value.items.push((element.real()? as f32).to_bits().into()),
                (Kind::Double, _) => value.items.push(element.real()?.to_bits()),
                (_, DeValue::String(text)) => {
                    self.push_written(&mut value, text).map_err(|why| element.mistake(why))?
                }
                _ => value.items.push(
                    fit(element.integer(i64::MIN, i64::MAX)?, kind)
                        .map_err(|why| element.mistake(why))?,
                ),
            }
        }
        Ok(value)
    }

    fn listed(&mut self, node: Node, kind: Kind, list: &str) -> Result<Value> {
        let mut value = Value::array(kind, Vec::new());
        for text in literal::items(list, |c| c == ',') {
            self.push_written(&mut value, text).map_err(|why| node.mistake(why))?;
        }
        Ok(value)
    }

    fn push_written(&mut self, value: &mut Value, text: &str) -> std::result::Result<(), String> {
        if self.number(text).is_none() && value.kind != Kind::Word {
            return Err(format!("`{text}` is neither a number nor a character such as 'a'"));
        }
        if self.number(text).is_none() {
            value.addresses.push((value.items.len(), self.address(text.trim())?));
        }
        value.items.push(fit(self.number(text).unwrap_or(0), value.kind)?);
        Ok(())
    }

    /// `-1`, `0x10` or `'a'`. A name in `[data]` such as `3_3` stays a name.
    fn number(&self, text: &str) -> Option<i64> {
        let text = text.trim();
        let is_extended = Natural::parse(text).is_some_and(|it| it.spelling == Spelling::Extended);
        if is_extended && self.data.get(text).is_some() {
            return None;
        }
        literal::integer(text)
    }

    /// `base`, `base+4`, `base-4` or `4(base)`.
    fn address(&mut self, text: &str) -> std::result::Result<Address, String> {
        let (base, offset) = match text.strip_suffix(')').and_then(|text| text.split_once('(')) {
            Some((offset, base)) => (base, offset),
            None => text.split_at(text.find(['+', '-']).unwrap_or(text.len())),
        };
        let unreadable = || {
            format!(
                "`{text}` is no number, label or address; for text, write {{ string = \"...\" }}"
            )
        };
        let offset = if offset.trim().is_empty() {
            0
        } else {
            self.number(&offset.replace(' ', "")).ok_or_else(unreadable)?
        };
        let (base, offset) = match self.number(base) {
            Some(number) => (Base::Zero, number.saturating_add(offset)),
            None => (self.base(base.trim())?.ok_or_else(unreadable)?, offset),
        };
        Ok(Address { text: text.into(), base, offset: fit(offset, Kind::Word)? as u32 })
    }

    fn base(&mut self, text: &str) -> std::result::Result<Option<Base>, String> {
        if let Some(index) = text.strip_prefix("args[").and_then(|text| text.strip_suffix(']')) {
            let index = index.parse().ok().filter(|&index| index < self.argument_count);
            return index
                .map(|index| Some(Base::Argument(index)))
                .ok_or(format!("there is no `{text}`; the first is args[0]"));
        }
        if text.starts_with('$') {
            let name = text.strip_suffix("@entry");
            let reg =
                Reg::parse(name.unwrap_or(text)).ok_or(format!("`{text}` is not a register"))?;
            return Ok(Some(if name.is_some() { Base::AtEntry(reg) } else { Base::Register(reg) }));
        }
        if let Some(block) = self.data.get(text) {
            let index = self.used.iter().position(|used| used.key == text).unwrap_or_else(|| {
                self.used.push(block);
                self.used.len() - 1
            });
            return Ok(Some(Base::Data(index)));
        }
        let is_label =
            !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_.$".contains(c));
        Ok(is_label.then(|| {
            self.labels.push(text.into());
            Base::Label(self.labels.len() - 1)
        }))
    }
}

fn string(text: &str) -> Value {
    Value::array(Kind::String, text.bytes().map(u64::from).collect())
}

/// The bits of a signed or unsigned number.
fn fit(number: i64, kind: Kind) -> std::result::Result<u64, String> {
    let bits = 8 * kind.width().size();
    let fits = (-(1 << (bits - 1))..1 << bits).contains(&number);
    if fits {
        Ok(number as u64 & ((1 << bits) - 1))
    } else {
        Err(format!("{number} does not fit in {bits} bits"))
    }
}
