//! The files that commands write: what is never replaced, and what may be.

use super::*;

const MAIN: &str = ".include \"part.txt\"\n.data\nname: .asciiz \"table.txt\"\n.text
    li $a0, 7\nli $v0, 1\nsyscall\n";
const SPEC: &str = "[[test]]\nname = 'all'\nstdin.file = 'case.txt'\nstdout = '7'\n";

/// Each way to write a file, with `@` for its name.
const RUNS: [&str; 4] = [
    "a.asm --report @ -- given.txt",
    "a.asm --trace-file @ -- given.txt",
    "a.asm --flame-graph @ -- given.txt",
    "mars nc a.asm dump .text HexText @ pa given.txt",
];
const BUILD: &str = "build a.asm -o @";
const GRADES: [&str; 5] = [
    "grade spec.toml ada --json @",
    "grade spec.toml ada --csv @",
    "grade spec.toml ada --html @",
    "grade spec.toml ada --junit @",
    "grade spec.toml ada --gradescope @",
];
const PACK: &str = "grade spec.toml --bundle code --gradescope-zip @";

fn every_command() -> impl Iterator<Item = &'static str> {
    RUNS.into_iter().chain([BUILD, PACK]).chain(GRADES)
}

fn course() -> Scratch {
    Scratch::with(MAIN)
        .file("part.txt", "nop\n")
        .file("table.txt", "1 2 3\n")
        .file("given.txt", "4 5 6\n")
        .file("stdin", "7 8 9\n")
        .file("other.asm", "nop\n")
        .file("homework.txt", "# mine\r\nmain:\tli $v0, 10\r\n")
        .file("prog.c", "int main;")
        .file("bob.zip", "PK")
        .file("spec.toml", SPEC)
        .file("case.txt", "1\n")
        .file("ada/hw.asm", "li $a0, 7\nli $v0, 1\nsyscall\n")
        .file("ada/notes.txt", "my notes\n")
        .file("code/Cargo.lock", "")
        .file("code/src/grader/mod.rs", "")
}

impl Scratch {
    #[track_caller]
    fn keeps(&self, command: &str, name: &str) {
        let before = self.read(name);
        let line = command.replace('@', name);
        let run = self.run(&line);
        run.says(2, &["cannot write"]);
        assert_eq!((self.read(name), run.stdout), (before, String::new()), "{line}");
    }

    fn names(&self) -> Vec<PathBuf> {
        let entries = walkdir::WalkDir::new(self.path("")).sort_by_file_name();
        entries.into_iter().map(|entry| entry.unwrap().into_path()).collect()
    }
}

#[test]
fn no_command_replaces_its_input_a_source_or_a_submission() {
    let scratch = course();
    let names = scratch.names();
    for command in every_command() {
        for name in
            ["stdin", "ada/../a.asm", "other.asm", "homework.txt", "prog.c", "bob.zip", "spec.toml"]
        {
            scratch.keeps(command, name);
        }
    }
    for command in RUNS {
        for name in ["part.txt", "table.txt", "given.txt"] {
            scratch.keeps(command, name);
        }
    }
    scratch.keeps(BUILD, "part.txt");
    scratch.keeps(PACK, "case.txt");
    for command in GRADES {
        scratch.keeps(command, "case.txt");
        scratch.keeps(command, "ada/notes.txt");
    }
    assert_eq!(scratch.names(), names);
}

#[test]
fn the_report_of_an_assembly_error_replaces_no_included_file() {
    let scratch = Scratch::with(".include \"gone\"\n.include \"lib/one\"\n")
        .file("lib/one", ".include \"two\"\n")
        .file("lib/two", "nop\n");
    scratch.keeps("a.asm --report @", "lib/two");
    scratch.keeps(". --report @", "lib/two");
}

