//! The commands that show where the program is: source, disassembly, backtrace and stack frame.

use super::state::{Reply, Session};
use crate::explain::backtrace::{self, Frame};
use crate::explain::{Functions, Place, values};
use crate::program::Line;
use mipsjit_runtime::Reg;

const LINES_LISTED: u32 = 11;
/// Of a larger frame, only the top, the bottom and the words with a name are drawn.
const WORDS_DRAWN: usize = 24;

impl Session {
    /// The line that will run next.
    pub fn position(&self) -> String {
        let (program, pc) = (self.program(), self.machine().pc());
        let Some(location) = program.source.locate(pc) else { return self.instruction_line(pc) };
        let place = Place::new(program, location.outermost());
        let mut text =
            format!("{place} <{}>  {}", values::code_name(program, pc), place.text.trim());
        if !location.calls.is_empty() {
            let place = Place::new(program, location.line);
            text += &format!("\n  in the macro, {place}  {}", place.text.trim());
        }
        text
    }

    fn margin(&self, is_current: bool, has_breakpoint: bool) -> String {
        format!(
            "{}{}",
            if has_breakpoint { '*' } else { ' ' },
            if is_current { "=>" } else { "  " }
        )
    }

    pub(super) fn instruction_line(&self, pc: u32) -> String {
        let program = self.program();
        let margin = self.margin(pc == self.machine().pc(), self.points.breaks_at(pc));
        let Some(instruction) = program.instruction_at(pc) else {
            return format!("{margin} {pc:#010x}  no instruction of the source is here");
        };
        let target = instruction.target().and_then(|target| values::address_name(program, target));
        let code =
            format!("{instruction}{}", target.map_or(String::new(), |name| format!(" <{name}>")));
        let location = program.source.locate(pc).filter(|location| location.first_word);
        let source = location.map(|location| Place::new(program, location.line));
        let source = source.map_or(String::new(), |it| format!("# {}: {}", it.line, it.code()));
        format!("{margin} {pc:#010x}  {code:32} {source}").trim_end().into()
    }

    pub(super) fn disassemble(&mut self, place: &str) -> Reply {
        let first = match place {
            "" => self.machine().pc().saturating_sub(16),
            _ => self.addresses(place)?.first().copied().unwrap_or_default(),
        };
        let mut text = String::new();
        for pc in self.program().addresses().skip_while(|&pc| pc < first).take(16) {
            let labels = self.program().symbols.at(pc).iter().filter(|label| !label.in_macro);
            text.extend(labels.map(|label| format!("{}:\n", label.name)));
            text += &(self.instruction_line(pc) + "\n");
        }
        Ok(text)
    }

    pub(super) fn list(&mut self, place: &str) -> Reply {
        let source = &self.program().source;
        let above = |line: Line| Line {
            number: line.number.saturating_sub(LINES_LISTED / 2).max(1),
            ..line
        };
        let first = match (place, self.listed_to, self.numbered_line(place)) {
            ("", Some(next), _) => Some(next),
            ("", None, _) => self.current_line().map(above),
            (_, _, Some(line)) => Some(above(line?)),
            _ => {
                let location = self.addresses(place)?.first().and_then(|&pc| source.locate(pc));
                location.map(|location| above(location.outermost()))
            }
        };
        let first = first.ok_or("no line of the source is here; name a label or a line")?;
        let last = source.file(first.file).line_count();
        if first.number > last {
            return Err(format!("{} has only {last} lines", source.file(first.file).name));
        }
        let end = (first.number + LINES_LISTED).min(last + 1);
        let row = |number| {
            let line = Line { number, ..first };
            let has_breakpoint =
                source.addresses_of(line).iter().any(|&pc| self.points.breaks_at(pc));
            let margin = self.margin(self.current_line() == Some(line), has_breakpoint);
            format!("{margin}{number:4}  {}", Place::new(self.program(), line).text)
                .trim_end()
                .to_owned()
                + "\n"
        };
        let text = (first.number..end).map(row).collect();
        self.listed_to = Some(Line { number: end, ..first });
        Ok(text)
    }

    fn frames(&self) -> Result<Vec<Frame>, String> {
        let frames = backtrace::frames(&mut Functions::new(self.program()), self.machine().guest());
        Some(frames)
            .filter(|it| !it.is_empty())
            .ok_or("the pc is in no function; try `back`".into())
    }

    pub(super) fn backtrace(&mut self, _: &str) -> Reply {
        Ok(backtrace::fold(self.program(), &self.frames()?).join("\n"))
    }

    pub(super) fn frame(&mut self, number: &str) -> Reply {
        let parsed = if number.is_empty() { Ok(0) } else { number.parse() };
        self.draw_frame(parsed.map_err(|_| format!("`{number}` is not the number of a frame"))?)
    }

    pub(super) fn draw_frame(&mut self, number: usize) -> Reply {
        let frames = self.frames()?;
        let frame =
            frames.get(number).ok_or(format!("the outermost frame is {}", frames.len() - 1))?;
        self.drawn_frame = number;
        let heading = format!("frame {number}: {}", frame.describe(self.program()));
        let sp = match number.checked_sub(1) {
            Some(callee) => frames[callee].base,
            None => Some(self.machine().register(Reg::SP)),
        };
        let Some(sp) = sp else { return Ok(heading + "\nits place on the stack is not known") };
        // Without a known size, a few words above `$sp` are the likeliest to matter.
        let base = frame.base.unwrap_or(sp.saturating_add(32));
        let highest_save =
            frame.saves().map(|save| save.0).filter(|&at| at.wrapping_sub(base) < 64).max();
        let top = highest_save.map_or(base, |address| address + 4);
        if top <= sp
            || top - sp > self.program().layout.stack.last - self.program().layout.stack.first
        {
            return Ok(format!("{heading}\nit has put nothing on the stack; $sp = {sp:#010x}"));
        }
        Ok(format!("{heading}\n{}", self.frame_picture(frame, sp, top)))
    }

    fn frame_picture(&self, frame: &Frame, sp: u32, top: u32) -> String {
        let fp =
            frame.base.zip(frame.facts().stack_offset(Reg::FP)).map(|(a, b)| a.wrapping_add(b));
        let words = (top - sp).div_ceil(4) as usize;
        let rule = format!("{:23}+{:-<30}+", "", "");
        let mut rows = vec![rule.clone()];
        for (index, address) in (sp..top).step_by(4).enumerate().rev() {
            let saved = frame.saves().find(|save| save.0 == address);
            let mut notes: Vec<_> = saved.iter().map(|(_, reg)| format!("saved {reg}")).collect();
            notes.extend((fp == Some(address)).then(|| "<- $fp".into()));
            notes.extend((address == sp).then(|| "<- $sp".into()));
            if notes.is_empty() && index.min(words - 1 - index) >= WORDS_DRAWN / 2 {
                let gap = format!("{:23}| {:28} |", "", "...");
                rows.extend(Some(gap).filter(|gap| rows.last() != Some(gap)));
                continue;
            }
            let value = self.machine().memory().word(address);
            let value = value.map_or("?".into(), |word| values::word(self.program(), word));
            let offset = format!("{}($sp)", address - sp);
            let row = format!("{address:#010x} {offset:>11} | {value:28} | {}", notes.join(" "));
            rows.push(row.trim_end().into());
        }
        rows.push(rule);
        rows.join("\n")
    }
}
