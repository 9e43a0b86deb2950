//! Each reason for leaving fast code is given for the right program, with the right line. So is Ctrl-C.

use mipsjit::engine::{Tier, Translation};
use mipsjit::io::{Capture, FileAccess, MemoryFiles};
use mipsjit::native::{FastCode, FastEnd, Reason, Request};
use mipsjit::translator::{MAX_WORDS, Selection, Target, Translator};
use mipsjit::{Engine, Image, Io, Limit, Machine, Observed, Outcome, Reg};
use serde_json::{Value, json};
use std::fs;
use std::io::Read;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Marks the line that is to be blamed.
const HERE: &str = "# here";

/// The options and the program, with `;` between its lines. `$s0` is 0, but not as a constant.
const REPORTED: [(Reason, &str, &str); 18] = [
    (Reason::CompactLayout, "--layout=compact-data-at-zero", "nop"),
    (Reason::SelfModifying, "--self-modifying", "la $t0, next; sw $zero, ($t0); next: break"),
    (Reason::LowLimit, "--engine=auto --max-steps=4000000", "loop: j loop"),
    (Reason::ExactEngine, "--engine=exact", "nop"),
    (Reason::CallTarget, "", "nop; jalr $s0 # here; nop"),
    (
        Reason::JumpTarget,
        "",
        ".data; t: .word a, b, 8; .text; lw $t0, t+8($s0); jr $t0 # here; a: nop; b: nop",
    ),
    (Reason::WildJump, "", "jal f; nop; f: addiu $ra, $s0, 8; jr $ra # here"),
    (Reason::ReturnAddress, "", "jal f; f: la $t0, g; jalr $t1, $t0 # here; g: nop"),
    (
        Reason::FramePointer,
        "",
        "jal f; break; f: sw $fp, -4($sp); addu $t0, $sp, $s0; sw $sp, -4($t0); lw $fp, -4($sp) # here; jr $ra",
    ),
    (Reason::Overflow, "", "lui $t0, 0x4000; addu $t0, $t0, $s0; add $t1, $t0, $t0 # here; nop"),
    (Reason::Alignment, "", "lui $t0, 0x1001; addu $t0, $t0, $s0; lw $t1, 2($t0) # here; nop"),
    (Reason::BadAddress, "", "nop; sw $t1, ($s0) # here; nop"),
    (Reason::Division, "", "lui $t0, 0x8000; addiu $t1, $s0, -1; div $t0, $t1 # here; mflo $v0"),
    (Reason::RareCase, "", "nop; teq $s0, $zero # here; nop"),
    (Reason::Instruction, "", "nop; break # here; nop"),
    (Reason::Syscall, "", "li $v0, 99; syscall # here; nop"),
    (
        Reason::StackDepth,
        "--stack-size=64K",
        "jal f; nop; f: addiu $sp, $sp, -8 # here; sw $ra, ($sp); beqz $sp, out; jal f; lw $ra, ($sp); out: addiu $sp, $sp, 8; jr $ra",
    ),
    (Reason::Limit, "--max-steps=1000", "nop; loop: j loop # here"),
];

/// Fast code is made again without the wrong guess, so no report shows these.
const GUESSES: [(Reason, &str); 4] = [
    (Reason::StackPointer, "xor $t0, $sp, $s0; sw $s0, -4($t0) # here; jr $ra"),
    (Reason::HighMemory, "lui $t0, 0xffff; xor $t0, $t0, $s0; sw $s0, ($t0) # here; jr $ra"),
    (Reason::NegativeIndex, "not $t0, $s0; sll $t0, $t0, 2; lw $v0, text+4($t0) # here; jr $ra"),
    (Reason::ChangedString, "la $a0, text; li $v0, 4; syscall; jr $ra"),
];

/// Each of these has a test of its own below.
const OTHERS: [Reason; 8] = [
    Reason::LargeFunction,
    Reason::DelaySlot,
    Reason::NotBuilt,
    Reason::ProgramSize,
    Reason::FunctionSize,
    Reason::Tangled,
    Reason::Journal,
    Reason::Bug,
];

