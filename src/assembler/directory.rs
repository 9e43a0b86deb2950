//! Finds the source files that a list of paths means, and puts a directory's in order.

use super::limits;
use super::source::{Source, SourceError};
use super::text::directive::Directive;
use super::text::includes::{beside, normalize, written_path};
use super::text::lexer::Lexer;
use super::text::names::Names;
use super::text::token::{Kind, Token, label_tokens};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Whether a file's name says that it holds assembly. Hidden files never do.
pub fn is_assembly_file(path: &Path) -> bool {
    let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let has_extension = |known| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known));
    !hidden && ["asm", "s", "mips", "spim"].into_iter().any(has_extension)
}

/// Reads files and directories in the order given. See [`arrange`] for a directory's files.
pub fn read_sources(paths: &[impl AsRef<Path>]) -> Result<Vec<Source>, SourceError> {
    let mut sources = Vec::new();
    for path in paths.iter().map(AsRef::as_ref) {
        if path.is_dir() {
            sources.extend(arrange(read_directory(path)?));
        } else {
            sources.push(Source::from_path(path)?);
        }
    }
    Ok(sources)
}

fn read_directory(directory: &Path) -> Result<Vec<Source>, SourceError> {
    let failure = |cause| SourceError { path: directory.into(), cause };
    let (mut sources, mut size) = (Vec::new(), 0);
    for entry in fs::read_dir(directory).map_err(failure)? {
        let path = entry.map_err(failure)?.path();
        if is_assembly_file(&path) && path.is_file() && size <= limits::SOURCE_BYTES {
            let source = Source::from_path(path)?;
            size += source.bytes.len();
            sources.push(source);
        }
    }
    if sources.is_empty() {
        return Err(failure(io::Error::other("it has no .asm, .s, .mips or .spim file")));
    }
    Ok(sources)
}

/// Makes one program of a directory's files: the one with `main` first, the rest by name, and
/// none that another one includes.
pub fn arrange(sources: Vec<Source>) -> Vec<Source> {
    if sources.len() < 2 {
        return sources;
    }
    let mut files: Vec<_> =
        sources.into_iter().map(|source| (Outline::of(&source), source)).collect();
    let paths: HashSet<_> = files.iter().map(|(_, source)| normalize(&source.path)).collect();
    let by_case: HashMap<_, _> = (files.iter())
        .map(|(_, source)| normalize(&source.path))
        .map(|path| (path.as_os_str().to_ascii_lowercase(), path))
        .collect();
    // `.include` forgives the wrong letter case, so such a file is included too.
    for path in files.iter_mut().flat_map(|(outline, _)| &mut outline.includes) {
        if let Some(meant) =
            by_case.get(&path.as_os_str().to_ascii_lowercase()).filter(|_| !paths.contains(path))
        {
            path.clone_from(meant);
        }
    }
    let included: HashSet<_> =
        files.iter().flat_map(|(outline, _)| outline.includes.clone()).collect();
    let with_main: HashSet<_> = files
        .iter()
        .filter(|(outline, _)| outline.has_main)
        .map(|(_, source)| normalize(&source.path))
        .collect();
    let is_root = |(_, source): &(Outline, Source)| !included.contains(&normalize(&source.path));
    // Files that only include each other stay, so that the error can say so.
    if files.iter().any(is_root) {
        files.retain(is_root);
    }
    files.sort_by_cached_key(|(outline, source)| {
        let has_main =
            outline.has_main || outline.includes.iter().any(|path| with_main.contains(path));
        (!has_main, !(has_main && outline.exports_main), source.path.clone())
    });
    files.into_iter().map(|(_, source)| source).collect()
}

/// What a file says about its place in a program.
#[derive(Default)]
struct Outline {
    has_main: bool,
    exports_main: bool,
    includes: Vec<PathBuf>,
}

impl Outline {
    fn of(source: &Source) -> Self {
        let (mut outline, mut names, mut tokens) = (Self::default(), Names::default(), Vec::new());
        let main = Some(names.intern("main"));
        let names_main = |tokens: &[Token]| tokens.iter().any(|token| token.name() == main);
        let mut lexer = Lexer::new(&source.bytes, 0, false);
        while names.all().len() <= limits::NAMES && lexer.read_line(&mut names, &mut tokens) {
            let (labels, rest) = tokens.split_at(label_tokens(&tokens));
            outline.has_main |= names_main(labels);
            let [first, second, ..] = rest else { continue };
            match (names.directive(first), second.kind) {
                (Some(Directive::Globl), _) => outline.exports_main |= names_main(rest),
                (Some(Directive::Include), Kind::Text { content, .. })
                    if outline.includes.len() < limits::INCLUDES =>
                {
                    let written = written_path(&source.bytes[content.range()]);
                    outline.includes.push(normalize(&beside(&source.path, &written)));
                }
                _ => {}
            }
        }
        outline.includes.retain(|path| *path != normalize(&source.path));
        outline
    }
}
