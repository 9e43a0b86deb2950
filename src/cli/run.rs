//! `mipsjit run`: assemble a program and run it.

use super::debugging::Debugging;
use super::failure::{ASSEMBLY_ERROR, Failure};
use super::launch::Launch;
use super::report::{ErrorReport, Report, Times};
use super::sources::{self, Sources};
use super::values::EngineName;
use crate::assembler::Diagnostics;
use crate::engine::Image;
use std::time::Instant;

#[derive(clap::Args)]
#[command(mut_arg("program_arguments", |after_the_files| after_the_files.index(2)))]
pub struct Run {
    #[command(flatten)]
    launch: Launch,
    /// `auto` interprets until native code pays; all give the same results
    #[arg(long, env = "MIPSJIT_ENGINE", value_enum, default_value_t, ignore_case = true)]
    #[arg(help_heading = "Running")]
    engine: EngineName,
    #[command(flatten)]
    debugging: Debugging,
    #[command(flatten)]
    sources: Sources,
}

impl Run {
    pub fn execute(mut self) -> Result<u8, Failure> {
        let began = Instant::now();
        let assembled = self.sources.try_assemble()?;
        let times = Times { assembly: began.elapsed(), ..Times::default() };
        let assembly = match assembled {
            Ok(assembly) => assembly,
            Err(errors) => return self.refuse(&errors, times),
        };
        if self.launch.invocation.entry.is_none() {
            sources::show(&assembly.start_warnings);
        }
        let image = Image::new(assembly.program);
        if self.debugging.is_wanted() {
            self.launch.tool_files = self.debugging.files();
            return self.debugging.execute(
                &self.launch,
                &image,
                &self.sources.directories(),
                times,
            );
        }
        self.launch.execute(&image, &self.sources.directories(), times, |machine| {
            machine.set_engine(self.engine.into());
            machine.run()
        })
    }

    fn refuse(&self, diagnostics: &Diagnostics, times: Times) -> Result<u8, Failure> {
        let first = diagnostics.errors().next().map(|error| ErrorReport {
            file: error.outermost().map(|place| place.file.clone()),
            line: error.outermost().map(|place| place.line),
            message: error.message.clone(),
        });
        let report = Report::of_assembly_error(first, times);
        if let Some(path) = &self.launch.report {
            let mut guard = self.launch.guard();
            guard.protect_sources(self.sources.files());
            report.save(&guard.destination(path)?)?;
        }
        Ok(ASSEMBLY_ERROR)
    }
}