fn marked_line(source: &str) -> Option<u32> {
    (1..).zip(source.lines()).find(|(_, line)| line.ends_with(HERE)).map(|(number, _)| number)
}

fn assert_reported(reason: Reason, options: &str, source: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.asm"), source).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_mipsjit"));
    command.args(["a.asm", "--stats", "--report=report.json"]).args(options.split_whitespace());
    let output = command.env("MIPSJIT_ENGINE", "native").current_dir(&folder).output().unwrap();
    let stats = String::from_utf8(output.stderr).unwrap();
    let report = fs::read(folder.path().join("report.json")).expect(&stats);
    let report: Value = serde_json::from_slice(&report).unwrap();

    let line = marked_line(source);
    let file = line.map(|_| "a.asm");
    assert_eq!(
        report["why"],
        json!({"reason": reason.name(), "file": file, "line": line}),
        "{stats}"
    );
    assert_ne!(report["code"], "fast");
    let place = line.map_or(String::new(), |line| format!("a.asm:{line}: "));
    let row = stats.lines().find_map(|row| row.strip_prefix("why"));
    assert_eq!(row.map(str::trim), Some(&*(place + reason.in_words())));
}

fn native_machine(image: &Image, io: Io) -> Machine {
    let mut machine = Machine::new(image, io).unwrap();
    machine.set_engine(Engine::Native);
    machine
}

fn fast_code(machine: &Machine) -> (Request, FastCode) {
    let target = &Target::this_machine().unwrap();
    let translator =
        Translator { program: machine.program(), target, passes: &Selection::default() };
    let request = machine.fast_request().unwrap();
    let code = translator.fast(&request).unwrap();
    (request, code)
}

fn reason_of(machine: &Machine) -> Option<Reason> {
    machine.why().map(|why| why.reason)
}

#[test]
fn every_reason_has_a_test() {
    // No program can cause these two.
    let mut tested = vec![Reason::Host, Reason::AddressSpace];
    tested.extend(REPORTED.map(|(reason, ..)| reason));
    tested.extend(GUESSES.map(|(reason, _)| reason));
    tested.extend(OTHERS);
    let untested: Vec<_> = Reason::ALL.iter().filter(|reason| !tested.contains(reason)).collect();
    assert!(untested.is_empty(), "{untested:?}");
}

#[test]
fn the_report_and_the_stats_give_the_reason_and_the_line() {
    for (reason, options, text) in REPORTED {
        assert_reported(reason, options, &text.replace("; ", "\n"));
    }
}

#[test]
fn a_function_that_is_too_large_is_named() {
    let body = "addu $v0, $v0, $a0\n".repeat(70_000);
    assert_reported(Reason::FunctionSize, "", &format!("jal f\nbreak\nf: nop {HERE}\n{body}break"));
}

#[test]
fn a_large_function_is_translated_once_it_is_called() {
    let body = "addu $v0, $v0, $a0\n".repeat(4000);
    let image =
        Image::from_source(format!("f: move $s0, $ra\njal large\njr $s0\nlarge: {body}jr $ra"))
            .unwrap();
    let mut machine = native_machine(&image, Io::default());
    machine.prepare_call("f", &[1.into()]).unwrap();
    let (_, code) = fast_code(&machine);
    let end = code.run(machine.guest_mut(), u64::MAX, usize::MAX).unwrap();
    assert!(matches!(end, FastEnd::Failed(why) if why.reason == Reason::LargeFunction));

    machine.reset().unwrap();
    assert_eq!(machine.call("f", &[1.into()]).unwrap(), Outcome::Returned);
    assert_eq!((machine.register(Reg::V0), machine.tier()), (4000, Tier::Fast));
}

