//! MARS's bare-word arguments.

use super::format::Format;
use crate::assembler::{Dialect, Includes, Options};
use mipsjit_runtime::{Layout, Reg};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Request {
    /// Lines to print before anything else happens.
    pub complaints: String,
    pub valid: bool,
    pub banner: bool,
    pub messages_to_stderr: bool,
    pub files: Vec<PathBuf>,
    pub whole_directory: bool,
    pub options: Options,
    /// Not among the `options`, because MARS still calls them warnings.
    pub warnings_are_fatal: bool,
    pub assemble_only: bool,
    pub assembly_error_status: u8,
    pub fault_status: u8,
    pub max_steps: Option<u64>,
    pub program_arguments: Vec<Vec<u8>>,
    pub allowed_directories: Vec<PathBuf>,
    pub count: bool,
    /// With their names as typed.
    pub registers: Vec<(String, Reg)>,
    pub ranges: Vec<(u32, u32)>,
    pub format: Format,
    pub brief: bool,
    pub dumps: Vec<Dump>,
}

pub struct Dump {
    pub segment: String,
    pub format: String,
    pub file: PathBuf,
}

impl Request {
    pub fn parse(words: &[OsString]) -> Self {
        let has = |option: &str| words.iter().any(|word| word.eq_ignore_ascii_case(option));
        let mut request = Self {
            valid: true,
            banner: !has("nc"),
            messages_to_stderr: has("me"),
            options: Options {
                dialect: Dialect::Mars,
                includes: Includes::Anywhere,
                ..Options::default()
            },
            ..Self::default()
        };
        let mut rest = words;
        while let [word, after @ ..] = rest {
            rest = &after[request.take(word, after)..];
        }
        request
    }

    /// Takes one word, and gives the number of those after it that belong to it.
    fn take(&mut self, word: &OsString, after: &[OsString]) -> usize {
        let text = |word: &OsString| word.to_string_lossy().into_owned();
        let option = text(word).to_ascii_lowercase();
        match (option.as_str(), after) {
            ("pa", _) => {
                self.program_arguments =
                    after.iter().map(|word| word.as_encoded_bytes().into()).collect();
                return after.len();
            }
            ("dump", [segment, format, file, ..]) => {
                self.dumps.push(Dump {
                    segment: text(segment),
                    format: text(format),
                    file: file.into(),
                });
                return 3;
            }
            ("dump", _) => {
                self.refuse("Dump command line argument requires a segment, format and file name.")
            }
            ("mc", _) => {
                self.choose_layout(&after.first().map(text).unwrap_or_default());
                return after.len().min(1);
            }
            ("--allow-dir", [directory, ..]) => {
                self.allowed_directories.push(directory.into());
                return 1;
            }
            _ if self.take_option(&option) => {}
            _ => self.take_operand(&text(word), Path::new(word)),
        }
        0
    }

    fn take_option(&mut self, option: &str) -> bool {
        let status =
            |prefix| option.strip_prefix(prefix).and_then(integer).map(|status| status as u8);
        match (option, status("ae"), status("se")) {
            (_, Some(status), _) => self.assembly_error_status = status,
            (_, _, Some(status)) => self.fault_status = status,
            // `d` asks for a trace of MARS's own insides.
            ("nc" | "me" | "d", ..) => {}
            ("a" | "ad" | "da", ..) => self.assemble_only = true,
            ("p", ..) => self.whole_directory = true,
            ("db", ..) => self.options.delay_slots = true,
            ("smc", ..) => self.options.self_modifying = true,
            ("sm", ..) => self.options.start_at_main = true,
            ("np" | "ne", ..) => self.options.no_pseudo = true,
            ("we", ..) => self.warnings_are_fatal = true,
            ("ic", ..) => self.count = true,
            ("hex", ..) => self.format = Format::Hex,
            ("dec", ..) => self.format = Format::Decimal,
            ("ascii", ..) => self.format = Format::Ascii,
            ("b", ..) => self.brief = true,
            _ => return false,
        }
        true
    }

    fn take_operand(&mut self, word: &str, path: &Path) {
        let name = word.strip_prefix('$').unwrap_or(word);
        if let Some(reg) = register(name) {
            self.registers.push((format!("${name}"), reg));
        } else if word.starts_with('$') {
            self.complaints += &format!("Invalid Register Name: {word}\n");
        } else if path.exists() {
            self.files.push(path.into());
        } else if let Some(steps) = integer(word).and_then(|steps| i32::try_from(steps).ok()) {
            self.max_steps = (steps > 0).then_some(steps as u64);
        } else if let Some(range) = address_range(word) {
            self.ranges.push(range);
        } else if word
            .split_once('-')
            .is_some_and(|(first, last)| !first.is_empty() && !last.is_empty())
        {
            self.refuse(&format!("Invalid/unaligned address or invalid range: {word}"));
        } else {
            self.refuse(&format!("Invalid Command Argument: {word}"));
        }
    }

    fn choose_layout(&mut self, name: &str) {
        match name {
            "Default" => self.options.layout = Layout::DEFAULT,
            "CompactDataAtZero" => self.options.layout = Layout::COMPACT_DATA_AT_ZERO,
            "CompactTextAtZero" => self.options.layout = Layout::COMPACT_TEXT_AT_ZERO,
            _ => self.refuse(&format!("Invalid memory configuration: {name}")),
        }
    }

    fn refuse(&mut self, complaint: &str) {
        self.complaints += &format!("{complaint}\n");
        self.valid = false;
    }
}

/// Decimal, hex or, after a zero, octal, as Java reads them.
fn integer(text: &str) -> Option<i64> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (digits, radix) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&unsigned[2..], 16),
        [b'0', _, ..] => (&unsigned[1..], 8),
        _ => (unsigned, 10),
    };
    let magnitude = u32::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))?;
    Some(i64::from(magnitude) * if text.starts_with('-') { -1 } else { 1 })
}

fn register(name: &str) -> Option<Reg> {
    let number =
        |text| integer(text).and_then(|number| u8::try_from(number).ok()).filter(|&n| n < 32);
    let float = || name.strip_prefix('f').and_then(number).map(Reg::float);
    number(name).map(Reg).or_else(|| Reg::general_named(name)).or_else(float)
}

/// `m-n`: two word addresses, in order as signed numbers.
pub fn address_range(text: &str) -> Option<(u32, u32)> {
    let (first, last) = text.split_once('-')?;
    let (first, last) = (integer(first)? as u32, integer(last)? as u32);
    ((first | last).is_multiple_of(4) && first as i32 <= last as i32).then_some((first, last))
}
