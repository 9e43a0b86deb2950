//! Makes the case for a seed.
//!
//! A missing check shows only if the program, having passed it, runs on to a normal end in fast code.
//! So a random program is first repaired until it has no fault, and then as a rule at most one is put back.

use crate::case::{Again, Case, Map, Setting, name_of};
use crate::grammar;
use crate::run::{ENDLESS, FIRST_SLICE, Run, Trial};
use fastrand::Rng;
use mipsjit::assembler::Dialect;
use mipsjit::native::Caution;
use mipsjit::translator::PASSES;
use mipsjit::{Image, ObservedStack, Outcome, Reg};

const MAX_REPAIRS: usize = 12;

pub fn case(seed: u64) -> Case {
    let rng = &mut Rng::with_seed(seed);
    loop {
        let setting = setting(rng);
        let mut case = Case { lines: grammar::program(rng, setting.delay_slots), setting };
        let unrepaired = case.lines.clone();
        let Some((run, faulty)) = repair(&mut case) else { continue };
        let steps = run.machine.steps();
        case.setting.switch_after = rng.u64(..=steps);
        match rng.u8(..100) {
            0..13 if !faulty.is_empty() => case.lines = faulty,
            // A check that is left to a later fault must still come before any output.
            0..16 if !faulty.is_empty() => case.lines = unrepaired,
            0..38 if let Some(seen) = at_probe(&case, rng) => add_tripwire(&mut case, seen, rng),
            47..56 if let Some(seen) = at_random_step(&case, steps, rng) => {
                add_tripwire(&mut case, seen, rng)
            }
            56..60 => case.setting.step_limit = Some(rng.u64(..=steps)),
            60..66 => case.setting.step_limit = Some((steps + 2).saturating_sub(rng.u64(..4))),
            66..70 if !case.setting.ignores_output => {
                case.setting.output_limit = Some(rng.u64(..run.output.bytes().len() as u64 + 2))
            }
            80.. if steps > 500 => case.setting.step_limit = Some(rng.u64(..=steps)),
            // Under a limit this high, `auto` uses fast code, and that stops early.
            70..76 => case.setting.step_limit = Some(1 << 40),
            _ => {}
        }
        return case;
    }
}

/// The case for a seed, with a loop in `main` that makes it long enough for `auto` to move. The loop
/// goes at a `# pause` line, so that the move comes after some of the program's work.
pub fn long_case(seed: u64) -> Case {
    let short = case(seed);
    let mut places: Vec<_> =
        (0..short.lines.len()).filter(|&index| short.lines[index] == "# pause").collect();
    Rng::with_seed(seed).shuffle(&mut places);
    for index in places {
        let mut long = short.clone();
        let turns = FIRST_SLICE / 3 + 1;
        let pause =
            format!("li $k0, {turns}; pause:; addiu $k0, $k0, -1; nop; bgtz $k0, pause; nop");
        long.lines.splice(index..index, pause.split("; ").map(Into::into));
        let steps_per_turn = if long.setting.delay_slots { 4 } else { 3 };
        long.setting.step_limit =
            short.setting.step_limit.map(|steps| steps + steps_per_turn * turns);
        if Trial::new(&long).is_some_and(|trial| trial.expected.machine.steps() > FIRST_SLICE) {
            return long;
        }
    }
    short
}

/// One pass, a few or most.
fn skipped_passes(rng: &mut Rng) -> String {
    let mut names: Vec<_> = PASSES.iter().map(|pass| pass.name).collect();
    rng.shuffle(&mut names);
    let most = rng.choice([1, 4, names.len()]).unwrap();
    names[..rng.usize(1..=most)].join(",")
}

/// Some of the fields in which full caution differs from none.
fn caution(rng: &mut Rng) -> toml::Table {
    let mut fields = toml::Table::try_from(Caution::FULL).unwrap();
    fields.retain(|_, value| value.as_bool() == Some(true) && rng.u8(..5) == 0);
    fields
}

fn word(rng: &mut Rng) -> u32 {
    let near = |rng: &mut Rng, edge: u32| edge.wrapping_add_signed(rng.i32(-3..3));
    match rng.u8(..10) {
        0..4 => rng.u32(..20),
        4 => near(rng, 0),
        5 => near(rng, 1 << 31),
        6 => {
            let edge = 1 << rng.u8(..32);
            near(rng, edge)
        }
        7 => rng.u32(..),
        _ => (rng.i32(..) >> rng.u8(..32)) as u32,
    }
}

fn line(rng: &mut Rng) -> String {
    let (before, after) = match rng.u8(..24) {
        0 => ("", "\r\n"),
        1 => (" ", " \n"),
        2 => ("\n", "\n"),
        3 => ("", "x"),
        _ => ("", "\n"),
    };
    format!("{before}{}{after}", word(rng) as i32)
}

