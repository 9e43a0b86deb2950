//! `mipsjit dump`: what the assembler made of a program.

use super::console;
use super::failure::Failure;
use super::sources::Sources;
use crate::native::Why;
use crate::program::{DataKind, Program, Segment, printable};
use crate::translator::{DISCOVER, LOWER, PASSES, Selection, Target, Translator};
use crate::{Image, Io, Machine, Observed, Reg, RegSet};
use clap::builder::PossibleValuesParser;
use std::collections::BTreeMap;
use std::io::{self, Write};

const ROW: usize = 16;

#[derive(clap::Args)]
pub struct Dump {
    /// Each instruction's address, word and source line (the default)
    #[arg(long)]
    listing: bool,
    /// Every label, with its address and where it is defined
    #[arg(long)]
    symbols: bool,
    /// Only the machine words of the text, in hex, one to a line
    #[arg(long)]
    words: bool,
    /// The initialised data, in hex and as text
    #[arg(long)]
    data: bool,
    /// The Cranelift IR of each native function, after optimisation
    #[arg(long)]
    ir: bool,
    /// The host's machine code for each native function, as Cranelift writes it
    #[arg(long)]
    host: bool,
    /// The optimiser's IR as this pass leaves it
    #[arg(long, value_name = "PASS", value_parser = pass_names(), hide_possible_values = true)]
    after: Option<String>,
    /// For --ir, --host and --after: translate this function and its callees, not the whole program
    #[arg(long, value_name = "LABEL")]
    entry: Option<String>,
    #[command(flatten)]
    sources: Sources,
}

fn pass_names() -> PossibleValuesParser {
    PossibleValuesParser::new(
        [DISCOVER, LOWER].into_iter().chain(PASSES.iter().map(|pass| pass.name)),
    )
}

type View = fn(&Program, &mut dyn Write) -> io::Result<()>;

impl Dump {
    pub fn execute(self) -> Result<u8, Failure> {
        let image = Image::new(self.sources.assemble()?.program);
        let program = image.program();
        let native = self.ir || self.host || self.after.is_some();
        let translated = if native { self.translate(&image)? } else { String::new() };
        let views: [(bool, View); 4] = [
            (self.listing || !(self.symbols || self.words || self.data || native), listing),
            (self.symbols, symbols),
            (self.words, words),
            (self.data, data),
        ];
        console::print(|out| {
            for (index, (_, view)) in views.iter().filter(|(wanted, _)| *wanted).enumerate() {
                out.write_all(if index == 0 { b"" } else { b"\n" })?;
                view(program, out)?;
            }
            out.write_all(translated.as_bytes())
        })?;
        Ok(0)
    }

    /// The code that a plain run would use.
    fn translate(&self, image: &Image) -> Result<String, Failure> {
        let mut machine = Machine::new(image, Io::default())?;
        machine.set_observed(Observed::NOTHING);
        if let Some(label) = &self.entry {
            machine.prepare_call(label, &[])?;
            machine
                .set_observed(Observed { registers: RegSet::of(&[Reg::V0]), ..Observed::NOTHING });
        }
        let request = machine.fast_request().map_err(Why::from);
        let lacks = |kind| {
            move |why: Why| Failure::usage(format!("this program has no {kind} code: {why}"))
        };
        let target = &Target::this_machine().map_err(lacks("native"))?;
        let passes = &Selection::from_environment().map_err(Failure::usage)?;
        let translator = Translator { program: image.program(), target, passes };

        let mut text = String::new();
        if let Some(pass) = &self.after {
            text = request
                .clone()
                .and_then(|it| translator.ir_after(&it, pass))
                .map_err(lacks("fast"))?;
        }
        if self.ir || self.host {
            let fast = request.and_then(|request| translator.listings(Some(&request)));
            for function in fast.or_else(|_| translator.listings(None)).map_err(lacks("native"))? {
                for (is_wanted, code) in
                    [(self.ir, function.cranelift_ir), (self.host, function.host_code)]
                {
                    if is_wanted {
                        text += &format!("; {}\n{code}\n", function.name);
                    }
                }
            }
        }
        Ok(text)
    }
}

fn listing(program: &Program, out: &mut dyn Write) -> io::Result<()> {
    for pc in program.addresses() {
        for symbol in program.symbols.at(pc) {
            writeln!(out, "{}:", printable(&symbol.name))?;
        }
        let location = program.source.locate(pc).filter(|location| location.first_word);
        let source = location.map(|location| {
            let (place, text) =
                (program.source.describe(location.line), program.source.text(location.line));
            printable(&format!("{place}  {}", text.trim()))
        });
        let (word, source) = (program.word_at(pc).unwrap_or(0), source.unwrap_or_default());
        let row = format!("  {pc:#010x}  {word:08x}  {:<30} {source}", disassembly(program, pc));
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}

/// The instruction, with its target named where a label marks it.
fn disassembly(program: &Program, pc: u32) -> String {
    let Some(instruction) = program.instruction_at(pc) else { return ".word".into() };
    match instruction.target().and_then(|target| program.symbols.at(target).first()) {
        Some(label) => {
            instruction.to_string().replace(&format!("{:#010x}", label.address), &label.name)
        }
        None => instruction.to_string(),
    }
}

fn symbols(program: &Program, out: &mut dyn Write) -> io::Result<()> {
    program.symbols.iter().try_for_each(|symbol| {
        let kind = match symbol.segment {
            Segment::Text => "text",
            Segment::Data => symbol.data.map_or("data", DataKind::directive),
        };
        let scope = if symbol.global { "global" } else { "local" };
        let (name, place) =
            (printable(&symbol.name), printable(&program.source.describe(symbol.line)));
        writeln!(out, "{:#010x}  {kind:<7}  {scope:<6}  {name:<24} {place}", symbol.address)
    })
}

fn words(program: &Program, out: &mut dyn Write) -> io::Result<()> {
    program.text.iter().flat_map(|run| &run.words).try_for_each(|word| writeln!(out, "{word:08x}"))
}

fn data(program: &Program, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = BTreeMap::<usize, [u8; ROW]>::new();
    for run in &program.data {
        for (address, &byte) in (run.start as usize..).zip(&run.bytes) {
            rows.entry(address / ROW).or_default()[address % ROW] = byte;
        }
    }
    rows.iter().try_for_each(|(row, bytes)| {
        let hex = bytes.map(|byte| format!("{byte:02x}")).join(" ");
        let text = bytes.map(|byte| if matches!(byte, b' '..=b'~') { byte as char } else { '.' });
        writeln!(out, "{:#010x}  {hex}  {}", row * ROW, String::from_iter(text))
    })
}
