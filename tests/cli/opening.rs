//! The files that a program may open, and what is said when it cannot.

use super::ways::{Front, every_way, program};
use super::{Scratch, finish};

/// Opens a file and prints the descriptor; if there is one, writes `new` to it.
fn opening(name: &str, flags: u32) -> String {
    format!(
        ".data\nname: .asciiz {name:?}\ntext: .ascii \"new\"\n.text\n\
         la $a0, name\nli $a1, {flags}\nli $v0, 13\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\n\
         la $a1, text\nli $a2, 3\nli $v0, 15\nsyscall\n"
    )
}

#[test]
fn spims_flags_fail_as_in_mars_and_are_named_once() {
    let scratch = Scratch::with_built(&program("open_flags.s"));
    for way in every_way() {
        let finished = finish(&mut scratch.command_in(way));
        finished.says(0, &["\"made.txt\"", "0x41 in $a1 are SPIM's flags", "use 1 to write"]);
        assert_eq!((finished.stdout.trim(), finished.stderr.lines().count()), ("-1", 1), "{way:?}");
    }
    assert!(!scratch.path("made.txt").exists());
    assert_eq!(scratch.run("mars nc me a.asm").stderr, "\n");
}

#[test]
fn a_failed_open_says_why() {
    let cases = [
        ("beside.txt", 0, "not there but in \"lab\""),
        ("missing.txt", 0, "there is no such file\n"),
        ("here.txt\n", 0, "ends with a line break"),
        ("nowhere/out.txt", 1, "its directory does not exist"),
        ("lab", 0, "it is a directory"),
        ("", 0, "the name is empty"),
        ("STDOUT", 1, "it is open already"),
        ("here.txt", 2, "both reading and writing"),
        ("here.txt", 0x441, "use 9 to append"),
        ("here.txt", 4, "use 0 to read, 1 to write or 9 to append"),
    ];
    for (name, flags, reason) in cases {
        let scratch = Scratch::on("auto").file("here.txt", "").file("lab/beside.txt", "");
        let finished = scratch.file("lab/a.asm", opening(name, flags)).run("lab/a.asm");
        finished.says(0, &["could not open", reason]);
        assert_eq!(finished.stdout, "-1");
    }
}

#[test]
fn a_loop_of_failures_does_not_flood() {
    let same = format!("again: nop\n{}j again", opening("missing", 0));
    let changing = same.replace("j again", "lb $t0, name\naddi $t0, $t0, 1\nsb $t0, name\nj again");
    for (text, notices) in [(same, 1), (changing, 20)] {
        let finished = Scratch::with(&text).run("a.asm --max-steps 5000");
        assert_eq!(finished.stderr.matches("mipsjit: the program").count(), notices);
    }
}

#[test]
fn a_program_cannot_change_its_source() {
    let text = opening("./a.asm", 1);
    let scratch = Scratch::with_built(&text);
    for way in every_way() {
        finish(&mut scratch.command_in(way)).says(0, &["one of the program's sources"]);
        assert_eq!(scratch.read("a.asm"), text);
    }
    let linked = Scratch::with(&format!(".include \"part.inc\"\n{}", opening("link", 9)));
    let linked = linked.file("part.inc", "nop\n");
    std::fs::hard_link(linked.path("part.inc"), linked.path("link")).unwrap();
    linked.run("a.asm --allow-dir .").says(0, &["one of the program's sources"]);
    assert_eq!(linked.read("part.inc"), "nop\n");
}

#[test]
fn a_program_cannot_write_the_commands_own_files() {
    for line in ["--report out", "--trace-file out", "--flame-graph out"] {
        let scratch = Scratch::with(&opening("out", 1));
        scratch.run(&format!("a.asm {line}")).says(0, &["in use by this command"]);
    }
    let scratch = Scratch::with(&opening("out", 1));
    scratch.run("mars nc dump .text HexText out a.asm").says(0, &["in use by this command"]);
    scratch.file("out", "run\n").run("a.asm -x out").says(0, &["in use by this command"]);
}

#[test]
fn a_program_may_replace_its_own_output_whatever_the_name() {
    for name in ["out.txt", "generated.s", "lab/out.txt"] {
        let scratch = Scratch::with(&opening(name, 1)).file(name, "old text");
        scratch.run("a.asm").is(0, "3", "");
        assert_eq!(scratch.read(name), "new");
    }
}

#[test]
fn hidden_files_are_closed_until_their_directory_is_named() {
    for (name, flags) in [(".profile", 9), (".keys/secret", 0), (".new", 1)] {
        let scratch = Scratch::with(&opening(name, flags));
        let scratch = scratch.file(".profile", "old").file(".keys/secret", "");
        scratch.run("a.asm").says(0, &["hidden", "--allow-dir"]);
        assert!(scratch.read(".profile") == "old" && !scratch.path(".new").exists());
        scratch.run("a.asm --allow-dir .").is(0, "3", "");
    }
    let inside = Scratch::on("auto").file(".lab/a.asm", opening(".lab/out", 1));
    inside.run(".lab/a.asm").is(0, "3", "");
    #[cfg(unix)]
    {
        let scratch = Scratch::with(&opening("link", 1));
        std::os::unix::fs::symlink(".new", scratch.path("link")).unwrap();
        scratch.run("a.asm").says(0, &["hidden"]);
    }
}

#[test]
fn the_way_to_allow_a_directory_is_one_that_works() {
    let scratch = Scratch::with_built(&opening(".new", 1));
    for way in every_way() {
        let finished = finish(&mut scratch.command_in(way));
        assert_eq!(finished.stderr.contains("MIPSJIT_OPTIONS"), way.front == Front::Built);
    }
    finish(scratch.program().env("MIPSJIT_OPTIONS", "--allow-dir .")).is(0, "3", "");
}

#[test]
fn bench_gives_both_engines_the_same_files_and_changes_none() {
    let read_back = "li $v0, 16\nsyscall\nla $a0, name\nli $a1, 0\nli $v0, 13\nsyscall\n\
                     move $a0, $v0\nli $a1, 0x10020000\nli $a2, 99\nli $v0, 14\nsyscall";
    let scratch = Scratch::with(&(opening("log", 9) + read_back)).file("log", "old");
    let finished = scratch.run("bench a.asm --json");
    let results: serde_json::Value = serde_json::from_str(&finished.stdout).unwrap();
    assert_eq!((finished.status, &results["v0"]), (0, &6.into()), "{finished:?}");
    assert_eq!(scratch.read("log"), "old");
}