fn setting(rng: &mut Rng) -> Setting {
    let initialised = (2..26).chain(32..38).chain(64..66).map(Reg);
    let registers = initialised.map(|reg| (name_of(reg), word(rng))).collect();
    let map = match rng.u8(..60) {
        0 => Map::DataAtZero,
        1 => Map::TextAtZero,
        2..6 => Map::BigEndian,
        6..16 => Map::SmallStack,
        _ => Map::Default,
    };
    Setting {
        dialect: match rng.u8(..12) {
            0 | 2 if map == Map::Default => Dialect::Spim,
            1 if map == Map::Default => Dialect::Rsim,
            _ => Dialect::Auto,
        },
        map,
        delay_slots: rng.u8(..5) == 0,
        compiled: rng.u8(..8) == 0,
        call: (rng.u8(..4) == 0).then(|| (0..rng.u8(..8)).map(|_| word(rng)).collect()),
        input: (0..rng.u8(..12)).map(|_| line(rng)).collect(),
        observed_registers: match rng.u8(..4) {
            0 => Some(Vec::new()),
            1 => Some(
                (0..Reg::COUNT as u8).filter(|_| rng.u8(..4) == 0).map(Reg).map(name_of).collect(),
            ),
            _ => None,
        },
        observed_stack: match rng.u8(..5) {
            0 => None,
            1 => Some(ObservedStack::Callers),
            _ => Some(ObservedStack::None),
        },
        ignores_steps: rng.bool(),
        ignores_output: rng.u8(..10) == 0,
        ignores_state_at_limit: rng.u8(..5) == 0,
        registers,
        skip: skipped_passes(rng),
        caution: caution(rng),
        again: match rng.u8(..3) {
            0 => vec![Again::Reset; 2],
            _ => (0..3)
                .map(|_| [Again::Rerun, Again::Reset, Again::Resume, Again::Resume][rng.usize(..4)])
                .collect(),
        },
        ..Setting::default()
    }
}

fn line_index(run: &Run) -> Option<usize> {
    Some(run.machine.program().source.locate(run.machine.pc())?.line.number as usize - 1)
}

/// Defuses faulting lines. Gives the run that ended normally, and the last lines that did not, if any.
fn repair(case: &mut Case) -> Option<(Run, Vec<String>)> {
    let mut faulty = Vec::new();
    for _ in 0..MAX_REPAIRS {
        let program = match case.assemble() {
            Ok(program) => program,
            Err(_) if matches!(case.setting.map, Map::DataAtZero | Map::TextAtZero) => return None,
            Err(errors) => panic!("the grammar has a mistake:\n{errors}"),
        };
        let run = Run::interpreted(&Image::new(program), &case.setting, ENDLESS)?;
        match run.outcome {
            Outcome::Fault(_) => faulty.clone_from(&case.lines),
            Outcome::Limit(_) => return None,
            _ => return Some((run, faulty)),
        }
        let Some(index) = line_index(&run) else {
            // A wild jump has no line to repair, but should be tried now and then.
            return (run.machine.steps() % 6 == 0).then_some((run, faulty));
        };
        case.lines[index] = match case.lines[index].split_once(' ') {
            Some((name @ ("add" | "addi" | "sub"), operands)) => format!("{name}u {operands}"),
            _ => "nop".into(),
        };
    }
    None
}

/// A register, the line before which it is looked at, and its value there at some step.
type Sighting = (Reg, usize, i32);

/// A register that the instruction at a random step names.
fn at_random_step(case: &Case, steps: u64, rng: &mut Rng) -> Option<Sighting> {
    let image = Image::new(case.assemble().ok()?);
    let step = rng.u64(..steps.max(1));
    let before = Run::interpreted(&image, &case.setting, step)?;
    let after = Run::interpreted(&image, &case.setting, step + 1)?;
    let words = case.lines[line_index(&before)?].split([' ', ',', '(', ')']);
    let named: Vec<_> = words.filter(|word| word.starts_with('$')).collect();
    let reg = Reg::parse(rng.choice(named)?).filter(|reg| reg.is_general())?;
    Some((reg, line_index(&after)?, after.machine.register(reg) as i32))
}

/// A register that the grammar has marked with a `# probe` line.
fn at_probe(case: &Case, rng: &mut Rng) -> Option<Sighting> {
    let probe =
        |(index, line): (_, &String)| Some((Reg::parse(line.strip_prefix("# probe ")?)?, index));
    let (reg, index) =
        rng.choice(case.lines.iter().enumerate().filter_map(probe).collect::<Vec<_>>())?;
    let mut stopped = case.clone();
    stopped.lines[index] = "break".into();
    let run = Run::interpreted(&Image::new(stopped.assemble().ok()?), &case.setting, ENDLESS)?;
    (line_index(&run)? == index).then(|| (reg, index, run.machine.register(reg) as i32))
}

/// Adds a check that the register only just fails. Range analysis drops that check if it wrongly rules
/// out the register's value.
fn add_tripwire(case: &mut Case, (reg, index, value): Sighting, rng: &mut Rng) {
    let (up, down) = (i32::MIN.wrapping_sub(value), i32::MAX.wrapping_sub(value));
    let (constant, check) = match rng.u8(..8) {
        0..3 => (if value > 0 { up } else { down }, format!("add $k0, {reg}, $k0")),
        3 => (
            value.wrapping_sub(if value < 0 { i32::MAX } else { i32::MIN }),
            format!("sub $k0, {reg}, $k0"),
        ),
        4 => (value, format!("tge {reg}, $k0")),
        5 => (value, format!("tge $k0, {reg}")),
        _ => (value, format!("teq {reg}, $k0")),
    };
    case.lines.splice(index..index, [format!("li $k0, {constant}"), check]);
}
