//! The program's labels, by name and by address.

use super::Line;
use serde::{Deserialize, Serialize};

/// The directive that lays out the bytes at a data label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DataKind {
    Byte,
    Half,
    Word,
    Float,
    Double,
    Ascii,
    Asciiz,
    /// `.space`, `.extern`, `.comm` or `.lcomm`.
    Space,
}

impl DataKind {
    pub fn directive(self) -> &'static str {
        match self {
            Self::Byte => ".byte",
            Self::Half => ".half",
            Self::Word => ".word",
            Self::Float => ".float",
            Self::Double => ".double",
            Self::Ascii => ".ascii",
            Self::Asciiz => ".asciiz",
            Self::Space => ".space",
        }
    }

    /// The size and alignment of one element.
    pub fn width(self) -> u32 {
        match self {
            Self::Half => 2,
            Self::Word | Self::Float => 4,
            Self::Double => 8,
            Self::Byte | Self::Ascii | Self::Asciiz | Self::Space => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Segment {
    Text,
    Data,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Symbol {
    /// A label in a macro's body ends in `_M` and the number of the expansion, as in MARS.
    pub name: String,
    pub address: u32,
    /// Where the label is written.
    pub line: Line,
    pub global: bool,
    /// A macro call or a compiler made the name up, so it says little to a person.
    pub in_macro: bool,
    pub segment: Segment,
    /// The first data directive after a data label.
    pub data: Option<DataKind>,
}

/// What a name means from outside every file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup<'a> {
    Found(&'a Symbol),
    /// No global has the name, and several files have a private label that does.
    Ambiguous(Vec<&'a Symbol>),
    Missing,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Symbols {
    /// In address order, and in written order at one address.
    all: Vec<Symbol>,
}

impl Symbols {
    pub fn new(mut all: Vec<Symbol>) -> Self {
        all.sort_by_key(|symbol| symbol.address);
        Self { all }
    }

    /// In address order.
    pub fn iter(&self) -> std::slice::Iter<'_, Symbol> {
        self.all.iter()
    }

    /// Finds the global of this name, or else the only private label.
    pub fn lookup(&self, name: &str) -> Lookup<'_> {
        let named: Vec<_> = self.iter().filter(|symbol| symbol.name == name).collect();
        match (named.iter().find(|symbol| symbol.global), &named[..]) {
            (Some(symbol), _) | (None, [symbol]) => Lookup::Found(symbol),
            (None, []) => Lookup::Missing,
            (None, _) => Lookup::Ambiguous(named),
        }
    }

    /// The label that a mistyped name most likely means.
    pub fn suggest(&self, name: &str) -> Option<&str> {
        nearest(name, self.iter().filter(|symbol| !symbol.in_macro).map(|symbol| &*symbol.name))
    }

    /// Every label of this address.
    pub fn at(&self, address: u32) -> &[Symbol] {
        let from = self.all.partition_point(|symbol| symbol.address < address);
        let to = self.all.partition_point(|symbol| symbol.address <= address);
        &self.all[from..to]
    }

    /// The closest label of that segment at or below an address, leaving out those of macros.
    pub fn at_or_before(&self, address: u32, segment: Segment) -> Option<&Symbol> {
        let wanted = |symbol: &&Symbol| symbol.segment == segment && !symbol.in_macro;
        let below = &self.all[..self.all.partition_point(|symbol| symbol.address <= address)];
        self.at(below.iter().rfind(wanted)?.address).iter().find(wanted)
    }
}

/// The candidate that `typed` is a likely slip for. Letter case costs nothing.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    all_nearest(typed, candidates).first().copied()
}

/// The candidates that `typed` is equally likely a slip for, in their order and each once.
pub fn all_nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    // Distance takes quadratic time, and nobody types a longer name.
    const LONGEST: usize = 80;
    if typed.len() > LONGEST {
        return Vec::new();
    }
    let lower = typed.to_lowercase();
    let mut allowed = (typed.len() / 3).clamp(1, 3);
    let mut found = Vec::new();
    for name in candidates {
        if name == typed || name.len().abs_diff(typed.len()) > allowed {
            continue;
        }
        let distance = strsim::osa_distance(&lower, &name.to_lowercase());
        if distance > allowed || distance >= typed.len() || found.contains(&name) {
            continue;
        }
        if distance < allowed {
            allowed = distance;
            found.clear();
        }
        found.push(name);
    }
    found.sort_by_key(|name| name.len().abs_diff(typed.len()));
    found
}
