//! The commands that show values, registers and memory.

use super::expression::{Expression, load, refusal, width_at};
use super::state::{Reply, Session, count};
use crate::explain::values::{self, grouped};
use crate::program::{DataKind, printable};
use mipsjit_runtime::{Reg, Width};

const MOST_ITEMS: u32 = 1 << 16;
const LONGEST_STRING: usize = 200;

/// gdb's `/NFS`: a count, a format letter and a size letter, each optional.
#[derive(Default)]
struct Format {
    count: Option<u32>,
    letter: Option<char>,
    width: Option<Width>,
}

impl Format {
    /// The format that the text begins with, and the rest.
    fn take(text: &str) -> Result<(Self, &str), String> {
        let Some(text) = text.strip_prefix('/') else { return Ok((Self::default(), text)) };
        let (spec, rest) =
            text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()));
        let letters = spec.trim_start_matches(|c: char| c.is_ascii_digit());
        let mut format = Self {
            count: Some(item_count(&spec[..spec.len() - letters.len()])?),
            ..Self::default()
        };
        for letter in letters.chars() {
            match letter {
                'b' => format.width = Some(Width::Byte),
                'h' => format.width = Some(Width::Half),
                'w' => format.width = Some(Width::Word),
                'g' => format.width = Some(Width::Double),
                'd' | 'u' | 'x' | 'o' | 't' | 'c' | 'f' | 's' | 'i' | 'a' => {
                    format.letter = Some(letter)
                }
                _ => {
                    return Err(format!(
                        "`{letter}` is no format (d u x o t c f s i) or size (b h w g)"
                    ));
                }
            }
        }
        Ok((format, rest.trim()))
    }
}

fn item_count(text: &str) -> Result<u32, String> {
    let count = u32::try_from(count(text.trim())?).ok().filter(|&count| count <= MOST_ITEMS);
    count.ok_or_else(|| format!("at most {MOST_ITEMS} items can be shown at once"))
}

fn formatted(value: u64, letter: char, width: Width) -> String {
    let bits = 8 * width.size() as usize;
    match letter {
        'd' => ((value as i64) << (64 - bits) >> (64 - bits)).to_string(),
        'u' => value.to_string(),
        'o' => format!("0{value:o}"),
        't' => format!("{value:0bits$b}"),
        'c' => format!("'{}'", (value as u8).escape_ascii()),
        'f' if width == Width::Double => format!("{:?}", f64::from_bits(value)),
        'f' => format!("{:?}", f32::from_bits(value as u32)),
        _ => format!("{value:#0digits$x}", digits = bits / 4 + 2),
    }
}

impl Session {
    pub(super) fn print(&mut self, text: &str) -> Reply {
        let (format, text) = Format::take(text)?;
        let expression = self.expression(text)?;
        let value = expression.value(self.machine().guest())?;
        let shown = match (format.letter, &expression) {
            (Some('s'), _) => self.string_at(value)?.0,
            (Some('i'), _) => self.instruction_line(value),
            (Some(letter), _) => formatted(value.into(), letter, Width::Word),
            (None, &Expression::Register(reg)) if reg.is_float() => self.real(reg),
            (None, Expression::Constant(_)) if let Some(held) = self.held_at(value) => {
                format!("{}, which holds {held}", values::word(self.program(), value))
            }
            (None, _) => match values::word(self.program(), value) {
                address if address.starts_with("0x") => address,
                number => format!("{number} ({value:#010x})"),
            },
        };
        Ok(format!("{} = {shown}", printable(text)))
    }

    /// The static data at an address, shown as it was declared.
    fn held_at(&self, address: u32) -> Option<String> {
        let (letter, width) = match values::data_label(self.program(), address)?.data? {
            DataKind::Ascii | DataKind::Asciiz => return Some(self.string_at(address).ok()?.0),
            DataKind::Float => ('f', Width::Word),
            DataKind::Double => ('f', Width::Double),
            _ => ('d', width_at(self.program(), address)),
        };
        Some(formatted(load(self.machine().guest(), address, width).ok()?, letter, width))
    }

    fn real(&self, reg: Reg) -> String {
        let registers = &self.machine().guest().registers;
        let single = formatted(registers[reg].into(), 'f', Width::Word);
        match reg.0 % 2 {
            0 => format!(
                "{single}, or as a double {}",
                formatted(registers.double(reg), 'f', Width::Double)
            ),
            _ => single,
        }
    }

    /// The string in quotes, and its size in memory.
    fn string_at(&self, address: u32) -> Result<(String, u32), String> {
        let bytes =
            self.machine().memory().bytes_from(address).map_err(|it| refusal(address, it))?;
        let length = memchr::memchr(0, bytes).unwrap_or(bytes.len());
        let more = if length > LONGEST_STRING { "..." } else { "" };
        let text = String::from_utf8_lossy(&bytes[..length.min(LONGEST_STRING)]);
        Ok((format!("{text:?}{more}"), length as u32 + 1))
    }

