//! Packs a spec, its files and mipsjit itself into a Gradescope autograder.

use super::spec::Spec;
use object::read::elf::ElfFile64;
use object::{Architecture, Endianness, Import, ImportFlags, Object};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;

/// The minor version of glibc 2 in Ubuntu 22.04, Gradescope's default image.
const GRADESCOPE_GLIBC: u32 = 35;

const SETUP_FROM_BINARY: &str = include_str!("gradescope/setup-binary.sh");
const SETUP_FROM_SOURCE: &str = include_str!("gradescope/setup-source.sh");
const RUN: &str = include_str!("gradescope/run_autograder.sh");

/// The mipsjit that Gradescope will run.
pub enum Payload {
    Binary(PathBuf),
    /// A folder of source code, which `setup.sh` builds.
    Source(PathBuf),
}

impl Payload {
    /// A Linux executable, or a folder with mipsjit's source.
    pub fn at(path: &Path) -> io::Result<Self> {
        let problem = if path.is_dir() {
            if path.join("src/grader").is_dir() && path.join("Cargo.lock").is_file() {
                return Ok(Self::Source(path.into()));
            }
            "it is not mipsjit's source folder".into()
        } else {
            match fs::read(path).map(|bytes| unfitness(&bytes)) {
                Ok(None) => return Ok(Self::Binary(path.into())),
                Ok(Some(problem)) => problem,
                Err(error) => error.to_string(),
            }
        };
        Err(io::Error::other(format!("Gradescope cannot use {}: {problem}", path.display())))
    }

    /// This executable if it runs on Gradescope, or else the source that it was built from.
    pub fn own() -> io::Result<Self> {
        Self::at(&std::env::current_exe()?)
            .or_else(|error| Self::at(Path::new(env!("CARGO_MANIFEST_DIR"))).map_err(|_| error))
    }
}

/// Why an executable would not start on Gradescope's image.
fn unfitness(executable: &[u8]) -> Option<String> {
    let elf = ElfFile64::<Endianness>::parse(executable).ok();
    let Some(elf) = elf.filter(|elf| elf.architecture() == Architecture::X86_64) else {
        return Some("it is not a program for x86-64 Linux".into());
    };
    let needed = elf.imports().ok()?.flatten().filter_map(|import| glibc_minor(&import)).max()?;
    (needed > GRADESCOPE_GLIBC)
        .then(|| format!("it needs glibc 2.{needed}, and Ubuntu 22.04 has 2.{GRADESCOPE_GLIBC}"))
}

/// 34 for a symbol of version `GLIBC_2.34`, and 2 for `GLIBC_2.2.5`.
fn glibc_minor(import: &Import) -> Option<u32> {
    let ImportFlags::Elf { version: Some(version), .. } = import.flags() else { return None };
    str::from_utf8(version).ok()?.strip_prefix("GLIBC_2.")?.split('.').next()?.parse().ok()
}

pub fn write(spec: &Spec, payload: &Payload, out: &mut dyn Write) -> io::Result<()> {
    let needs = spec.portable_paths().map(|path| plain(path)).collect::<io::Result<Vec<_>>>()?;
    let spec_path = plain(&spec.path)?;
    let holds_all = |folder: &&Path| needs.iter().all(|path| path.starts_with(folder));
    let root = spec_path
        .ancestors()
        .skip(1)
        .find(holds_all)
        .ok_or_else(|| io::Error::other("the spec's files are on several drives"))?;
    let mut files = BTreeMap::new();
    needs.iter().try_for_each(|path| gather(path, root, "spec", &mut files))?;
    let setup = match payload {
        Payload::Binary(path) => {
            files.insert("mipsjit".into(), path.clone());
            SETUP_FROM_BINARY
        }
        Payload::Source(folder) => {
            gather(folder, folder, "mipsjit-source", &mut files).map(|()| SETUP_FROM_SOURCE)?
        }
    };
    let spec_name = entry_name("spec", &spec_path, root);
    let spec_name = shlex::try_quote(&spec_name).map_err(io::Error::other)?;

    let mut zip = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    // Windows has no execute bit to copy, and any of the spec's files may be a checker.
    let options = SimpleFileOptions::default().unix_permissions(0o755);
    for (name, script) in [("setup.sh", setup), ("run_autograder", RUN)] {
        zip.start_file(name, options)?;
        let script =
            script.replace("@SPEC@", &spec_name).replace("@RUST@", env!("CARGO_PKG_RUST_VERSION"));
        zip.write_all(script.replace("\r\n", "\n").as_bytes())?;
    }
    for (name, path) in files {
        zip.start_file(name, options)?;
        io::copy(&mut File::open(path)?, &mut zip)?;
    }
    out.write_all(zip.finish()?.get_ref())
}

/// Adds a file, or all in a folder but what is hidden or built.
fn gather(
    path: &Path,
    root: &Path,
    prefix: &str,
    files: &mut BTreeMap<String, PathBuf>,
) -> io::Result<()> {
    let is_kept = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().as_encoded_bytes();
        entry.depth() == 0 || !(name.starts_with(b".") || (entry.depth() == 1 && name == b"target"))
    };
    for entry in WalkDir::new(path).into_iter().filter_entry(is_kept) {
        let path = entry?.into_path();
        if path.is_file() {
            files.insert(entry_name(prefix, &path, root), path);
        }
    }
    Ok(())
}

fn entry_name(prefix: &str, path: &Path, root: &Path) -> String {
    path.strip_prefix(root)
        .unwrap_or(path)
        .iter()
        .fold(prefix.into(), |name, part| format!("{name}/{}", part.to_string_lossy()))
}

/// Absolute and without `..`. Links are kept, so that files have the names that the spec uses.
fn plain(path: &Path) -> io::Result<PathBuf> {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    Ok(plain)
}

#[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
#[test]
fn only_executables_that_start_on_ubuntu_22_04_are_fit() {
    let own = fs::read(std::env::current_exe().unwrap()).unwrap();
    let needing = |minor: &[u8; 2]| {
        let mut executable = own.clone();
        for at in memchr::memmem::find_iter(&own, b"\0GLIBC_2.") {
            let digits = &mut executable[at + 9..at + 11];
            if digits.iter().all(u8::is_ascii_digit) {
                digits.copy_from_slice(minor);
            }
        }
        executable
    };
    assert_eq!(unfitness(&needing(b"35")), None);
    assert!(unfitness(&needing(b"36")).unwrap().contains("2.36"));
    let mut for_arm = needing(b"35");
    for_arm[18] = 183;
    assert!(unfitness(&for_arm).is_some() && unfitness(b"MZ").is_some());
}
