//! Reads a TOML spec into a [`Plan`], finding every mistake before anything runs.

mod call;
mod files;
mod node;
mod test;
mod value;

use super::plan::Plan;
use super::{os, runner};
use crate::assembler::{Diagnostic, Place, Severity, Source};
use crate::program::{Dialect, nearest, printable};
use files::Files;
use node::{Mistake, Node, Table};
use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

const KEYS: &[&str] = &[
    "title",
    "files",
    "link",
    "provide",
    "reference",
    "dialect",
    "delay_slots",
    "reveal",
    "limits",
    "data",
    "defaults",
    "groups",
    "test",
];

/// Gradescope's visibility for hidden tests, by the spec's name for it.
const REVEAL: [(&str, &str); 3] = [
    ("never", "hidden"),
    ("after_due_date", "after_due_date"),
    ("after_published", "after_published"),
];

pub type SpecError = Box<Diagnostic>;

pub struct Spec {
    pub path: PathBuf,
    pub(super) plan: Plan,
    pub(super) hidden_visibility: &'static str,
    needs: BTreeSet<PathBuf>,
    fixed: BTreeSet<PathBuf>,
    reference: Option<PathBuf>,
    text: String,
    /// Where each test is written, by name.
    spans: HashMap<String, Range<usize>>,
    /// Keeps [`Plan::scratch`] for as long as the spec lives.
    _scratch: tempfile::TempDir,
}

impl Spec {
    pub fn load(path: &Path) -> Result<Self, SpecError> {
        let source = Source::from_path(path).map_err(|error| unplaced(error.to_string()))?;
        let text = String::from_utf8_lossy(&source.bytes).replace("\r\n", "\n");
        let scratch = os::private_folder()
            .map_err(|error| unplaced(format!("cannot make a scratch folder: {error}")))?;
        Self::parse(path, &text, scratch).map_err(|mistake| placed(path, &text, mistake))
    }

    fn parse(path: &Path, text: &str, scratch: tempfile::TempDir) -> node::Result<Self> {
        let document = DeTable::parse(text).map_err(|error| Mistake {
            span: error.span().unwrap_or(0..0),
            message: error.message().into(),
        })?;
        let document = Spanned::new(0..0, DeValue::Table(document.into_inner()));
        let top = Node::root(&document).table(&[KEYS])?;
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let mut files = Files::new(folder, scratch.path(), top.get("reference").is_some());
        let reference = top.read("reference", |node| files.existing(node))?;
        let stem = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let dialects = Dialect::ALL.map(|dialect| (dialect.name(), dialect));
        let mut plan = Plan {
            title: printable(&top.text("title")?.unwrap_or_else(stem)),
            folder: folder.into(),
            scratch: scratch.path().into(),
            withheld: BTreeSet::new(),
            reference: reference.as_deref().and_then(canonical),
            files: top.list("files").into_iter().map(file_pattern).collect::<node::Result<_>>()?,
            provided: files.staff_files(&top.list("provide"))?,
            dialect: top.read("dialect", |node| node.choice(&dialects))?.unwrap_or_default(),
            delay_slots: top.flag("delay_slots", false)?,
            builds: Vec::new(),
            tests: Vec::new(),
        };
        let spans = read_tests(&top, &mut files, &mut plan)?;
        let mut spec = Self {
            path: path.into(),
            plan,
            hidden_visibility: top.read("reveal", |node| node.choice(&REVEAL))?.unwrap_or("hidden"),
            needs: files.needed,
            fixed: files.fixed,
            reference,
            text: text.into(),
            spans,
            _scratch: scratch,
        };
        spec.plan.withheld = spec.own_paths().filter_map(|path| canonical(path)).collect();
        Ok(spec)
    }

