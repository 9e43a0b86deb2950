//! A profile as text: the functions, the hottest lines and the lines that never ran.

use super::Profile;
use crate::explain::Place;
use crate::explain::values::{code_name, grouped};
use crate::program::{Line, printable};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

const FUNCTIONS_SHOWN: usize = 40;
const LINES_SHOWN: usize = 10;
const GAPS_SHOWN: usize = 100;

impl Profile<'_> {
    /// The instructions run in all.
    pub(super) fn steps(&self) -> u64 {
        self.functions[0].total
    }

    pub(super) fn share(&self, steps: u64) -> String {
        format!("{:.1}%", 100.0 * steps as f64 / self.steps().max(1) as f64)
    }

    /// The instructions run by each line that has code. A macro's count as its call's.
    fn lines(&self) -> BTreeMap<Line, u64> {
        let (source, mut lines) = (&self.program.source, BTreeMap::new());
        for statement in &source.statements {
            let call = source.calls_of(statement.origin).last();
            let line = call.map_or(statement.origin.line, |call| call.origin.line);
            let words = (0..statement.words).map(|word| self.count(statement.address + 4 * word));
            *lines.entry(line).or_default() += words.sum::<u64>();
        }
        lines
    }

    fn write_functions(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut functions = self.functions.clone();
        functions.sort_by_key(|function| Reverse(function.own));
        let row = |f: &mut fmt::Formatter, [calls, own, a, total, b, name]: [&str; 6]| {
            writeln!(f, "{calls:>13} {own:>15} {a:>6} {total:>15} {b:>6}  {name}")
        };
        row(f, ["calls", "instructions", "", "with callees", "", "function"])?;
        for it in functions.iter().take(FUNCTIONS_SHOWN) {
            let [calls, own, total] = [it.calls, it.own, it.total].map(grouped);
            let name = code_name(self.program, it.entry);
            row(f, [&calls, &own, &self.share(it.own), &total, &self.share(it.total), &name])?;
        }
        match functions.len().saturating_sub(FUNCTIONS_SHOWN) {
            0 => Ok(()),
            more => writeln!(f, "{:>13} and {more} more functions", ""),
        }
    }

    fn write_hottest(&self, f: &mut fmt::Formatter, lines: &BTreeMap<Line, u64>) -> fmt::Result {
        let mut hottest: Vec<_> = lines.iter().filter(|(_, steps)| **steps > 0).collect();
        hottest.sort_by_key(|(_, steps)| Reverse(**steps));
        writeln!(f, "\nhottest lines:")?;
        hottest.into_iter().take(LINES_SHOWN).try_for_each(|(&line, &steps)| {
            let place = Place::new(self.program, line);
            let (count, share) = (grouped(steps), self.share(steps));
            writeln!(f, "{count:>13} {share:>6}  {:16}  {}", place.to_string(), place.code())
        })
    }

    fn write_never_run(&self, f: &mut fmt::Formatter, lines: &BTreeMap<Line, u64>) -> fmt::Result {
        let lines: Vec<_> = lines.iter().map(|(&line, &steps)| (line, steps == 0)).collect();
        let never = lines.iter().filter(|(_, never)| *never).count();
        write!(f, "\nlines never run: {never} of {}", lines.len())?;
        for file in lines.chunk_by(|a, b| a.0.file == b.0.file) {
            let gaps = file.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1);
            let mut gaps: Vec<_> = gaps
                .map(|gap| match (gap[0].0.number, gap[gap.len() - 1].0.number) {
                    (first, last) if first == last => first.to_string(),
                    (first, last) => format!("{first}-{last}"),
                })
                .collect();
            if gaps.len() > GAPS_SHOWN {
                gaps.splice(GAPS_SHOWN.., ["...".into()]);
            }
            if !gaps.is_empty() {
                let name = printable(&self.program.source.file(file[0].0.file).name);
                write!(f, "\n  {name}: {}", gaps.join(", "))?;
            }
        }
        Ok(())
    }
}

/// Several lines, without a final newline.
impl fmt::Display for Profile<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lines = self.lines();
        writeln!(f, "profile of {} instructions:", grouped(self.steps()))?;
        self.write_functions(f)?;
        self.write_hottest(f, &lines)?;
        self.write_never_run(f, &lines)
    }
}
