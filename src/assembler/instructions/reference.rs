//! Writes `docs/instructions.md` from the two tables.

use super::operands::Pattern;
use super::pseudo::{Action, Argument, Expansion, Family, Source, Step};
use super::table::{FAMILIES, SHORTHANDS};
use crate::isa::{self, Field, KnownTo, Op};
use mipsjit_runtime::Reg;

const INTRODUCTION: &str = "# Instructions

Generated from the instruction tables by `UPDATE_DOCS=1 cargo test --test assembler reference`.
[Assembly](assembly.md) has the rest of the syntax.

| Operand | Meaning |
|---|---|
| `rd`, `rs`, `rt` | A general register |
| `fd`, `fs`, `ft`, `fr` | A floating-point register; an even one for a double |
| `s16`, `u16`, `u10`, `u5`, `i32` | An integer: -32768 to 32767, 0 to 65535, 0 to 1023, 0 to 31, or any |
| `$n` | A general register that stands for the floating-point one of its number |
| `width` | A number of bits, 1 to 32 |
| `flag` | A condition flag, 0 to 7 or `$fcc0` to `$fcc7`; flag 0 if left out |
| `address` | `(base)`, or a number, `label` or `label+number` with or without `(base)` |

MARS refuses the forms marked * and **. SPIM takes those marked *.

## Basic instructions

Each is one machine word. The encoding is that word with every operand zero.

| Instruction | Encoding | Meaning |
|---|---|---|
";

const PSEUDO_INTRODUCTION: &str = "
## Pseudo-instructions

The first form that fits is used, basic forms first. In an expansion, `a`, `b` and `c` are the registers in written order, `v` is
the constant or address, and `op` and `op2` are the operations listed with the mnemonic. A field takes the low bits of `v`.

| Step | Words |
|---|---|
| `wide v` | `lui` and `ori`, which put `v` in `$at` |
| `constant v` | `addi $at, $zero, v` if `v` is an `s16`, else `wide v` |
| `upper v` | `lui $at` with the high half of `v`, plus 1 if its bit 15 is set; then `addu $at, $at, base` if there is a base |
| `slot` | A `nop` if there are delay slots |

These can be written with an operand left out, which MARS refuses; the first register is then read as well as
written: ";

/// The reference page, in Markdown.
pub fn instruction_reference() -> String {
    let basic = isa::TABLE.iter().flat_map(|row| {
        row.forms.iter().map(|form| {
            let operands: Vec<_> = form.fields.iter().map(|&field| field_name(field)).collect();
            let written = format!("{} {}", row.mnemonic, operands.join(", ").replace(", (", "("));
            format!(
                "| `{}`{} | `{:08x}` | {} |\n",
                written.trim_end(),
                match form.known_to {
                    KnownTo::Mars => "",
                    KnownTo::Spim => " *",
                    KnownTo::Neither => " **",
                },
                row.bits | form.implied,
                row.help
            )
        })
    });
    let pseudo = FAMILIES.iter().map(family);
    let middle = format!("{PSEUDO_INTRODUCTION}`{SHORTHANDS}`.\n");
    std::iter::once(INTRODUCTION.into()).chain(basic).chain([middle]).chain(pseudo).collect()
}

fn field_name(field: Field) -> &'static str {
    match field {
        Field::Rd => "rd",
        Field::Rs => "rs",
        Field::Rt => "rt",
        Field::Fd => "fd",
        Field::Fs => "fs",
        Field::Ft => "ft",
        Field::Fr => "fr",
        Field::Coprocessor0 => "$12",
        _ => pattern_name(Pattern::of(field), 0),
    }
}

fn pattern_name(pattern: Pattern, index: usize) -> &'static str {
    match pattern {
        Pattern::R => ["a", "b", "c"][index],
        Pattern::F => ["fa", "fb", "fc"][index],
        Pattern::Numbered => "$n",
        Pattern::Flag => "flag",
        Pattern::Zero => "$zero",
        Pattern::U5 => "u5",
        Pattern::BitCount => "width",
        Pattern::U10 => "u10",
        Pattern::NegatedS16 => "-s16",
        Pattern::High16 => "u16<<16",
        Pattern::S16 => "s16",
        Pattern::U16 => "u16",
        Pattern::I32 => "i32",
        Pattern::Single | Pattern::Double => "real",
        Pattern::Label => "label",
        Pattern::Base => "(base)",
        Pattern::S16Base => "s16(base)",
        Pattern::U16Base => "u16(base)",
        Pattern::Compact => "label[(base)]",
        Pattern::Absolute => "address without base",
        Pattern::Address => "address",
    }
}

fn family(family: &Family) -> String {
    let names: Vec<_> = family.members.iter().map(|member| member.name).collect();
    let mut text = format!("\n### {}\n\n", names.join(", "));
    for member in family.members {
        let ops = ["op", "op2"].iter().zip(member.ops);
        let ops: String =
            ops.map(|(role, op)| format!(" `{role}` is `{}`.", op.definition().mnemonic)).collect();
        text += &format!("- `{}`: {}.{ops}\n", member.name, member.help);
    }
    text += "\n| Operands | Expansion |\n|---|---|\n";
    text.extend(family.expansions.iter().map(|expansion| row(expansion, family.members[0].ops)));
    text
}

fn row(expansion: &Expansion, own: &[Op]) -> String {
    let patterns = expansion.operands;
    let operands: Vec<_> =
        patterns.iter().enumerate().map(|(index, &p)| pattern_name(p, index)).collect();
    let note = match expansion.source {
        Source::Spim => " *",
        Source::Other => " **",
        Source::Short => " under `.set noreorder`, or compiled",
        Source::SplitDoubles => " in the SPIM and rsim dialects",
        Source::Mars if patterns.contains(&Pattern::Compact) => " in a compact layout",
        Source::Mars => "",
    };
    let steps: Vec<_> = expansion.steps.iter().map(|each| step(each, own, &operands)).collect();
    format!("| `{}`{note} | `{}` |\n", operands.join(", "), steps.join("; "))
}

fn step(step: &Step, own: &[Op], operands: &[&str]) -> String {
    let (name, op) = match step.action {
        Action::Basic(op) => (op.definition().mnemonic, Some(op)),
        Action::Own(index) => (["op", "op2"][index], Some(own[index])),
        Action::Wide => ("wide", None),
        Action::Constant => ("constant", None),
        Action::Upper => ("upper", None),
        Action::Slot => ("slot", None),
    };
    let arguments: Vec<_> = step.arguments.iter().map(|&each| argument(each, operands)).collect();
    let addresses = op.is_some_and(|op| op.definition().forms[0].fields.contains(&Field::Address));
    match &arguments[..] {
        [] => name.into(),
        [register, offset, base] if addresses => format!("{name} {register}, {offset}({base})"),
        _ => format!("{name} {}", arguments.join(", ")),
    }
}

fn argument(argument: Argument, operands: &[&str]) -> String {
    match argument {
        Argument::Operand(index) => operands[index].into(),
        Argument::Next(index) => format!("{}+1", operands[index]),
        Argument::Register(number) => Reg(number).to_string(),
        Argument::Base => "base".into(),
        Argument::Value(0) => "v".into(),
        Argument::Value(offset) => format!("v+{offset}"),
        Argument::High => "v>>16".into(),
        Argument::Negated => "-v".into(),
        Argument::HighWord => "v>>32".into(),
        Argument::Target => "label".into(),
        Argument::Number(number) => number.to_string(),
        Argument::Skip => "past the break".into(),
    }
}