    /// The spec's own file, and every file and folder that it names.
    pub fn own_paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.portable_paths().chain(&self.fixed)
    }

    /// Those of them that go wherever the spec goes.
    pub fn portable_paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.needs.iter().chain([&self.path])
    }

    /// The name and points of each test.
    pub fn tests(&self) -> impl Iterator<Item = (&str, f64)> {
        self.plan.tests.iter().map(|test| (test.name.as_str(), test.points))
    }

    /// Keeps the tests that have one of these names, or else are in a group that has.
    pub fn select(&mut self, names: &[String]) -> Result<(), SpecError> {
        let tests = &mut self.plan.tests;
        let known = || {
            tests.iter().flat_map(|test| test.group.iter().chain([&test.name]).map(String::as_str))
        };
        if let Some(name) = names.iter().find(|name| !known().any(|known| known == *name)) {
            let meant = nearest(name, known()).map(|meant| format!("; did you mean `{meant}`?"));
            let advice = meant.unwrap_or_else(|| "; --list shows them".into());
            return Err(unplaced(format!("no test or group is called `{name}`{advice}")));
        }
        let is_group = |group: &String| names.contains(group) && !self.spans.contains_key(group);
        tests.retain(|test| {
            names.is_empty()
                || names.contains(&test.name)
                || test.group.as_ref().is_some_and(is_group)
        });
        Ok(())
    }

    pub fn drop_hidden(&mut self) -> Result<(), SpecError> {
        self.plan.tests.retain(|test| !test.hidden);
        if self.plan.tests.is_empty() {
            Err(unplaced("all of the tests are hidden".into()))
        } else {
            Ok(())
        }
    }

    /// Runs the reference solution on the tests that take values from it. It must pass them.
    pub fn consult_reference(&self) -> Result<(), SpecError> {
        let Some(reference) = &self.reference else { return Ok(()) };
        runner::record(&self.plan, reference).map_err(|(test, failure)| {
            let message = format!("the reference solution fails `{test}`");
            let mut error = placed(
                &self.path,
                &self.text,
                Mistake { span: self.spans[&test].clone(), message },
            );
            error.help = Some(failure);
            error
        })
    }
}

fn canonical(path: &Path) -> Option<OsString> {
    path.canonicalize().ok().map(Into::into)
}

fn file_pattern(node: Node) -> node::Result<String> {
    let pattern = node.string()?.trim().replace('\\', "/");
    glob::Pattern::new(&pattern)
        .map_err(|error| node.mistake(format!("bad pattern: {}", error.msg)))?;
    Ok(pattern.trim_start_matches("./").into())
}

fn read_tests(
    top: &Table,
    files: &mut Files,
    plan: &mut Plan,
) -> node::Result<HashMap<String, Range<usize>>> {
    let shared =
        Table(["link", "limits", "data"].into_iter().filter_map(|key| top.get(key)).collect());
    let defaults = top
        .read("defaults", |node| node.table(test::SHARED_KEYS))?
        .unwrap_or_default()
        .over(&shared);
    let groups = top.entries("groups")?;
    let (mut spans, mut used_groups) = (HashMap::new(), BTreeSet::new());
    for node in top.list("test") {
        let own = node.table(&[&["name", "group", "each"], &test::SHARED_KEYS.concat()])?;
        let group = own.read("group", Node::string)?;
        let inherited = groups
            .iter()
            .find(|known| Some(known.key) == group)
            .map(|group| group.table(test::SHARED_KEYS));
        used_groups.extend(group);
        let keys = own.over(&inherited.transpose()?.unwrap_or_default()).over(&defaults);
        let stems = keys.read("each", |node| files.stems(node))?;
        for stem in stems.map_or(vec![None], |stems| stems.into_iter().map(Some).collect()) {
            files.stem = stem;
            let test = test::read(&keys, files, plan)?;
            let written = keys.get("name").unwrap_or(node);
            if spans.insert(test.name.clone(), written.span()).is_some() {
                return Err(
                    written.mistake(format!("an earlier test is also called `{}`", test.name))
                );
            }
            plan.tests.push(test);
        }
    }
    if let Some(group) = groups.iter().find(|group| !used_groups.contains(group.key)) {
        return Err(group.key_mistake(format!("no test has `group = \"{}\"`", group.key)));
    }
    if plan.tests.is_empty() {
        return Err(Mistake { span: 0..0, message: "the spec has no [[test]]".into() });
    }
    Ok(spans)
}

fn unplaced(message: String) -> SpecError {
    let message = printable(&message);
    Box::new(Diagnostic {
        severity: Severity::Error,
        message,
        help: None,
        place: None,
        macro_calls: Vec::new(),
    })
}

fn placed(path: &Path, text: &str, mistake: Mistake) -> SpecError {
    let (before, after) = text.split_at(text.floor_char_boundary(mistake.span.start));
    let lead = printable(before.rsplit('\n').next().unwrap_or_default());
    let rest = after.split('\n').next().unwrap_or_default();
    let (meant, tail) = rest.split_at(rest.floor_char_boundary(mistake.span.len()));
    let meant = printable(meant);
    let mut error = unplaced(mistake.message);
    error.place = Some(Place {
        file: path.display().to_string(),
        line: before.matches('\n').count() as u32 + 1,
        column: lead.chars().count() as u32 + 1,
        span: lead.len()..lead.len() + meant.len(),
        text: lead + &meant + &printable(tail),
    });
    error
}
