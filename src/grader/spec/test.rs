//! Reads one `[[test]]`.

use super::call;
use super::files::Files;
use super::node::{Node, Result, Table};
use super::value::Values;
use crate::grader::output::Normalizer;
use crate::grader::plan::{Build, Call, Entry, Ignore, Limits, Plan, Test, Text, Wanted};
use crate::program::printable;
use mipsjit_runtime::Layout;

const DEFAULT_STEPS: u64 = 100_000_000;
const DEFAULT_FILE_BYTES: u64 = 8 << 20;
const DEFAULT_TOLERANCE: f64 = 1e-6;
const MAX_POINTS: f64 = 1e6;

/// Keys that need the program to run, besides those of a call.
const RUN_KEYS: &[&str] = &["stdin", "stdout", "input_files", "output_files", "checker", "then"];

/// What a test may also take from its group or from `[defaults]`.
pub const SHARED_KEYS: &[&[&str]] = &[
    call::KEYS,
    RUN_KEYS,
    &["points", "hidden", "hint", "link", "limits", "data", "require_labels", "forbid_labels"],
    &["ignore", "tolerance", "conventions", "convention_penalty", "home_slots", "check"],
];

pub fn read(keys: &Table, files: &mut Files, plan: &mut Plan) -> Result<Test> {
    let earlier_answers = files.answers;
    let (limits, build) = read_limits(keys, files, plan)?;
    let (required_labels, forbidden_labels) =
        (keys.names("require_labels")?, keys.names("forbid_labels")?);
    let has_label_rules = !required_labels.is_empty() || !forbidden_labels.is_empty();
    let runs =
        !has_label_rules || call::KEYS.iter().chain(RUN_KEYS).any(|key| keys.get(key).is_some());

    let mut values = Values::new(keys, files)?;
    let mut calls = if runs { vec![call::read(keys, &mut values)?] } else { Vec::new() };
    for node in keys.list("then") {
        let keys = node.table(&[call::KEYS])?;
        keys.get("call").ok_or_else(|| node.mistake("`then` needs a `call`"))?;
        calls.push(call::read(&keys, &mut values)?);
    }
    let judges_more = |call: &Call| {
        !call.expect.is_empty() || call.exit.is_some() || call.max_instructions.is_some()
    };
    if calls.iter().any(|call| call.stops_early() && judges_more(call)) {
        let node = keys.get("at_call").or(keys.get("then")).expect("one of them has `stop`");
        return Err(
            node.mistake("a call that is stopped has no end to check; move that to another test")
        );
    }
    let (data, labels) = (values.used_data()?, values.labels);

    let name = match (keys.text("name")?, &files.stem, calls.first()) {
        (Some(name), Some(stem), _) if !name.contains('*') => format!("{name} {stem}"),
        (Some(name), ..) => files.with_stem(&name),
        (None, Some(stem), _) => stem.clone(),
        (None, None, Some(call)) if matches!(call.entry, Entry::Function { .. }) => {
            call.title.clone()
        }
        (None, None, _) => format!("test {}", plan.tests.len() + 1),
    };
    let input_files = keys
        .entries("input_files")?
        .into_iter()
        .map(|file| Ok((files.with_stem(file.key), files.input(file, Text::File)?)));
    let input_files = input_files.collect::<Result<_>>()?;
    let output_files = keys
        .entries("output_files")?
        .into_iter()
        .map(|file| Ok((files.with_stem(file.key), files.wanted(file, Text::File)?)));
    let test = Test {
        output_files: output_files.collect::<Result<_>>()?,
        input_files,
        name: printable(&name),
        group: keys.text("group")?.as_deref().map(printable),
        points: keys.read("points", |node| node.real_up_to(MAX_POINTS))?.unwrap_or(1.0),
        hidden: keys.flag("hidden", false)?,
        hint: keys.text("hint")?,
        build,
        limits,
        required_labels,
        forbidden_labels,
        labels,
        data,
        calls,
        stdin: keys
            .read("stdin", |node| files.input(node, Text::saved))?
            .unwrap_or(Text::Inline(String::new())),
        stdout: keys.read("stdout", |node| files.wanted(node, Text::saved))?.unwrap_or_default(),
        ignore: keys
            .list("ignore")
            .into_iter()
            .map(|node| node.choice(&Ignore::NAMED))
            .collect::<Result<_>>()?,
        checker: keys.read("checker", |node| files.command(node))?.unwrap_or_default(),
        tolerance: keys
            .read("tolerance", |node| node.real_up_to(1.0))?
            .unwrap_or(DEFAULT_TOLERANCE),
        conventions: keys.flag("conventions", true)?,
        convention_penalty: keys
            .read("convention_penalty", |node| node.real_up_to(1.0))?
            .unwrap_or(1.0),
        home_slots: keys.flag("home_slots", false)?,
        check: keys.flag("check", false)?,
        uses_reference: files.answers > earlier_answers,
    };
    check_ignored(keys, &test).map(|()| test)
}

/// A part that `ignore` reduces to nothing would be found in any output.
fn check_ignored(keys: &Table, test: &Test) -> Result<()> {
    let files = test.output_files.iter().flat_map(|(_, wanted)| wanted);
    for wanted in test.stdout.iter().chain(files) {
        if let (Wanted::Contains(part) | Wanted::StartsWith(part), Some(node)) =
            (wanted, keys.get("ignore"))
            && !part.is_empty()
            && Normalizer::new(&test.ignore).whole(part.as_bytes()).is_empty()
        {
            return Err(
                node.mistake(format!("this ignores all of {part:?}, so any output would pass"))
            );
        }
    }
    Ok(())
}

/// The test's limits and the index of its build. Each limit is inherited on its own.
fn read_limits(keys: &Table, files: &mut Files, plan: &mut Plan) -> Result<(Limits, usize)> {
    let mut given = Table::default();
    for node in keys.all("limits") {
        given = given.over(&node.table(&[&["steps", "output", "files", "stack", "heap"]])?);
    }
    let bytes = |node: Node| node.integer(0, i64::MAX).map(|bytes| bytes as u64);
    let region = |node: Node| {
        node.integer(0, i64::from(Layout::MAX_REGION_SIZE / 2)).map(|bytes| bytes as u32)
    };
    let limits = Limits {
        steps: given.read("steps", Node::count)?.unwrap_or(DEFAULT_STEPS),
        output: given.read("output", bytes)?,
        files: given.read("files", bytes)?.unwrap_or(DEFAULT_FILE_BYTES),
        heap: given.read("heap", region)?,
    };
    let build = Build {
        linked: files.staff_files(&keys.list("link"))?,
        stack: given.read("stack", region)?,
        heap: limits.heap,
    };
    let index = plan.builds.iter().position(|known| *known == build).unwrap_or_else(|| {
        plan.builds.push(build);
        plan.builds.len() - 1
    });
    Ok((limits, index))
}