#[test]
fn so_is_the_one_at_which_shared_code_has_been_copied_too_often() {
    let calls: String = (0..40).map(|number| format!("jal f{number}\n")).collect();
    let mark = |number| if number == 29 { HERE } else { "" };
    let functions: String =
        (0..40).map(|number| format!("f{number}: j shared {}\n", mark(number))).collect();
    let shared = "nop\n".repeat(2300);
    assert_reported(
        Reason::Tangled,
        "",
        &format!("{calls}break\n{functions}shared: {shared}jr $ra"),
    );
}

#[test]
fn a_program_that_is_too_long_is_interpreted() {
    // Each of these is two instructions.
    let source = "li $t0, 0x12345678\n".repeat(MAX_WORDS / 2 + 1);
    assert_reported(Reason::ProgramSize, "", &source);
}

#[test]
fn a_wrong_guess_has_a_reason_and_the_run_still_ends_in_fast_code() {
    for (reason, text) in GUESSES {
        let source =
            format!(".data; text: .asciiz \"a string\"; .text; f: {text}").replace("; ", "\n");
        let image = Image::from_source(&source).unwrap();
        let ready = || {
            let mut machine = native_machine(&image, Io::default());
            machine.set_observed(Observed::NOTHING);
            let text = machine.address_of("text").unwrap();
            machine.memory_mut().write_bytes(text, b"A").unwrap();
            machine.prepare_call("f", &[]).unwrap();
            machine
        };

        let mut machine = ready();
        let (_, code) = fast_code(&machine);
        let end = code.run(machine.guest_mut(), u64::MAX, usize::MAX).unwrap();
        let FastEnd::Failed(why) = end else { panic!("{reason:?}: {end:?}") };
        let line = why.pc.map(|pc| machine.program().source.locate(pc).unwrap().line.number);
        assert_eq!((why.reason, line), (reason, marked_line(&source)));

        let mut machine = ready();
        assert_eq!(machine.run().unwrap(), Outcome::Returned);
        assert_eq!((machine.tier(), machine.why()), (Tier::Fast, None), "{reason:?}");
    }
}

#[test]
fn a_run_that_is_resumed_in_a_delay_slot_says_so() {
    let case = crate::case::Case::parse("#: delay_slots = true\nj out\nli $t0, 7\nout: nop");
    let mut machine = native_machine(&Image::new(case.assemble().unwrap()), Io::default());
    machine.set_step_limit(Some(1));
    assert_eq!(machine.run().unwrap(), Outcome::Limit(Limit::Steps));
    machine.set_step_limit(None);
    assert_eq!(machine.run().unwrap(), Outcome::FellOffEnd);
    assert_eq!((reason_of(&machine), machine.register(Reg::T0)), (Some(Reason::DelaySlot), 7));
}

#[test]
fn an_image_without_the_code_says_so() {
    let program = (**Image::from_source("nop").unwrap().program()).clone();
    // SAFETY: there is no code.
    let image = unsafe { Image::translated(program, Translation::default()) };
    let mut machine = native_machine(&image, Io::default());
    assert_eq!(machine.run().unwrap(), Outcome::FellOffEnd);
    assert_eq!(reason_of(&machine), Some(Reason::NotBuilt));
}

#[test]
fn a_program_that_takes_in_too_much_for_a_replay_goes_on_in_exact_code() {
    let source = r#"
        .data
name:   .asciiz "big"
        .text
next:   la $a0, name
        li $a1, 0
        li $v0, 13
        syscall
        move $a0, $v0
        lui $a1, 0x1010
        lui $a2, 0x10
        li $v0, 14
        syscall
        addu $s1, $s1, $v0
        li $v0, 16
        syscall
        blt $s1, 0x11000000, next"#;
    let mut files = MemoryFiles::new();
    files.insert("big", vec![b'x'; 1 << 20]);
    let io = Io::default().files(FileAccess::Memory(files));
    let mut machine = native_machine(&Image::from_source(source).unwrap(), io);
    assert_eq!(machine.run().unwrap(), Outcome::FellOffEnd);
    assert_eq!((machine.tier(), reason_of(&machine)), (Tier::Exact, Some(Reason::Journal)));
    assert_eq!(machine.register(Reg::parse("s1").unwrap()), 0x1100_0000);
}

