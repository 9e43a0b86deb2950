//! Files as people save them, directories, and what `.include` may read.

use crate::support::{assert_mentions, built, data_bytes, refused, text_words, words};
use mipsjit::assembler::{Assembly, Diagnostics, Includes, Options, assemble, read_sources};
use std::fs;
use tempfile::TempDir;

const CLEAN: &str = ".data\nx: .word 1\n.text\nlw $t0, x # load\nsyscall\n";

fn directory(files: &[(&str, &str)]) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = directory.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    directory
}

fn assemble_file(
    directory: &TempDir,
    name: &str,
    includes: Includes,
) -> Result<Assembly, Diagnostics> {
    let sources = read_sources(&[directory.path().join(name)]).unwrap();
    assemble(&sources, &Options { includes, ..Options::default() })
}

#[test]
fn every_way_of_saving_gives_the_same_program() {
    let marked = format!("\u{feff}{CLEAN}");
    for saved in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace(' ', "\u{a0}").into(),
        CLEAN.replace(' ', "\u{3000}\u{200b}").into(),
        CLEAN.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
        CLEAN.to_uppercase().into(),
        [CLEAN.as_bytes(), b"# \xd6\xd0\xce\xc4 caf\xe9\n\x1a"].concat(),
    ] {
        assert_eq!(words(&saved), words(CLEAN), "{saved:?}");
    }
}

#[test]
fn strings_keep_the_bytes_of_the_file() {
    assert_eq!(
        data_bytes(&built(b".data\n.ascii \"\xe9\xd6\xd0\xa0\"").program),
        b"\xe9\xd6\xd0\xa0"
    );
}

#[test]
fn what_is_not_text_is_named() {
    assert_mentions(&refused(b"\x7fELF\x02\x01\x01\0"), "binary file");
    assert_mentions(&refused(b"n\0o\0p\0"), "UTF-16");
    assert_mentions(&refused("{\\rtf1 nop}"), "formatted document");
}

#[test]
fn a_directory_gives_main_first_and_no_included_file() {
    let directory = directory(&[
        ("b.s", "nop"),
        ("a.ASM", "# main:\nnop"),
        ("z.asm", ".include \"./macros.asm\"\nmain: nop"),
        ("macros.asm", ""),
        ("._a.asm", "\0"),
        ("notes.txt", "text"),
    ]);
    let sources = read_sources(&[directory.path()]).unwrap();
    let names: Vec<_> = sources.iter().map(|source| source.path.file_name().unwrap()).collect();
    assert_eq!(names, ["z.asm", "a.ASM", "b.s"]);
}

#[test]
fn includes_are_relative_and_forgive_windows_habits() {
    let directory = directory(&[
        ("main", ".include \"lib\\First.ASM\"\n.include \"lib/second.asm\""),
        ("lib/first.asm", ".include \"second.asm\""),
        ("lib/second.asm", "syscall"),
    ]);
    for includes in [Includes::Anywhere, Includes::Within(directory.path().into())] {
        let assembly = assemble_file(&directory, "main", includes).unwrap();
        assert_eq!(text_words(&assembly.program), words("syscall"));
        assert_mentions(&assembly.warnings, "including a file twice");
    }
}

#[test]
fn a_file_cannot_include_itself_or_a_directory() {
    let directory = directory(&[
        ("a", ".include \"d/b\""),
        ("d/b", ".include \"../a\""),
        ("c", ".include \"d\""),
    ]);
    assert_mentions(
        &assemble_file(&directory, "a", Includes::Anywhere).unwrap_err(),
        "includes itself",
    );
    assert_mentions(
        &assemble_file(&directory, "c", Includes::Anywhere).unwrap_err(),
        "not a regular file",
    );
}

#[cfg(unix)]
#[test]
fn confined_includes_cannot_leave_by_path_or_link_or_wait_on_a_pipe() {
    let directory = directory(&[("secret.asm", "nop"), ("in/main.asm", "")]);
    let (secret, inside) = (directory.path().join("secret.asm"), directory.path().join("in"));
    std::os::unix::fs::symlink(&secret, inside.join("link.asm")).unwrap();
    assert!(
        std::process::Command::new("mkfifo").arg(inside.join("pipe")).status().unwrap().success()
    );
    let include = |path: &str, includes| {
        fs::write(inside.join("main.asm"), format!(".include \"{path}\"")).unwrap();
        assemble_file(&directory, "in/main.asm", includes)
    };
    for path in ["../secret.asm", secret.to_str().unwrap(), "link.asm", "LINK.asm"] {
        assert!(include(path, Includes::Anywhere).is_ok());
        assert_mentions(&include(path, Includes::Within(inside.clone())).unwrap_err(), "outside");
    }
    for includes in [Includes::Anywhere, Includes::Within(inside.clone())] {
        assert_mentions(&include("pipe", includes).unwrap_err(), "not a regular file");
    }
}
