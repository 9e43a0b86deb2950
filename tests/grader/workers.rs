//! Workers that die or hang. A checker is the worker's child, which lets it end just that one.

use super::*;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::sync::mpsc;
use std::time::Duration;

/// The checker runs this for the student who prints 1.
fn grade_when_the_checker_does(action: &str, options: &[&str]) -> Vec<Value> {
    let course = Course::new("test = [{ name = 'before' }, { name = 'during', checker = 'sh check.sh' }, { name = 'after' }]")
        .file("check.sh", format!("[ $(cat \"$2\") = 1 ] || exit 0\n{action}"))
        .file("one.asm", "li $a0, 1\nli $v0, 1\nsyscall\n")
        .file("two.asm", "li $a0, 2\nli $v0, 1\nsyscall\n");
    course.grade(&[&["two.asm", "one.asm", "two.asm", "-j1"], options].concat())
}

fn scores(grades: &[Value]) -> Vec<Option<f64>> {
    grades.iter().map(|grade| grade["score"].as_f64()).collect()
}

#[test]
fn a_worker_killed_once_costs_nothing() {
    let grades =
        grade_when_the_checker_does("[ -e killed ] || { touch killed; kill -9 $PPID; }", &[]);
    assert_eq!(scores(&grades), [Some(3.0); 3]);
}

#[test]
fn a_worker_that_always_dies_costs_one_submission_and_gives_no_zero() {
    let grades = grade_when_the_checker_does("kill -9 $PPID", &[]);
    assert_eq!(scores(&grades), [Some(3.0), None, Some(3.0)]);
    assert_verdict(&grades[1]["tests"][0], "passed", "");
    assert_verdict(&grades[1]["tests"][1], "grader_error", "no fault of the student");
}

#[test]
fn a_hung_worker_is_given_up() {
    let grades = grade_when_the_checker_does("kill -STOP $PPID", &["--timeout", "3"]);
    assert_eq!(scores(&grades), [Some(3.0), None, Some(3.0)]);
    assert_verdict(&grades[1]["tests"][1], "grader_error", "no answer");
}

/// Runs a line of `sh`, in which `$0` is mipsjit.
fn shell(course: &Course, line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", line, env!("CARGO_BIN_EXE_mipsjit")]).current_dir(&course.0);
    command
}

#[test]
fn workers_and_checkers_die_with_the_grader_and_leave_nothing() {
    let spec = "test = [{ name = 'started', checker = 'sh check.sh' }, { name = 'long', call = 'spin', limits.steps = 1_000_000_000_000 }]";
    // Each holds the pipe `alive` open for as long as it lives: a worker has it as standard error.
    for checker in ["echo ready > alive", "exec > alive; echo ready; sleep 600"] {
        let course = Course::new(spec)
            .file("check.sh", checker)
            .file("a.asm", "li $v0, 10\nsyscall\nspin: j spin\n")
            .file("tmp/keep", "");
        assert!(shell(&course, "mkfifo alive").status().unwrap().success());
        let line = r#"TMPDIR=$PWD/tmp exec "$0" grade spec.toml a.asm 2> alive"#;
        let mut grader = shell(&course, line).spawn().unwrap();
        let mut alive = BufReader::new(fs::File::open(course.path("alive")).unwrap());
        let mut said = String::new();
        alive.read_line(&mut said).unwrap();
        assert_eq!(said, "ready\n");

        let scratch = course.path("tmp").read_dir().unwrap().map(|entry| entry.unwrap().path());
        let scratch: Vec<_> = scratch.filter(|path| path.is_dir()).collect();
        assert_eq!(scratch[0].metadata().unwrap().mode() & 0o077, 0);
        grader.kill().unwrap();
        grader.wait().unwrap();

        let (sender, ended) = mpsc::channel();
        std::thread::spawn(move || sender.send(alive.read_line(&mut said).unwrap()));
        assert_eq!(ended.recv_timeout(Duration::from_secs(60)), Ok(0), "{checker}");
        assert!(!scratch[0].exists());
    }
}

/// A class of 40, and a test long enough to be translated.
fn large_class(more_keys: &str) -> Course {
    let program = "double: li $t0, 200000\nspin: addi $t0, $t0, -1\nbnez $t0, spin
        add $v0, $a0, $a0\njr $ra\n";
    let course = Course::new(&format!("{DOUBLE_SPEC}{more_keys}"));
    (0..40).fold(course, |course, number| course.file(&format!("class/{number}.asm"), program))
}

#[track_caller]
fn assert_all_pass(command: &mut Command) {
    let output = command.output().unwrap();
    let summary = String::from_utf8_lossy(&output.stdout);
    assert!(
        summary.contains("40 with every test passed") && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn a_class_is_graded_with_few_open_files() {
    let line = r#"ulimit -n 24; exec "$0" grade spec.toml class/* -j40"#;
    assert_all_pass(&mut shell(&large_class(""), line));
}

#[cfg(target_os = "linux")]
#[test]
fn a_class_is_graded_in_2_gib_of_address_space() {
    let course = large_class("");
    for options in ["-j40", "-j2 --engine native", "-j2 --engine interp"] {
        let line = format!(r#"ulimit -v 2097152; exec "$0" grade spec.toml class/* {options}"#);
        assert_all_pass(&mut shell(&course, &line));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_class_is_graded_with_few_processes() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;

    let is_root = Path::new("/proc/self").metadata().unwrap().uid() == 0;
    // The limit counts all of a user's processes, so only a user with no others has any to spare.
    let limits: &[u64] = if is_root { &[1, 2, 3, 4, 5, 9, 24] } else { &[1] };
    let program = Course::new("");
    assert!(shell(&program, r#"cp "$0" .; chmod a+rx . mipsjit"#).status().unwrap().success());
    for &limit in limits {
        let course = large_class(if limit == 1 { "" } else { "checker = 'true'" });
        fs::set_permissions(course.path(""), PermissionsExt::from_mode(0o755)).unwrap();
        let mut command = Command::new(program.path("mipsjit"));
        command.args(["grade", "spec.toml", "class/*", "-j16"]).current_dir(&course.0);
        if is_root {
            // No limit binds root.
            command.uid(40_000 + std::process::id() % 20_000);
        }
        let limit = libc::rlimit { rlim_cur: limit, rlim_max: limit };
        // SAFETY: `setrlimit` may be called between fork and exec, and only reads `limit`.
        unsafe {
            command.pre_exec(move || match libc::setrlimit(libc::RLIMIT_NPROC, &limit) {
                0 => Ok(()),
                _ => Err(std::io::Error::last_os_error()),
            })
        };
        assert_all_pass(&mut command);
    }
}
