//! Typed access to a spec's TOML, with mistakes that know their place.

use crate::program::nearest;
use std::ops::Range;
use toml::Spanned;
use toml::de::DeValue;

pub struct Mistake {
    pub span: Range<usize>,
    pub message: String,
}

pub type Result<T> = std::result::Result<T, Mistake>;

/// A value, and the key that it stands under.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub key: &'a str,
    key_span: (usize, usize),
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { key: "the spec", key_span: (0, 0), value }
    }

    pub fn value(self) -> &'a DeValue<'a> {
        self.value.get_ref()
    }

    pub fn span(self) -> Range<usize> {
        self.value.span()
    }

    pub fn mistake(self, message: impl Into<String>) -> Mistake {
        Mistake { span: self.span(), message: message.into() }
    }

    pub fn key_mistake(self, message: impl Into<String>) -> Mistake {
        Mistake { span: self.key_span.0..self.key_span.1, message: message.into() }
    }

    pub fn must_be(self, wanted: &str) -> Mistake {
        self.mistake(format!(
            "`{}` must be {wanted}, not this {}",
            self.key,
            self.value().type_str()
        ))
    }

    pub fn string(self) -> Result<&'a str> {
        self.value().as_str().ok_or_else(|| self.must_be("a string"))
    }

    pub fn boolean(self) -> Result<bool> {
        self.value().as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub fn integer(self, min: i64, max: i64) -> Result<i64> {
        let digits = self.value().as_integer().ok_or_else(|| self.must_be("an integer"))?;
        let number = i64::from_str_radix(digits.as_str(), digits.radix()).ok();
        number
            .filter(|number| (min..=max).contains(number))
            .ok_or_else(|| self.mistake(format!("`{}` must be from {min} to {max}", self.key)))
    }

    pub fn count(self) -> Result<u64> {
        self.integer(1, i64::MAX).map(|count| count as u64)
    }

    /// An integer or a float.
    pub fn real(self) -> Result<f64> {
        match self.value() {
            DeValue::Integer(_) => self.integer(i64::MIN, i64::MAX).map(|number| number as f64),
            DeValue::Float(digits) => digits.as_str().parse().map_err(|_| self.must_be("a number")),
            _ => Err(self.must_be("a number")),
        }
    }

    pub fn real_up_to(self, max: f64) -> Result<f64> {
        Some(self.real()?)
            .filter(|number| (0.0..=max).contains(number))
            .ok_or_else(|| self.mistake(format!("`{}` must be from 0 to {max}", self.key)))
    }

    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T> {
        let text = self.string()?;
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        found.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
            self.mistake(format!("`{}` must be one of {}", self.key, names.join(", ")))
        })
    }

    /// The elements of an array. Any other value counts as an array of one.
    pub fn list(self) -> Vec<Self> {
        match self.value() {
            DeValue::Array(values) => values.iter().map(|value| Self { value, ..self }).collect(),
            _ => vec![self],
        }
    }

    /// A table's entries, in written order.
    pub fn entries(self) -> Result<Vec<Self>> {
        let table = self.value().as_table().ok_or_else(|| self.must_be("a table"))?;
        let mut entries: Vec<_> = (table.iter())
            .map(|(key, value)| Self {
                key: key.get_ref(),
                key_span: (key.span().start, key.span().end),
                value,
            })
            .collect();
        entries.sort_by_key(|entry| entry.key_span);
        Ok(entries)
    }

    /// A table whose keys are all among those known.
    pub fn table(self, known: &[&[&str]]) -> Result<Table<'a>> {
        let (entries, known) = (self.entries()?, known.concat());
        match entries.iter().find(|entry| !known.contains(&entry.key)) {
            None => Ok(Table(entries)),
            Some(entry) => {
                Err(entry.key_mistake(match nearest(entry.key, known.iter().copied()) {
                    Some(meant) => format!("unknown key `{}`; did you mean `{meant}`?", entry.key),
                    None => format!(
                        "unknown key `{}`; the keys here are {}",
                        entry.key,
                        known.join(", ")
                    ),
                }))
            }
        }
    }
}

/// Entries by key. Where a key comes twice, the first wins.
#[derive(Clone, Default)]
pub struct Table<'a>(pub Vec<Node<'a>>);

impl<'a> Table<'a> {
    pub fn get(&self, key: &str) -> Option<Node<'a>> {
        self.all(key).next()
    }

    pub fn all(&self, key: &str) -> impl Iterator<Item = Node<'a>> {
        self.0.iter().copied().filter(move |entry| entry.key == key)
    }

    pub fn over(mut self, fallback: &Self) -> Self {
        self.0.extend(&fallback.0);
        self
    }

    pub fn read<T>(
        &self,
        key: &str,
        read: impl FnOnce(Node<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        self.get(key).map(read).transpose()
    }

    pub fn flag(&self, key: &str, default: bool) -> Result<bool> {
        Ok(self.read(key, Node::boolean)?.unwrap_or(default))
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        Ok(self.read(key, Node::string)?.map(Into::into))
    }

    pub fn list(&self, key: &str) -> Vec<Node<'a>> {
        self.get(key).map(Node::list).unwrap_or_default()
    }

    pub fn names(&self, key: &str) -> Result<Vec<String>> {
        self.list(key).into_iter().map(|name| Ok(name.string()?.trim().into())).collect()
    }

    pub fn entries(&self, key: &str) -> Result<Vec<Node<'a>>> {
        Ok(self.read(key, Node::entries)?.unwrap_or_default())
    }
}
