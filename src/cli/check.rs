//! `mipsjit check`: assemble, and say what was found.

use super::failure::{ASSEMBLY_ERROR, Failure};
use super::sources::{self, Sources};
use super::{console, units};
use crate::assembler::Severity;
use crate::program::{Program, StartRule, printable};

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    sources: Sources,
}

impl Check {
    pub fn execute(self) -> Result<u8, Failure> {
        let assembly = self.sources.try_assemble()?.map_err(|diagnostics| {
            let errors = units::counted(diagnostics.errors().count() as u64, "error");
            Failure::new(ASSEMBLY_ERROR, format!("the program does not assemble: {errors}"))
        })?;
        sources::show(&assembly.start_warnings);
        let program = &assembly.program;
        let diagnostics = assembly.warnings.iter().chain(assembly.start_warnings.iter());
        let warnings = diagnostics.filter(|found| found.severity == Severity::Warning).count();
        let files = program.source.files.iter().filter(|file| !file.is_built_in());
        let counts = [
            units::counted(files.count() as u64, "file"),
            units::counted(program.word_count() as u64, "instruction"),
            units::counted(warnings as u64, "warning"),
        ];
        console::print(|out| {
            writeln!(out, "ok: {}", counts.join(", "))?;
            writeln!(out, "dialect: {}", printable(&dialect(program)))?;
            if program.delay_slots {
                writeln!(out, "delay slots: on")?;
            }
            writeln!(out, "start: {}", printable(&start(program)))
        })?;
        Ok(0)
    }
}

fn dialect(program: &Program) -> String {
    let choice = &program.dialect;
    let place = choice.line.map(|line| format!(" ({})", program.source.describe(line)));
    format!("{}, because {}{}", choice.dialect, choice.reason, place.unwrap_or_default())
}

fn start(program: &Program) -> String {
    let location = program.source.locate(program.start.pc);
    let is_built_in =
        location.as_ref().is_some_and(|at| program.source.file(at.line.file).is_built_in());
    let place =
        location.map(|location| format!(" ({})", program.source.describe(location.outermost())));
    let place = place.unwrap_or_default();
    match &program.start_rule {
        StartRule::FirstInstruction => format!("the first instruction{place}"),
        StartRule::Main if is_built_in => "main, whose result is the exit status".into(),
        StartRule::Main | StartRule::RescuedMain => {
            let is_main =
                program.symbols.at(program.start.pc).iter().any(|label| label.name == "main");
            format!("{}{place}", if is_main { "main" } else { "__start" })
        }
        StartRule::NoMain { functions } => {
            format!("no main; --entry can call {}", functions.join(", "))
        }
    }
}
