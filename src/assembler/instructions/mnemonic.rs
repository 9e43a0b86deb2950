//! The name of an instruction, and the basic and pseudo forms that it stands for.

use super::operands::{Operand, Operands, Pattern};
use super::pseudo::{Expansion, Family, Member, Source};
use super::table;
use crate::isa::{self, Definition, KnownTo};

/// Everything that one name can assemble to.
#[derive(Clone, Copy)]
pub struct Mnemonic {
    pub name: &'static str,
    pub basic: Option<&'static Definition>,
    pseudo: Option<(&'static Family, &'static Member)>,
}

#[derive(Clone, Copy)]
pub enum Form {
    Basic(&'static Definition, &'static isa::Form),
    Pseudo(&'static Family, &'static Member, &'static Expansion),
}

impl Form {
    pub fn len(self) -> usize {
        match self {
            Self::Basic(_, form) => form.fields.len(),
            Self::Pseudo(.., expansion) => expansion.operands.len(),
        }
    }

    pub fn pattern(self, index: usize) -> Pattern {
        match self {
            Self::Basic(_, form) => Pattern::of(form.fields[index]),
            Self::Pseudo(.., expansion) => expansion.operands[index],
        }
    }

    pub fn patterns(self) -> impl Iterator<Item = Pattern> {
        (0..self.len()).map(move |index| self.pattern(index))
    }

    pub fn source(self) -> Source {
        match self {
            Self::Basic(_, form) => match form.known_to {
                KnownTo::Mars => Source::Mars,
                KnownTo::Spim => Source::Spim,
                KnownTo::Neither => Source::Other,
            },
            Self::Pseudo(.., expansion) => expansion.source,
        }
    }

    pub fn fits(self, operands: &[Operand]) -> bool {
        let mut pairs = self.patterns().zip(operands);
        self.len() == operands.len()
            && pairs.all(|(pattern, &operand)| pattern.fits(operand, false))
    }

    /// How many operands fit, from the first on.
    pub fn fitting(self, operands: &Operands, compact: bool) -> usize {
        let pairs = self.patterns().zip(operands);
        pairs.take_while(|(pattern, (operand, _))| pattern.fits(*operand, compact)).count()
    }
}

impl Mnemonic {
    pub fn named(name: &str) -> Option<Self> {
        let basic = isa::TABLE.iter().find(|row| row.mnemonic.eq_ignore_ascii_case(name));
        let pseudo = members().find(|(_, member)| member.name.eq_ignore_ascii_case(name));
        let name = basic.map(|row| row.mnemonic).or(pseudo.map(|(_, member)| member.name))?;
        Some(Self { name, basic, pseudo })
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        isa::TABLE.iter().map(|row| row.mnemonic).chain(members().map(|(_, member)| member.name))
    }

    pub fn is_in_mars(self) -> bool {
        self.forms().any(|form| form.source() == Source::Mars)
    }

    /// Whether MARS takes it with these operands.
    pub fn takes(self, operands: &[Operand]) -> bool {
        self.forms().any(|form| form.source() == Source::Mars && form.fits(operands))
    }

    /// Whether SPIM would take a label of this name for an instruction.
    pub fn is_reserved_in_spim(self, written: &str) -> bool {
        self.name == written
            && self.forms().any(|form| matches!(form.source(), Source::Mars | Source::Spim))
            && !table::ONLY_IN_MARS.contains(&written)
    }

    /// The forms to teach: those of MARS, if it has the instruction.
    pub fn usual_forms(self) -> impl Iterator<Item = Form> {
        let in_mars = self.is_in_mars();
        self.forms().filter(move |form| (form.source() == Source::Mars) == in_mars)
    }

    /// In the order they are tried.
    pub fn forms(self) -> impl Iterator<Item = Form> {
        let basic = self
            .basic
            .into_iter()
            .flat_map(|row| row.forms.iter().map(move |form| Form::Basic(row, form)));
        basic.chain(self.pseudo.into_iter().flat_map(|(family, member)| {
            family.expansions.iter().map(move |expansion| Form::Pseudo(family, member, expansion))
        }))
    }
}

fn members() -> impl Iterator<Item = (&'static Family, &'static Member)> {
    table::FAMILIES
        .iter()
        .flat_map(|family| family.members.iter().map(move |member| (family, member)))
}
