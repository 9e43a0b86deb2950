//! Programs at the edges of guest memory, the text, the output buffer and the host's stack.

use mipsjit::engine::Tier;
use mipsjit::native::CATCHES_TRAPS;
use mipsjit::runtime::system::{Capture, Sink};
use mipsjit::runtime::{Access, page};
use mipsjit::{Engine, Fault, Image, Io, Limit, Machine, Observed, Outcome, Reg};

const ENGINES: [Engine; 3] = [Engine::Interpreter, Engine::Exact, Engine::Native];

/// Runs with a value in `$t0` that the translator cannot know, on each engine and kind of stack.
fn outcome_with(image: &Image, t0: u32) -> Outcome {
    let run = |engine, observed| {
        let mut machine = Machine::new(image, Io::default().input_bytes("0123456789\n")).unwrap();
        machine.set_engine(engine);
        machine.set_observed(observed);
        machine.set_register(Reg(8), t0);
        machine.run().unwrap()
    };
    let expected = run(Engine::Interpreter, Observed::EVERYTHING);
    for engine in ENGINES {
        for observed in [Observed::EVERYTHING, Observed::NOTHING] {
            assert_eq!(run(engine, observed), expected, "{engine:?} with {t0:#x}");
        }
    }
    expected
}

fn image(source: &str) -> Image {
    Image::from_source(source).unwrap()
}

fn out_of_range(access: Access, address: u32) -> Outcome {
    Outcome::Fault(Fault::OutOfRange { access, address })
}

#[test]
fn the_last_byte_of_each_region_works_and_the_next_faults() {
    let regions = [
        (0x1000_0000, 0x103f_ffff),
        (0x7fc0_0000, 0x7fff_fffc),
        (0x9000_0000, 0x903f_ffff),
        (0xffff_0000, 0xffff_fffe),
    ];
    for (source, access) in [("lb $t1, ($t0)", Access::Load), ("sb $t1, ($t0)", Access::Store)] {
        let image = image(source);
        for (first, last) in regions {
            for inside in [first, last] {
                assert_eq!(outcome_with(&image, inside), Outcome::FellOffEnd);
            }
            for outside in [first - 1, last + 1] {
                assert_eq!(outcome_with(&image, outside), out_of_range(access, outside));
            }
        }
    }
}

#[test]
fn addresses_wrap_as_on_mips() {
    assert_eq!(outcome_with(&image("sw $t1, -32768($t0)"), 0), Outcome::FellOffEnd);
    let above = outcome_with(&image("sw $t1, 32764($t0)"), 0xffff_fffc);
    assert_eq!(above, out_of_range(Access::Store, 0x7ff8));
    // The largest displacement that folding a label can make.
    let folded = image("srl $t0, $t0, 1\nli $t1, 0x7fffffff\naddu $t0, $t0, $t1\nsb $t1, ($t0)");
    assert_eq!(outcome_with(&folded, 0xe000_0000), out_of_range(Access::Store, 0xefff_ffff));
    let indexed = image(".data\nx: .word 0\n.text\nsw $t1, x($t0)");
    assert_eq!(outcome_with(&indexed, -4i32 as u32), Outcome::FellOffEnd);
}

/// Fast code adds these parts without wrapping, which at worst is the far end of the guard.
#[test]
fn the_largest_indexed_address_stays_in_the_guard() {
    let sum = "sll $t1, $t0, 3\naddu $t1, $t1, $t0\nli $t2, 0x7fffffff\naddu $t1, $t1, $t2";
    let image = image(&format!("{sum}\nsb $t1, ($t1)"));
    assert_eq!(outcome_with(&image, u32::MAX), Outcome::FellOffEnd);
    assert_eq!(outcome_with(&image, 1 << 28), out_of_range(Access::Store, 0x0fff_ffff));
}

#[test]
fn the_mailbox_below_guest_memory_is_out_of_reach() {
    let mailbox = page::MAILBOX_OFFSET as u32;
    let absolute = image(&format!("sw $t1, {}($zero)", page::MAILBOX_OFFSET));
    assert_eq!(outcome_with(&absolute, 0), out_of_range(Access::Store, mailbox));
    assert_eq!(
        outcome_with(&image("sw $t1, ($t0)"), mailbox),
        out_of_range(Access::Store, mailbox)
    );
    assert_eq!(outcome_with(&image("lw $t1, ($t0)"), mailbox), out_of_range(Access::Load, mailbox));
}