#[test]
fn earlier_outputs_are_replaced() {
    let scratch = course();
    let calls = "a.asm --trace-calls --trace-file @";
    for (index, command) in every_command().chain([calls]).enumerate() {
        let name = if command == PACK { "out.zip".into() } else { format!("ada/{index}.out") };
        for _ in 0..2 {
            scratch.run(&command.replace('@', &name)).says(0, &[]);
        }
        assert!(scratch.path(&name).metadata().unwrap().len() > 0, "{command}");
    }
}

#[test]
fn what_cannot_be_written_is_refused_before_the_run() {
    let scratch = course().file("trace", "earlier");
    for options in [
        "--report gone/r.json",
        "--report ada",
        "--report gone/",
        "--report out --flame-graph ./out",
        "--trace-file trace --report a.asm",
    ] {
        let run = scratch.run(&format!("a.asm {options}"));
        run.says(2, &["cannot write"]);
        assert_eq!(run.stdout, "", "{options}");
    }
    assert_eq!(scratch.read("trace"), "earlier");
}

#[cfg(unix)]
mod unix {
    use super::*;
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn links_are_seen_through() {
        let scratch = course();
        symlink("other.asm", scratch.path("soft")).unwrap();
        fs::hard_link(scratch.path("stdin"), scratch.path("hard")).unwrap();
        for command in every_command() {
            scratch.keeps(command, "soft");
            scratch.keeps(command, "hard");
        }
    }

    #[test]
    fn devices_and_pipes_are_written() {
        let scratch = course();
        for command in every_command() {
            scratch.run(&command.replace('@', "/dev/null")).says(0, &[]);
        }
        assert!(scratch.run("a.asm --report /dev/stdout").stdout.starts_with("7{"));
        let piped = finish(
            &mut scratch.shell(r#"mkfifo pipe; cat pipe & "$0" a.asm -q --report pipe; wait"#),
        );
        assert!(piped.stdout.contains("fell_off_end"), "{piped:?}");
    }

    #[test]
    fn a_report_follows_the_output_in_a_file_that_takes_both() {
        let scratch = course();
        finish(&mut scratch.shell(r#""$0" a.asm --report /dev/stdout > both"#)).says(0, &[]);
        assert!(scratch.read("both").starts_with("7{"));
    }

    #[test]
    fn a_private_report_stays_private() {
        let scratch = course().file("grades.csv", "");
        fs::set_permissions(scratch.path("grades.csv"), PermissionsExt::from_mode(0o600)).unwrap();
        scratch.run("grade spec.toml ada --csv grades.csv").says(0, &[]);
        let mode = scratch.path("grades.csv").metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_command_that_dies_while_it_writes_leaves_nothing_and_keeps_the_earlier_file() {
        let scratch = course().file("out", "earlier");
        let names = scratch.names();
        for command in [BUILD, PACK, GRADES[2]] {
            let line = command.replace('@', "out");
            let run = finish(
                &mut scratch.shell(&format!(r#"ulimit -c 0; ulimit -f 1; exec "$0" {line}"#)),
            );
            assert_ne!(run.status, 0, "{line}");
            assert_eq!((scratch.read("out"), scratch.names()), ("earlier".into(), names.clone()));
        }
    }
}

#[test]
fn a_built_executable_holds_no_comments() {
    let program = "# SECRET\r# SECRET\n.data\n.asciiz \"\\\"#\" # SECRET's\r\n.text
        li $t0, '#' # SECRET\nlb $t0, '#'($zero) # SECRET";
    let scratch = Scratch::with(program);
    scratch.run("build a.asm -o program").says(0, &[]);
    finish(&mut scratch.program()).says(70, &["a.asm:7", "lb $t0, '#'($zero)"]);
    let executable = fs::read(scratch.program().get_program()).unwrap();
    assert_eq!(memchr::memmem::find(&executable, b"# SECRET"), None);
}

#[test]
fn the_command_line_includes_from_any_directory() {
    let scratch =
        Scratch::with("li $a0, 7\nli $v0, 1\nsyscall\n").file("in/b.asm", ".include \"../a.asm\"");
    scratch.run("in/b.asm").is(0, "7", "");
    scratch.run("mars nc in/b.asm").is(0, "7\n", "");
}
