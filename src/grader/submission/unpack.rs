//! Reads a file, folder or zip into memory. Nothing is extracted to disk and no link is followed.

use crate::assembler::{Source, is_assembly_file};
use crate::grader::recognize::{OPENING_BYTES, is_report};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;
use walkdir::WalkDir;

/// Files and folders in one submission.
const MAX_ENTRIES: usize = 10_000;
/// Bytes of assembly in one submission, and again of other files.
const MAX_BYTES: u64 = 16 << 20;
/// A larger file that is not assembly is no include file either, and is passed over.
const MAX_OTHER_FILE: u64 = 1 << 20;
const MAX_ZIP_BYTES: u64 = 256 << 20;

#[derive(Default)]
pub struct Contents {
    /// Sorted, by paths that have `/` between their parts.
    pub files: Vec<Source>,
    /// What might have held the student's work, each with the reason why it was not read.
    pub passed_over: Vec<String>,
}

pub struct Unpacker<'a> {
    /// Whether the spec asks for the file at this path.
    is_wanted: &'a dyn Fn(&str) -> bool,
    /// The canonical paths of the staff's files and folders, which may lie in the submission's folder.
    withheld: &'a BTreeSet<OsString>,
    contents: Contents,
    entries: usize,
    assembly_bytes: u64,
    other_bytes: u64,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

fn too_large(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, message)
}

/// What archivers, editors and version control leave behind.
fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

/// An earlier report has the answers to hidden tests, and an autograder has the whole spec.
fn is_graders_output(path: &Path) -> io::Result<bool> {
    if is_assembly_file(path) {
        return Ok(false);
    }
    let mut beginning = Vec::new();
    File::open(path)?.take(OPENING_BYTES).read_to_end(&mut beginning)?;
    Ok(is_report(&beginning))
}

impl<'a> Unpacker<'a> {
    pub fn unpack(
        path: &Path,
        is_wanted: &'a dyn Fn(&str) -> bool,
        withheld: &'a BTreeSet<OsString>,
    ) -> io::Result<Contents> {
        let mut unpacker = Self {
            is_wanted,
            withheld,
            contents: Contents::default(),
            entries: 0,
            assembly_bytes: 0,
            other_bytes: 0,
        };
        let kind = path.metadata()?;
        if kind.is_dir() {
            unpacker.folder(&path.canonicalize()?)?;
        } else if !kind.is_file() {
            return Err(io::Error::other("it is no file, folder or zip"));
        } else if is_zip(path) {
            unpacker.zip(path, "")?;
        } else {
            unpacker.assembly(
                &path.file_name().unwrap_or_default().to_string_lossy(),
                File::open(path)?,
            )?;
        }
        unpacker.contents.files.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(unpacker.contents)
    }

    /// No link is followed, so the path of each entry is canonical if `folder` is.
    fn folder(&mut self, folder: &Path) -> io::Result<()> {
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let mut walk = walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()));
        while let Some(entry) = walk.next() {
            let entry = entry?;
            self.count(1)?;
            let parts: Vec<_> = entry
                .path()
                .strip_prefix(folder)
                .unwrap_or(entry.path())
                .iter()
                .map(|part| part.to_string_lossy())
                .collect();
            let name = parts.join("/");
            if self.withheld.contains(entry.path().as_os_str()) {
                if entry.file_type().is_dir() {
                    walk.skip_current_dir();
                }
                // Students may read the notes, and the names of test cases are not for them.
                if (self.is_wanted)(&name) {
                    self.pass_over(&name, "one of the spec's own files");
                }
            } else if entry.path_is_symlink() {
                self.pass_over(&name, "a symbolic link");
            } else if !entry.file_type().is_file() || is_graders_output(entry.path())? {
                continue;
            } else if is_zip(entry.path()) {
                // A broken zip matters only if it held the files that are wanted, and then they are missed.
                match self.zip(entry.path(), &format!("{name}/")) {
                    Err(error) if error.kind() == io::ErrorKind::FileTooLarge => return Err(error),
                    Err(error) => self.pass_over(&name, error),
                    Ok(()) => {}
                }
            } else {
                self.file(&name, entry.metadata()?.len(), File::open(entry.path())?)?;
            }
        }
        Ok(())
    }

    fn zip(&mut self, path: &Path, prefix: &str) -> io::Result<()> {
        if path.metadata()?.len() > MAX_ZIP_BYTES {
            return Err(too_large(format!("the zip is larger than {} MiB", MAX_ZIP_BYTES >> 20)));
        }
        let mut archive = zip::ZipArchive::new(BufReader::new(File::open(path)?))?;
        self.count(archive.len())?;
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            let Some(name) = entry.enclosed_name().filter(|_| !entry.is_symlink()) else {
                self.pass_over(&format!("{prefix}{}", entry.name()?), "a link, or outside the zip");
                continue;
            };
            if !entry.is_file() {
                continue;
            }
            let (name, size) = (name.to_string_lossy().replace('\\', "/"), entry.size());
            drop(entry);
            let name = format!("{prefix}{}", name.trim_start_matches("./"));
            if !name.split('/').any(is_litter) && (self.is_assembly(&name) || self.has_room(size)) {
                self.file(&name, size, archive.by_index(index)?)?;
            }
        }
        Ok(())
    }

    fn pass_over(&mut self, name: &str, why: impl std::fmt::Display) {
        self.contents.passed_over.push(format!("{name:.100} ({why})"));
    }

    fn count(&mut self, entries: usize) -> io::Result<()> {
        self.entries += entries;
        if self.entries > MAX_ENTRIES {
            Err(too_large(format!("it has more than {MAX_ENTRIES} files")))
        } else {
            Ok(())
        }
    }

    fn is_assembly(&self, name: &str) -> bool {
        is_assembly_file(Path::new(name)) || (self.is_wanted)(name)
    }

    fn has_room(&self, size: u64) -> bool {
        size <= MAX_OTHER_FILE && self.other_bytes + size <= MAX_BYTES
    }

    fn file(&mut self, name: &str, size: u64, reader: impl Read) -> io::Result<()> {
        if self.is_assembly(name) {
            self.assembly(name, reader)?;
        } else if self.has_room(size) {
            self.other_bytes += self.add(name, reader.take(size))?;
        }
        Ok(())
    }

    /// Counts the bytes that are read, because a zip can lie about sizes.
    fn assembly(&mut self, name: &str, reader: impl Read) -> io::Result<()> {
        self.assembly_bytes +=
            self.add(name, reader.take((MAX_BYTES + 1).saturating_sub(self.assembly_bytes)))?;
        if self.assembly_bytes > MAX_BYTES {
            return Err(too_large(format!("it has more than {} MiB of assembly", MAX_BYTES >> 20)));
        }
        Ok(())
    }

    fn add(&mut self, name: &str, mut reader: impl Read) -> io::Result<u64> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes)?;
        self.contents.files.push(Source::from_bytes(name, &bytes));
        Ok(bytes.len() as u64)
    }
}
