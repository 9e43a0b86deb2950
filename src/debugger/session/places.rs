//! The labels, lines and addresses by which commands name a place in the code.

use super::state::Session;
use crate::explain::values;
use crate::program::{FileId, Line};

impl Session {
    pub(super) fn current_line(&self) -> Option<Line> {
        self.program().source.locate(self.machine().pc()).map(|location| location.outermost())
    }

    /// The line that `LINE` or `FILE:LINE` names, if the text has that form.
    pub(super) fn numbered_line(&self, place: &str) -> Option<Result<Line, String>> {
        let source = &self.program().source;
        let (file, number) = place.rsplit_once(':').map_or((None, place), |(a, b)| (Some(a), b));
        let number = number.trim().parse().ok()?;
        let file = match file {
            Some(name) => {
                source.find_file(name).ok_or_else(|| format!("there is no file `{name}`"))
            }
            None => Ok(self.current_line().map_or(FileId(0), |line| line.file)),
        };
        Some(file.map(|file| Line { file, number }))
    }

    /// Where the code of a label, line or address begins.
    pub(super) fn addresses(&self, place: &str) -> Result<Vec<u32>, String> {
        let (program, source) = (self.program(), &self.program().source);
        if let Some(line) = self.numbered_line(place).transpose()? {
            let missing = || format!("there is no code at or after {}", source.describe(line));
            return Ok(source.addresses_of(source.next_line_with_code(line).ok_or_else(missing)?));
        }
        let address =
            self.expression(place.trim_start_matches('*'))?.value(self.machine().guest())?;
        match (program.word_at(address), values::data_label(program, address)) {
            (None, Some(_)) => {
                Err(format!("`{place}` is data; `watch {place}` stops when it changes"))
            }
            (None, None) if !program.self_modifying => {
                Err(format!("there is no instruction at {address:#010x}"))
            }
            _ => Ok(vec![address]),
        }
    }
}
