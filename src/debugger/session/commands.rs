//! The table of commands: their spellings, their help and what they do, and the doing of a line of them.

use super::motion::Stride::{Function, Line, Statement, Unbounded, Word};
use super::state::{Reply, Session};
use crate::program::{nearest, printable};
use mipsjit_runtime::system::interrupt;

struct Command {
    /// The full name first.
    names: &'static [&'static str],
    operands: &'static str,
    help: &'static str,
    /// It runs the program, so Enter repeats it and `auto` refuses it.
    moves: bool,
    act: fn(&mut Session, &str) -> Reply,
}

macro_rules! commands {
    ($([$($name:literal)+] $operands:literal $help:literal $($moves:ident)? => $act:expr;)*) => {
        static COMMANDS: &[Command] = &[$(Command {
            names: &[$($name),+],
            operands: $operands,
            help: $help,
            moves: !stringify!($($moves)?).is_empty(),
            act: $act,
        }),*];
    };
}

commands! {
    ["continue" "c" "run" "cont"] "[N]" "Run to a breakpoint or the end" moves
        => |it, text| it.forward(Unbounded, text);
    ["step" "s"] "[N]" "Run one written instruction, entering calls and macros" moves
        => |it, text| it.forward(Statement, text);
    ["next" "n" "nexti" "ni"] "[N]" "Run one line, over calls and macros" moves
        => |it, text| it.forward(Line, text);
    ["stepi" "si"] "[N]" "Run one machine instruction" moves
        => |it, text| it.forward(Word, text);
    ["finish" "fin"] "" "Run until the function returns" moves
        => |it, text| it.forward(Function, text);
    ["until" "u" "advance"] "PLACE" "Run to a place" moves => Session::until;
    ["back" "rs" "reverse-step"] "[N]" "Undo one written instruction" moves
        => |it, text| it.backward(Statement, text);
    ["reverse-next" "rn"] "[N]" "Undo one line, over calls and macros" moves
        => |it, text| it.backward(Line, text);
    ["reverse-stepi" "rsi"] "[N]" "Undo one machine instruction" moves
        => |it, text| it.backward(Word, text);
    ["reverse-finish" "rf"] "" "Go back to the call of this function" moves
        => |it, text| it.backward(Function, text);
    ["reverse-continue" "rc"] "[N]" "Go back to a breakpoint or a watched change" moves
        => |it, text| it.backward(Unbounded, text);
    ["restart" "start"] "" "Go back to the start; the same input is read again" moves
        => Session::restart;
    ["break" "b" "br"] "[PLACE] [if EXPR]" "Stop at a label, LINE, FILE:LINE or 0xADDRESS"
        => |it, text| it.add_breakpoint(text, false);
    ["tbreak" "tb"] "[PLACE] [if EXPR]" "The same, once" => |it, text| it.add_breakpoint(text, true);
    ["watch" "wa"] "EXPR [if EXPR]" "Stop when a register, memory or a value changes" => Session::watch;
    ["condition"] "N [EXPR]" "Change the condition of a breakpoint or watchpoint" => Session::condition;
    ["delete" "d"] "[N...]" "Remove these breakpoints and watchpoints, or all" => Session::delete;
    ["disable"] "[N...]" "Switch them off" => |it, text| it.enable(text, false);
    ["enable"] "[N...]" "Switch them on" => |it, text| it.enable(text, true);
    ["print" "p"] "[/F] EXPR" "Show a value; F is one of d u x o t c f" => Session::print;
    ["x"] "[/NFS] ADDRESS" "Show N items; F is as above, s or i; S is b h w g" => Session::examine;
    ["memory" "mem" "m"] "ADDRESS[,N]" "Show N words in hexadecimal" => Session::memory;
    ["registers" "r" "register" "reg" "regs"] "[REG...]" "Show registers; before the first step, r means run"
        => Session::registers;
    ["backtrace" "bt" "where"] "" "Show the calls in progress" => Session::backtrace;
    ["frame" "f" "stack"] "[N]" "Draw this function's stack frame, or its Nth caller's" => Session::frame;
    ["up"] "" "Draw the next frame outwards" => |it, _| it.draw_frame(it.drawn_frame + 1);
    ["down"] "" "Draw the next frame inwards" => |it, _| it.draw_frame(it.drawn_frame.saturating_sub(1));
    ["list" "l"] "[PLACE]" "Show the source" => Session::list;
    ["disassemble" "disas" "dis"] "[PLACE]" "Show the machine instructions" => Session::disassemble;
    ["info" "i"] "TOPIC" "registers, float, breakpoints, frame, symbols or history" => Session::info;
    ["set"] "TARGET = EXPR" "Change a register or memory; `set PLACE` sets a breakpoint" => Session::set;
    ["display"] "[/F] EXPR" "Print a value at every stop" => Session::display;
    ["auto" "undisplay"] "['CMD; CMD']" "Run these commands at every stop, or none" => Session::auto;
    ["help" "h" "?"] "[COMMAND]" "Show this" => |_, text| help(text);
    ["quit" "q" "exit"] "" "Leave the debugger" => Session::quit;
}

