//! Gives a test's names their meaning in a loaded program, to store values and to check them.

use super::fences::Fences;
use crate::engine::{Image, Machine};
use crate::grader::grades::{Failure, Status};
use crate::grader::plan::{Address, Base, Binding, Kind, Place, Test, Value};
use crate::interpreter::Guest;
use crate::program::Program;
use mipsjit_runtime::{Reg, Registers};
use std::fs;

#[derive(Clone)]
pub struct Scope {
    image: Image,
    tolerance: f64,
    recording: bool,
    /// The addresses of the test's labels and data blocks.
    labels: Vec<u32>,
    data: Vec<u32>,
    /// The word passed for each argument of the current call.
    pub arguments: Vec<u32>,
    /// The registers as the current call began.
    pub entry: Registers,
    pub fences: Fences,
}

impl Scope {
    pub fn new(machine: &Machine, tolerance: f64, recording: bool) -> Self {
        let (image, entry) = (machine.image().clone(), machine.guest().registers.clone());
        Self {
            image,
            tolerance,
            recording,
            labels: Vec::new(),
            data: Vec::new(),
            arguments: Vec::new(),
            entry,
            fences: Fences::default(),
        }
    }

    /// All blocks get their places first, because they may point to each other.
    pub fn load(&mut self, machine: &mut Machine, test: &Test) -> Result<(), Failure> {
        self.labels =
            test.labels.iter().map(|name| machine.address_of(name)).collect::<Result<_, _>>()?;
        for (name, block) in &test.data {
            let address = self.reserve(machine, &format!("`{name}`"), block)?;
            self.data.push(address);
        }
        for ((name, block), &address) in test.data.iter().zip(&self.data) {
            self.store(machine, address, block, name)?;
        }
        Ok(())
    }

    fn reserve(
        &mut self,
        machine: &mut Machine,
        name: &str,
        value: &Value,
    ) -> Result<u32, Failure> {
        self.fences.reserve(machine, name, value.size_with(value.items.len()))
    }

    /// What a register holds for the value: an array is placed in memory, and its address given.
    pub fn pass(
        &mut self,
        machine: &mut Machine,
        name: &str,
        value: &Value,
    ) -> Result<u64, Failure> {
        if !value.is_array {
            return Ok(self.items(machine.guest(), value)?[0]);
        }
        let address = self.reserve(machine, name, value)?;
        self.store(machine, address, value, name).map(|()| address.into())
    }

    pub fn set(
        &mut self,
        machine: &mut Machine,
        Binding { name, place, value }: &Binding,
    ) -> Result<(), Failure> {
        match place {
            Place::Register(reg) => {
                let bits = self.pass(machine, &format!("the array in {name}"), value)?;
                set_register(machine, *reg, value, bits);
                Ok(())
            }
            Place::Memory(address) => {
                let address = self.word(machine.guest(), address)?;
                self.fences.claim(address, value.size_with(value.items.len()));
                self.store(machine, address, value, name)
            }
        }
    }

    /// Lets the call have written wherever an expectation that it has met lies.
    pub fn claim(&mut self, guest: &Guest, binding: &Binding) -> Result<(), Failure> {
        let start = match &binding.place {
            Place::Register(reg) if binding.value.is_array => guest.registers[*reg],
            Place::Register(_) => return Ok(()),
            Place::Memory(address) => self.word(guest, address)?,
        };
        let count = load(guest, start, &binding.value).map_or(0, |items| items.len());
        self.fences.claim(start, binding.value.size_with(count));
        Ok(())
    }

    fn store(
        &self,
        machine: &mut Machine,
        address: u32,
        value: &Value,
        name: &str,
    ) -> Result<(), Failure> {
        let mut items = self.items(machine.guest(), value)?;
        items.extend((value.kind == Kind::String).then_some(0));
        let width = value.kind.width();
        for (index, bits) in (0..).zip(items) {
            let address = address.wrapping_add(index * width.size());
            let stored = machine.memory_mut().store(address, width, bits);
            stored.map_err(|_| {
                Failure::new(
                    Status::Fault,
                    format!("cannot set {name}: {}", unusable(address, value.kind)),
                )
            })?;
        }
        Ok(())
    }

    fn word(&self, guest: &Guest, address: &Address) -> Result<u32, Failure> {
        let base = match &address.base {
            Base::Zero => 0,
            Base::Label(index) => self.labels[*index],
            Base::Data(index) => self.data[*index],
            Base::Argument(index) => *self
                .arguments
                .get(*index)
                .ok_or_else(|| Failure::ours("an argument names another"))?,
            Base::Register(reg) => guest.registers[*reg],
            Base::AtEntry(reg) => self.entry[*reg],
        };
        Ok(base.wrapping_add(address.offset))
    }

    fn items(&self, guest: &Guest, value: &Value) -> Result<Vec<u64>, Failure> {
        let mut items = value.items.clone();
        for (index, address) in &value.addresses {
            items[*index] = self.word(guest, address)?.into();
        }
        Ok(items)
    }

