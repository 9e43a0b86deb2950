//! Inputs made to exhaust the host, given to the command. Each gets its status and a plain message.

use std::process::{Command, Output, Stdio};

const MIPSJIT: &str = env!("CARGO_BIN_EXE_mipsjit");
const ENGINES: [&str; 3] = ["auto", "native", "interp"];

/// Runs a command that is still to be given the source's name.
fn run_on(mut command: Command, source: impl AsRef<[u8]>) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.asm"), source).unwrap();
    command.arg("a.asm").current_dir(&folder).stdin(Stdio::null()).output().unwrap()
}

#[track_caller]
fn assert_says(output: &Output, status: i32, message: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && said.contains(message), "{output:.2000?}");
    assert!(said.len() < 20_000, "{} bytes are no plain message", said.len());
}

#[track_caller]
fn ends(options: &str, source: impl AsRef<[u8]>, status: i32, message: &str) {
    let mut command = Command::new(MIPSJIT);
    command.args(options.split_whitespace());
    assert_says(&run_on(command, source), status, message);
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| line(n) + "\n").collect()
}

#[test]
fn endless_programs_are_stopped() {
    for engine in ENGINES {
        let options = format!("--engine {engine} --max-steps 1000000");
        ends(&options, "spin: j spin", 124, "1,000,000");
        ends(&options, "spin: jal spin", 124, "1,000,000");
        let options = format!("--engine {engine} --stack-size 256K");
        ends(&options, "f: addi $sp, $sp, -4\nsw $ra, ($sp)\njal f", 70, "stack");
        ends(&options, "more: li $a0, 4096\nli $v0, 9\nsyscall\nj more", 70, "heap");
    }
}

#[test]
fn endless_sources_are_refused() {
    let macros = lines(40, |n| format!(".macro m{}\nm{n}\nm{n}\n.end_macro", n + 1));
    ends("", format!(".macro m0\n.end_macro\n{macros}m40"), 65, "past the limit");
    let names = lines(40, |n| format!(".eqv e{} e{n} e{n}", n + 1));
    ends("", format!("{names}.data\n.word e40"), 65, "past the limit");
    ends("", ".include \"a.asm\"\nnop", 65, "itself");
    ends("", ".data\n.word 1:2000000000", 65, "do not fit");
    ends("", format!("li $t0, {}1", "(".repeat(200_000)), 65, "levels in an expression");
}

#[test]
fn a_binary_file_is_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    ends("", (0..100_000).map(|_| rng.u8(..)).collect::<Vec<_>>(), 65, "text");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_not_included() {
    let mut command = Command::new("sh");
    command.args(["-c", "mkfifo pipe && exec \"$0\" \"$1\"", MIPSJIT]);
    assert_says(&run_on(command, ".include \"pipe\""), 65, "regular file");
}

#[test]
fn a_huge_function_still_runs_natively() {
    let body = lines(8000, |n| format!("l{n}: addi $a0, $a0, 1\nbltz $a0, l{}", n / 2));
    let source = format!("{body}addi $a0, $a0, -7993\nli $v0, 17\nsyscall");
    ends("--engine native --stats", source, 7, "native");
}

/// With too little for the stack that was asked for there is advice. With too little for guard
/// regions, or for fast code's own stack, the run goes on in exact code.
#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_address_space_is_explained_or_lived_with() {
    let barely = (mipsjit::runtime::page::REACH >> 20) + 2048;
    for (mebibytes, status, message) in [(500, 71, "ulimit -v"), (2048, 0, ""), (barely, 0, "")] {
        let mut command = Command::new("sh");
        let options = "--engine native --stack-size 512M";
        let script = format!("ulimit -v {} && exec \"$0\" {options} \"$1\"", mebibytes << 10);
        command.args(["-c", &script, MIPSJIT]);
        assert_says(&run_on(command, "nop"), status, message);
    }
}