/// With its list of trap sites emptied, any signal in fast code is one that should not have come.
#[test]
fn a_signal_outside_the_trap_sites_is_a_bug_and_the_run_still_ends_correctly() {
    for ending in ["nop", "lw $t0, ($s0)", "teq $s0, $zero"] {
        let source = format!("li $a0, 42\nli $v0, 1\nsyscall\n{ending}");
        let image = Image::from_source(&source).unwrap();
        let run = |image: &Image, engine| {
            let output = Capture::new();
            let mut machine = Machine::new(image, Io::default().output(output.clone())).unwrap();
            machine.set_engine(engine);
            let result = (machine.run().unwrap(), machine.pc(), machine.steps(), output.text());
            (result, machine)
        };
        let (request, mut code) = fast_code(&native_machine(&image, Io::default()));
        code.traps.clear();
        let translation = Translation { exact: None, fast: vec![(request, code)] };
        // SAFETY: the code is the translator's work on this program. The list only explains its signals.
        let broken = unsafe { Image::translated((**image.program()).clone(), translation) };

        let (result, machine) = run(&broken, Engine::Native);
        assert_eq!(result, run(&image, Engine::Interpreter).0);
        assert_eq!(reason_of(&machine), Some(Reason::Bug));
        assert!(machine.bug().unwrap().to_string().contains("where it cannot trap"));
    }
}

#[test]
fn ctrl_c_in_fast_code_names_a_line_of_the_running_loop() {
    // The sleep delivers the greeting. What the loops do not change is moved out of them.
    let start = "li $v0, 1; syscall; li $v0, 32; syscall; lui $s1, 0x1001; jal f; break; f: nop";
    let loops = [
        "top: j top",
        "top: addu $t0, $s0, $s2; lw $t1, ($s1); addu $t1, $t1, $t0; sw $t1, ($s1); bgez $t1, top",
        "top: andi $t0, $t0, 7; beqz $t0, skip; addiu $t1, $t1, 3; skip: addiu $t0, $t0, 1; sw $t1, ($s1); j top",
        "top: jal leaf; j top; leaf: addiu $t0, $t0, 1; sw $t0, ($s1); jr $ra",
    ];
    for body in loops {
        let folder = tempfile::tempdir().unwrap();
        let source = format!("{start}; {body}; nop; break").replace("; ", "\n");
        fs::write(folder.path().join("a.asm"), source).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_mipsjit"));
        command.args(["a.asm", "--engine=native", "--report=report.json"]).current_dir(&folder);
        let stop_ignoring = || {
            // SAFETY: the default action runs no code.
            unsafe { libc::signal(libc::SIGINT, libc::SIG_DFL) };
            Ok(())
        };
        // SAFETY: `signal` may be called between fork and exec.
        unsafe { command.pre_exec(stop_ignoring) };
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        // Nothing outside shows when the few instructions before the loop have run.
        std::thread::sleep(Duration::from_millis(200));
        // SAFETY: the child has not been waited for, so the id is still its own.
        assert_eq!(unsafe { libc::kill(child.id() as i32, libc::SIGINT) }, 0);

        let message = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        let report: Value =
            serde_json::from_slice(&fs::read(folder.path().join("report.json")).unwrap()).unwrap();
        assert_eq!((&report["outcome"], &report["code"]), (&json!("interrupted"), &json!("fast")));
        let (_, place) = message.split_once("a.asm:").expect(&message);
        let line: usize =
            place.split(|c: char| !c.is_ascii_digit()).next().unwrap().parse().unwrap();
        let first = start.split("; ").count() + 1;
        assert!((first..first + body.split("; ").count()).contains(&line), "{body}\n{message}");
    }
}
