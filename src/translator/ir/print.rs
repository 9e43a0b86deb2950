//! The action IR as text, for `mipsjit dump --after` and for the tests of passes.

use super::Module;
use super::function::{Block, End, Function, Op};
use crate::flow::{Scope, Var, VarSet};
use crate::native::Stack;
use std::fmt::{self, Display, Formatter, Write};

impl Module {
    /// `name` gives a function's name from the address of its entry.
    pub fn display(&self, name: impl Fn(u32) -> String) -> String {
        let stack = if self.stack == Stack::Private { "private" } else { "shared" };
        let mut text = format!("stack {stack}\n");
        let mut ids = self.callees_first();
        ids.sort();
        for id in ids {
            let function = &self.functions[id];
            let name =
                if id == super::FunctionId::HOST { "host".into() } else { name(function.entry) };
            write!(text, "\n{id} {name}{function}").expect("a string takes anything");
        }
        text
    }
}

fn list(vars: VarSet) -> String {
    if vars == Var::global().collect() {
        return "all".into();
    }
    vars.iter().map(|var| var.to_string()).collect::<Vec<_>>().join(", ")
}

fn suffix(scope: Scope) -> String {
    if scope == Scope::OWN { String::new() } else { format!(" in scope {}", scope.0) }
}

impl Display for Function {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "({}) -> ({})", list(self.parameters), list(self.results))?;
        for (position, offset) in self.slots.iter().enumerate() {
            writeln!(f, "  {} is {offset}(frame)", Var::slot(position))?;
        }
        self.blocks.iter().try_for_each(|(id, block)| write!(f, "  {id}:{block}"))
    }
}

impl Display for Block {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, " cost {}", self.cost)?;
        if self.owed != 0 {
            write!(f, ", owing {}", self.owed)?;
        }
        writeln!(f, "{}", if self.is_cold { ", cold" } else { "" })?;
        for step in &self.steps {
            writeln!(f, "    {}", step.op)?;
        }
        writeln!(f, "    {}", self.end)
    }
}

impl Display for Op {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Action(action) => write!(f, "{action}"),
            Self::Expect(a, b, reason) => write!(f, "expect {a} == {b}, else {}", reason.name()),
            Self::CheckFrame(check) => {
                let frame = Var::FRAME.within(check.scope);
                write!(f, "check {frame} from {} to {}", check.lowest, check.highest)
            }
            Self::Syscall(syscall) => {
                write!(
                    f,
                    "syscall {}",
                    syscall.service.map_or("by $v0", |service| service.name())
                )?;
                if let Some(string) = syscall.string {
                    let kind = if string.is_constant { "constant" } else { "expected" };
                    write!(f, " of the {kind} string at {:#x}", string.address)?;
                }
                f.write_str(&suffix(syscall.scope))
            }
        }
    }
}

impl Display for End {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::Jump(next) => write!(f, "jump {next}"),
            Self::Branch { condition, taken, otherwise } => {
                write!(f, "if {condition} then {taken} else {otherwise}")
            }
            Self::Switch { target, cases, default } => {
                write!(f, "switch {target}")?;
                cases
                    .iter()
                    .try_for_each(|(address, block)| write!(f, ", {address:#x}: {block}"))?;
                write!(f, ", else {default}")
            }
            Self::Call(call) => {
                write!(f, "call {}{}", call.callee, suffix(call.scope))?;
                call.slots
                    .iter()
                    .try_for_each(|(theirs, ours)| write!(f, ", {ours} as {theirs}"))?;
                match call.next {
                    Some(next) => write!(f, ", then {next}"),
                    None => write!(f, ", which never returns"),
                }
            }
            Self::Return => write!(f, "return"),
            Self::Halt(pc, scope) => write!(f, "halt at {pc}{}", suffix(*scope)),
            Self::Trap(reason) => write!(f, "trap {}", reason.name()),
            Self::Exited => write!(f, "exited"),
        }
    }
}