const EXPRESSIONS: &str = "\
An EXPR has C's operators, numbers, 'c', registers, $pc, labels (their addresses), *ADDRESS
and 4($sp). `;` separates commands, Enter repeats a step, and Ctrl-C stops a run.";

impl Session {
    /// Does the commands on a line, up to the first that fails, and gives each one's reply to `tell`.
    pub fn execute(&mut self, line: &str, tell: &mut dyn FnMut(Result<&str, &str>)) {
        for text in split(line) {
            // Ctrl-C stops one command, but any other signal the whole session.
            if interrupt::signal().is_some_and(|signal| signal != interrupt::CTRL_C) {
                return;
            }
            interrupt::clear();
            self.repeatable = None;
            // To gdb `r` is run, and to rbug it is registers.
            let meant = if text == "r" && !self.has_moved { "run" } else { text };
            let reply = resolve(meant).and_then(|(command, operands)| {
                let repeats = command.moves || command.names[0] == "list" && operands.is_empty();
                self.repeatable = Some(text.into()).filter(|_| repeats && text != "r");
                let mut reply = (command.act)(self, operands)?;
                if command.moves && self.ended.is_none() {
                    reply += &self.replies_at_stop();
                }
                Ok(reply)
            });
            match &reply {
                Ok(text) if text.is_empty() => {}
                Ok(text) => tell(Ok(text.trim_end())),
                Err(message) => tell(Err(&printable(message))),
            }
            if reply.is_err() || self.has_quit {
                break;
            }
        }
    }

    /// What the user has asked to see at every stop, each on a fresh line.
    fn replies_at_stop(&mut self) -> String {
        let mut replies = String::new();
        for text in self.at_every_stop.clone() {
            let reply =
                resolve(&text).and_then(|(command, operands)| (command.act)(self, operands));
            replies.push('\n');
            replies += reply.unwrap_or_else(|message| printable(&message)).trim_end();
        }
        replies
    }

    fn auto(&mut self, text: &str) -> Reply {
        let unquoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
        let commands = split(unquoted('\'').or(unquoted('"')).unwrap_or(text));
        for text in &commands {
            if resolve(text)?.0.moves {
                return Err(format!(
                    "`{text}` runs the program, so it cannot be done at every stop"
                ));
            }
        }
        self.at_every_stop = commands.into_iter().map(Into::into).collect();
        Ok(String::new())
    }
}

/// The command that a text begins with, and its operands.
fn resolve(text: &str) -> Result<(&'static Command, &str), String> {
    let end = text.find(|c: char| c.is_whitespace() || "/$*".contains(c)).unwrap_or(text.len());
    let name = match &text[..end] {
        // rbug shows a register when it is named alone.
        "" => "print",
        name => name,
    };
    Ok((find(name)?, text[end..].trim()))
}

/// The command of this name, or the only one whose name begins so.
fn find(word: &str) -> Result<&'static Command, String> {
    let word = word.to_lowercase();
    let begun: Vec<_> = COMMANDS.iter().filter(|it| it.names[0].starts_with(&word)).collect();
    match (COMMANDS.iter().find(|it| it.names.contains(&&*word)), &begun[..]) {
        (Some(command), _) | (None, &[command]) => Ok(command),
        (None, []) => {
            let names = COMMANDS.iter().flat_map(|command| command.names).copied();
            Err(match nearest(&word, names.filter(|name| name.len() > 2)) {
                Some(meant) => format!("there is no command `{word}`; did you mean `{meant}`?"),
                None => format!("there is no command `{word}`; `help` lists them"),
            })
        }
        (None, _) => {
            let names: Vec<_> = begun.iter().map(|command| command.names[0]).collect();
            Err(format!("`{word}` could be {}", names.join(" or ")))
        }
    }
}

fn help(topic: &str) -> Reply {
    let line = |command: &Command, names: usize| {
        let names = command.names[..names.min(command.names.len())].join(", ");
        format!("{:30} {}\n", format!("{names} {}", command.operands), command.help)
    };
    match topic {
        "" => Ok(COMMANDS.iter().map(|command| line(command, 2)).collect::<String>() + EXPRESSIONS),
        _ => Ok(line(find(topic)?, usize::MAX)),
    }
}

/// The commands of a line: apart by `;`, and before any `#`, where those are not in quotes.
fn split(line: &str) -> Vec<&str> {
    let (mut commands, mut start, mut quote) = (Vec::new(), 0, None);
    for (index, c) in line.char_indices().chain([(line.len(), '\n')]) {
        match (c, quote) {
            ('\'' | '"', None) => quote = Some(c),
            _ if quote == Some(c) => quote = None,
            (';' | '#', None) | ('\n', _) => {
                commands.push(line[start..index].trim());
                start = index + 1;
                if c == '#' {
                    break;
                }
            }
            _ => {}
        }
    }
    commands.retain(|command| !command.is_empty());
    commands
}