    pub(super) fn examine(&mut self, text: &str) -> Reply {
        let (format, text) = Format::take(text)?;
        self.dump(self.expression(text)?.address(self.machine().guest())?, format)
    }

    pub(super) fn memory(&mut self, text: &str) -> Reply {
        let (place, words) = text.rsplit_once(',').unwrap_or((text, ""));
        let words = match words.trim() {
            "" => 1,
            words => {
                item_count(&self.expression(words)?.value(self.machine().guest())?.to_string())?
            }
        };
        let format = Format { count: Some(words), letter: Some('x'), width: Some(Width::Word) };
        self.dump(self.expression(place)?.address(self.machine().guest())?, format)
    }

    fn dump(&self, mut address: u32, format: Format) -> Reply {
        let in_code = self.program().word_at(address).is_some();
        let letter = format.letter.unwrap_or(if in_code { 'i' } else { 'x' });
        let width = format.width.unwrap_or(match letter {
            'c' => Width::Byte,
            'f' => Width::Word,
            _ => width_at(self.program(), address),
        });
        let per_row = match (letter, width) {
            ('s' | 'i', _) | ('t', Width::Word | Width::Double) => 1,
            (_, Width::Byte | Width::Half) if letter != 't' => 8,
            _ => 4,
        };
        let mut text = String::new();
        for index in 0..format.count.unwrap_or(1) {
            let (item, size) = match self.item(address, letter, width) {
                Ok(item) => item,
                Err(message) if index == 0 => return Err(message),
                Err(message) => return Ok(format!("{}\n{message}", text.trim_start_matches('\n'))),
            };
            if index % per_row == 0 {
                text.push('\n');
                text.extend(
                    (letter != 'i').then(|| values::address(self.program(), address) + ":"),
                );
            }
            text += &item;
            address = address.wrapping_add(size);
        }
        Ok(text.trim_start_matches('\n').into())
    }

    /// One item as text, and its size in memory.
    fn item(&self, address: u32, letter: char, width: Width) -> Result<(String, u32), String> {
        let code = self.program().word_at(address).filter(|_| width == Width::Word);
        let value = match (letter, code) {
            ('s', _) => {
                return self.string_at(address).map(|(text, size)| (format!(" {text}"), size));
            }
            ('i', _) => return Ok((self.instruction_line(address), 4)),
            (_, Some(word)) if !self.program().self_modifying => word.into(),
            _ => load(self.machine().guest(), address, width)?,
        };
        let column = if width.size() >= 4 { 10 } else { 4 };
        Ok((format!(" {:>column$}", formatted(value, letter, width)), width.size()))
    }

    pub(super) fn registers(&mut self, names: &str) -> Reply {
        if !names.is_empty() {
            let names = names.split([' ', ',']).filter(|name| !name.is_empty());
            let name = |name: &str| format!("${}", name.trim_start_matches('$'));
            return names.map(|it| Ok(self.print(&name(it))? + "\n")).collect();
        }
        let machine = self.machine();
        let general = (1..32).map(Reg).chain([Reg::HI, Reg::LO]);
        let mut all: Vec<_> = general.map(|reg| (reg.to_string(), machine.register(reg))).collect();
        all.push(("$pc".into(), machine.pc()));
        let cell = |(name, value): &(String, u32)| {
            let number =
                Some(values::word(self.program(), *value)).filter(|it| !it.starts_with("0x"));
            format!("{name} {value:#010x} {:11}", number.unwrap_or_default())
        };
        let rows = all.len().div_ceil(3);
        let row = |row| all.iter().skip(row).step_by(rows).map(cell).collect::<String>();
        Ok((0..rows).map(|index| row(index).trim_end().to_owned() + "\n").collect())
    }

    pub(super) fn info(&mut self, text: &str) -> Reply {
        const TOPICS: [&str; 8] = [
            "registers",
            "breakpoints",
            "watchpoints",
            "frame",
            "float",
            "stack",
            "symbols",
            "history",
        ];
        let (topic, rest) = text.split_once(' ').unwrap_or((text, ""));
        match TOPICS.into_iter().find(|known| known.starts_with(topic) && !topic.is_empty()) {
            Some("registers") => self.registers(rest),
            Some("breakpoints" | "watchpoints") => Ok(self.list_points()),
            Some("frame") => self.frame(rest),
            Some("stack") => self.backtrace(rest),
            Some("float") => Ok((0..32)
                .map(Reg::float)
                .map(|reg| format!("{reg:4} {}\n", self.real(reg)))
                .collect()),
            Some("symbols") => {
                let written = self.program().symbols.iter().filter(|symbol| !symbol.in_macro);
                Ok(written
                    .map(|it| format!("{:#010x} {}\n", it.address, printable(&it.name)))
                    .collect())
            }
            Some(_) => Ok(format!(
                "at step {}; history reaches back to step {} and takes {} KiB",
                grouped(self.machine().steps()),
                grouped(self.timeline.earliest()),
                grouped(self.timeline.bytes() as u64 >> 10),
            )),
            None => Err(format!("`info` takes one of {}", TOPICS.join(", "))),
        }
    }
}