#[test]
fn a_buffer_that_crosses_the_end_of_a_region_faults_there() {
    let fill = "li $t1, -1\nsw $t1, ($t0)\nmove $a1, $t0\nli $a2, 9";
    for (call, access) in [
        ("move $a0, $t0\nli $v0, 4", Access::Load),
        ("move $a0, $t0\nli $v0, 13", Access::Load),
        ("move $a0, $t0\nli $v0, 84", Access::Load),
        ("li $a0, 1\nli $v0, 15", Access::Load),
        ("move $a0, $t0\nli $a1, 9\nli $v0, 8", Access::Store),
        ("li $a0, 0\nli $v0, 14", Access::Store),
    ] {
        let image = image(&format!("{fill}\n{call}\nsyscall"));
        for end in [0x1040_0000, 0x7fff_fffd, 0x9040_0000, 0xffff_ffff] {
            assert_eq!(outcome_with(&image, (end - 1) & !3), out_of_range(access, end), "{call}");
        }
    }
}

#[test]
fn jumps_reach_only_the_programs_own_instructions() {
    for jump in ["jr $t0", "jalr $t0", "move $ra, $t0\njr $ra", "mtc0 $t0, $14\neret"] {
        let image = image(&format!(".data\n.word 0x03e00008, end\n.text\n{jump}\nend: nop"));
        for target in [0x1001_0000, 0x0040_0002, 0x7fff_effc, 0xffff_fffc, 4] {
            assert_eq!(outcome_with(&image, target), Outcome::Fault(Fault::InvalidPc), "{jump}");
        }
    }
    let (access, address) = (Access::Store, 0x0040_0000);
    let overwriting = outcome_with(&image("sw $t1, ($t0)"), address);
    assert_eq!(overwriting, Outcome::Fault(Fault::TextAccess { access, address }));
}

/// The calls use none of the guest's stack, and are too many for the host's.
#[test]
fn running_out_of_host_stack_is_no_crash() {
    for body in ["", "li $v0, 31\nsyscall"] {
        let source = format!("f: addiu $t0, $t0, 1\n{body}\nbeqz $t1, on\njr $ra\non: jal f\nj f");
        let options = mipsjit::assembler::Options { stack_size: Some(1), ..Default::default() };
        let source = [mipsjit::assembler::Source::from_bytes("a.asm", source)];
        let mut machine =
            Machine::new(&Image::assemble(&source, &options).unwrap(), Io::default()).unwrap();
        machine.set_engine(Engine::Native);
        machine.set_step_limit(Some(if body.is_empty() { 30_000_000 } else { 10_000_000 }));
        // A new thread has a small stack, and no use for it.
        let thread = std::thread::Builder::new().stack_size(1 << 20);
        let outcome = thread.spawn(move || machine.run().unwrap()).unwrap().join().unwrap();
        assert_eq!(outcome, Outcome::Limit(Limit::Steps));
    }
}

/// The run is much longer than the slack behind the buffer, and starts at many distances from its end.
#[test]
fn a_long_run_of_inline_prints_stays_in_the_output_buffer() {
    let text = "x".repeat(63);
    let prints = "la $a0, text\nli $v0, 4\nsyscall\nmove $a0, $t1\nli $v0, 1\nsyscall\n".repeat(20);
    let image = image(&format!(
        ".data\ntext: .asciiz \"{text}\"\n.text\nli $t0, 1000\nlui $t1, 0x8000\n\
         again: {prints}addi $t0, $t0, -1\nbgtz $t0, again"
    ));
    let output = Capture::new();
    let mut machine = Machine::new(&image, Io::default().output(output.clone())).unwrap();
    machine.set_engine(Engine::Native);
    assert_eq!(machine.run().unwrap(), Outcome::FellOffEnd);
    assert_eq!(machine.tier() == Tier::Fast, CATCHES_TRAPS);
    assert!(output.text() == format!("{text}-2147483648").repeat(20_000));
}

#[cfg(target_os = "linux")]
#[test]
fn no_memory_is_both_writable_and_executable() {
    /// Looks at the process's mappings from inside a run.
    struct Inspector(std::sync::mpsc::Sender<String>);
    impl Sink for Inspector {
        fn write(&mut self, _: &[u8]) -> std::io::Result<()> {
            self.0.send(std::fs::read_to_string("/proc/self/maps")?).map_err(std::io::Error::other)
        }
    }
    for engine in [Engine::Exact, Engine::Native] {
        let (sender, maps) = std::sync::mpsc::channel();
        let image = image("li $v0, 1\nsyscall\nli $v0, 32\nsyscall");
        let mut machine = Machine::new(&image, Io::default().output(Inspector(sender))).unwrap();
        machine.set_engine(engine);
        machine.run().unwrap();
        let maps = maps.try_recv().unwrap();
        let is_generated = |line: &str| line.contains(" r-xp ") && line.trim_end().ends_with(" 0");
        assert!(maps.lines().any(is_generated) && !maps.contains(" rwx"), "{maps}");
    }
}