    /// The elements to expect. The reference solution is always right, and its `actual` ones are kept.
    pub fn expected(
        &self,
        guest: &Guest,
        value: &Value,
        actual: impl Fn() -> Vec<u64>,
    ) -> Result<Vec<u64>, Failure> {
        let Some(path) = &value.answer else { return self.items(guest, value) };
        if self.recording {
            fs::write(path, postcard::to_stdvec(&actual()).map_err(Failure::ours)?)?;
        }
        postcard::from_bytes(&fs::read(path)?).map_err(Failure::ours)
    }

    /// Says how the place differs from what it should hold.
    pub fn mismatch(
        &self,
        guest: &Guest,
        Binding { name, place, value }: &Binding,
    ) -> Result<Option<String>, Failure> {
        let (name, actual) = match place {
            Place::Register(reg) if value.is_array => {
                (format!("what {name} points to"), load(guest, guest.registers[*reg], value))
            }
            Place::Register(reg) => (name.clone(), Ok(vec![register(guest, *reg, value.kind)])),
            Place::Memory(address) => {
                (name.clone(), load(guest, self.word(guest, address)?, value))
            }
        };
        let actual = match actual {
            Ok(actual) => actual,
            Err(address) => {
                return Ok(Some(format!(
                    "{name} cannot be read: {}",
                    unusable(address, value.kind)
                )));
            }
        };
        let (kind, expected) = (value.kind, self.expected(guest, value, || actual.clone())?);
        let same =
            expected.iter().zip(&actual).take_while(|&(&a, &b)| self.agree(kind, a, b)).count();
        if same == expected.len() && same == actual.len() {
            return Ok(None);
        }
        if value.is_array {
            let (expected, actual) =
                (kind.show_array(&expected, same), kind.show_array(&actual, same));
            return Ok(Some(format!(
                "{name} differs at index {same}\n  expected: {expected}\n  got:      {actual}"
            )));
        }
        let show = |bits: u64| {
            if kind == Kind::Word {
                show_word(self.image.program(), bits as u32)
            } else {
                kind.show(bits)
            }
        };
        let wanted = match value.addresses.first() {
            Some((_, address)) => format!("{} ({})", address.text, show(expected[0])),
            None => show(expected[0]),
        };
        let is_in_v1 = matches!(place, Place::Register(Reg::V0))
            && u64::from(guest.registers[Reg::V1]) == expected[0];
        let aside = if is_in_v1 && expected[0] != 0 { ", which is in $v1 instead" } else { "" };
        Ok(Some(format!("{name} is {}; expected {wanted}{aside}", show(actual[0]))))
    }

    fn agree(&self, kind: Kind, expected: u64, actual: u64) -> bool {
        match kind.real(expected).zip(kind.real(actual)) {
            Some((a, b)) if a.is_finite() => (a - b).abs() <= self.tolerance * a.abs().max(1.0),
            Some((a, b)) if a.is_nan() => b.is_nan(),
            _ => expected == actual,
        }
    }
}

pub fn set_register(machine: &mut Machine, reg: Reg, value: &Value, bits: u64) {
    if value.is_real() && value.kind == Kind::Double {
        machine.guest_mut().registers.set_double(reg, bits);
    } else {
        machine.set_register(reg, bits as u32);
    }
}

fn register(guest: &Guest, reg: Reg, kind: Kind) -> u64 {
    match kind {
        Kind::Double => guest.registers.double(reg),
        _ => u64::from(guest.registers[reg]) & u64::MAX >> (64 - 8 * kind.width().size()),
    }
}

/// As many elements as the value has, or a whole string. The error is the address that cannot be read.
fn load(guest: &Guest, start: u32, value: &Value) -> Result<Vec<u64>, u32> {
    if value.kind == Kind::String {
        let bytes = guest.memory.bytes_from(start).map_err(|_| start)?;
        return Ok(bytes.iter().take_while(|&&byte| byte != 0).map(|&byte| byte.into()).collect());
    }
    let width = value.kind.width();
    let addresses =
        (0..value.items.len() as u32).map(|index| start.wrapping_add(index * width.size()));
    addresses.map(|address| guest.memory.load(address, width).map_err(|_| address)).collect()
}

fn unusable(address: u32, kind: Kind) -> String {
    match kind.width().size() {
        size if !address.is_multiple_of(size) => {
            format!("its address, {address:#010x}, is not a multiple of {size}")
        }
        _ => format!("{address:#010x} is not an address of data"),
    }
}

/// A small number in decimal; a large one in hexadecimal too, or as the label that it is the address of.
fn show_word(program: &Program, word: u32) -> String {
    match program.symbols.at(word).first() {
        Some(symbol) => format!("the address of `{}`", symbol.name),
        None if (word as i32).unsigned_abs() < 1 << 22 => (word as i32).to_string(),
        None => format!("{} = {word:#010x}", word as i32),
    }
}
