//! The files that a spec names, and the texts that it gives inline or from them.

use super::node::{Node, Result};
use crate::assembler::Source;
use crate::grader::output;
use crate::grader::plan::{StaffFile, Text, Wanted};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// How a named file is read: as [`Text::File`] or as [`Text::saved`].
type FromFile = fn(PathBuf) -> Text;

pub struct Files {
    folder: PathBuf,
    answer_folder: Option<PathBuf>,
    /// How many values have been asked of the reference solution.
    pub answers: usize,
    pub needed: BTreeSet<PathBuf>,
    /// Files that a checker is given by their absolute paths, which do not travel with the spec.
    pub fixed: BTreeSet<PathBuf>,
    /// What `*` stands for in the test being read.
    pub stem: Option<String>,
}

impl Files {
    pub fn new(folder: &Path, answer_folder: &Path, has_reference: bool) -> Self {
        let answer_folder = has_reference.then(|| answer_folder.into());
        Self {
            folder: folder.into(),
            answer_folder,
            answers: 0,
            needed: BTreeSet::new(),
            fixed: BTreeSet::new(),
            stem: None,
        }
    }

    pub fn with_stem(&self, text: &str) -> String {
        self.stem.as_ref().map_or_else(|| text.into(), |stem| text.replace('*', stem))
    }

    /// A file or folder, relative to the spec.
    pub fn existing(&mut self, node: Node) -> Result<PathBuf> {
        let path = self.folder.join(self.with_stem(node.string()?).replace('\\', "/"));
        path.metadata()
            .map_err(|error| node.mistake(format!("cannot read {}: {error}", path.display())))?;
        self.needed.insert(path.clone());
        Ok(path)
    }

    fn file(&mut self, node: Node) -> Result<PathBuf> {
        let path = self.existing(node)?;
        if !path.is_file() {
            return Err(node.mistake(format!("{} is not a file", path.display())));
        }
        fs::File::open(&path)
            .map_err(|error| node.mistake(format!("cannot read {}: {error}", path.display())))?;
        Ok(path)
    }

    pub fn staff_files(&mut self, nodes: &[Node]) -> Result<Vec<StaffFile>> {
        let read = |&node: &Node| {
            let source = Source::from_path(self.file(node)?)
                .map_err(|error| node.mistake(error.to_string()))?;
            let name = source.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Ok(StaffFile { name, bytes: source.bytes.to_vec() })
        };
        nodes.iter().map(read).collect()
    }

    /// A command, as a list of words or as one line. The words that are files beside the spec go along with it.
    pub fn command(&mut self, node: Node) -> Result<Vec<String>> {
        let words = match node.string() {
            Ok(line) => shlex::split(line).ok_or_else(|| node.mistake("a quote is not closed"))?,
            Err(_) => node
                .list()
                .into_iter()
                .map(|word| Ok(word.string()?.into()))
                .collect::<Result<_>>()?,
        };
        let words: Vec<_> = words.iter().map(|word| self.with_stem(word)).collect();
        if words.is_empty() {
            return Err(node.mistake("the command is empty"));
        }
        self.fixed.extend(
            words.iter().map(PathBuf::from).filter(|path| path.is_absolute() && path.is_file()),
        );
        for word in words.iter().filter(|word| Path::new(word).is_relative()) {
            let path = self.folder.join(word);
            if path.is_file() {
                self.needed.insert(path);
            } else if word.starts_with("./") || word.ends_with(".py") || word.ends_with(".sh") {
                return Err(node.mistake(format!("there is no file {}", path.display())));
            }
        }
        Ok(words)
    }

    /// What the `*` of a pattern stands for in each path that matches, with numbers in numeric order.
    pub fn stems(&self, node: Node) -> Result<Vec<String>> {
        let pattern = node.string()?.replace('\\', "/");
        let Some((before, after)) =
            pattern.split_once('*').filter(|(_, after)| !after.contains('*'))
        else {
            return Err(node.mistake("`each` must have exactly one `*`"));
        };
        let (folder, prefix) = before.split_at(before.rfind('/').map_or(0, |slash| slash + 1));
        let suffix = after.split('/').next().unwrap_or_default();
        let folder = self.folder.join(folder);
        let entries = fs::read_dir(&folder)
            .map_err(|error| node.mistake(format!("cannot read {}: {error}", folder.display())))?;
        let mut stems: Vec<String> = (entries.flatten())
            .filter_map(|entry| {
                entry.file_name().into_string().ok().filter(|name| !name.starts_with('.'))
            })
            .filter_map(|name| Some(name.strip_prefix(prefix)?.strip_suffix(suffix)?.into()))
            .filter(|stem| self.folder.join(format!("{before}{stem}{after}")).exists())
            .collect();
        stems.sort_by_cached_key(|stem| {
            (
                stem.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned(),
                stem.len(),
                stem.clone(),
            )
        });
        if stems.is_empty() { Err(node.mistake("no file matches this pattern")) } else { Ok(stems) }
    }

    /// A new place for something that the reference solution will give.
    pub fn answer(&mut self, node: Node) -> Result<PathBuf> {
        let missing = || {
            node.mistake(
                "the spec names no reference solution; put `reference = \"FILE\"` at its top",
            )
        };
        self.answers += 1;
        Ok(self.answer_folder.as_ref().ok_or_else(missing)?.join(self.answers.to_string()))
    }

    /// A string, or `{ file = "..." }`.
    pub fn input(&mut self, node: Node, from_file: FromFile) -> Result<Text> {
        if let Ok(text) = node.string() {
            return Ok(Text::Inline(text.into()));
        }
        Ok(from_file(self.file(only_entry(node, &["file"])?)?))
    }

    pub fn wanted(&mut self, node: Node, from_file: FromFile) -> Result<Vec<Wanted>> {
        node.list().into_iter().map(|node| self.one_wanted(node, from_file)).collect()
    }

    fn one_wanted(&mut self, node: Node, from_file: FromFile) -> Result<Wanted> {
        if let Ok(text) = node.string() {
            return Ok(Wanted::Equal(Text::Inline(text.into())));
        }
        let entry = only_entry(node, &["file", "reference", "starts_with", "contains", "matches"])?;
        Ok(match entry.key {
            "file" => Wanted::Equal(from_file(self.file(entry)?)),
            "starts_with" => Wanted::StartsWith(entry.string()?.into()),
            "contains" => Wanted::Contains(entry.string()?.into()),
            "matches" => {
                output::compile(entry.string()?, false)
                    .map_err(|why| entry.mistake(format!("bad pattern: {why}")))?;
                Wanted::Matches(entry.string()?.into())
            }
            _ if entry.boolean()? => Wanted::Equal(Text::Answer(self.answer(entry)?)),
            _ => return Err(entry.mistake("`reference` can only be true")),
        })
    }
}

fn only_entry<'a>(node: Node<'a>, keys: &[&str]) -> Result<Node<'a>> {
    let choices = keys.join(", ");
    node.entries().map_err(|_| node.must_be("a string, or a table such as { file = \"PATH\" }"))?;
    match node.table(&[keys])?.0[..] {
        [entry] => Ok(entry),
        _ => Err(node.mistake(format!("give exactly one of {choices}"))),
    }
}
