//! The library, used through its documented interface alone.

use mipsjit::io::Capture;
use mipsjit::{Engine, Error, Image, Io, Limit, LoadError, Machine, Outcome, Reg};

const PROGRAM: &str = r#"
        .data
total:  .word 5
name:   .asciiz "total"
        .text
main:   move $a0, $zero
        li $v0, 17
        syscall
count:  lw $v0, total
again:  addiu $v0, $v0, 1
        addiu $a0, $a0, -1
        bgtz $a0, again
        sw $v0, total
        jr $ra
echo:   li $v0, 5
        syscall
        move $a0, $v0
        li $v0, 1
        syscall
        jr $ra
"#;

fn machine(image: &Image, engine: Engine) -> Machine {
    let mut machine = Machine::new(image, Io::default()).unwrap();
    machine.set_engine(engine);
    machine
}

fn count(machine: &mut Machine, times: u32) -> u32 {
    assert_eq!(machine.call("count", &[times.into()]).unwrap(), Outcome::Returned);
    machine.register(Reg::V0)
}

#[test]
fn state_carries_over_until_a_reset() {
    let image = Image::from_source(PROGRAM).unwrap();
    for engine in [Engine::Interpreter, Engine::Native] {
        let machine = &mut machine(&image, engine);
        assert_eq!([count(machine, 2), count(machine, 3)], [7, 10]);
        machine.reset().unwrap();
        assert_eq!((machine.steps(), count(machine, 2)), (0, 7));
        assert_eq!(machine.run_main(&[]).unwrap(), Outcome::Exit(0));
    }
}

#[test]
fn a_run_goes_on_after_the_step_limit() {
    let image = Image::from_source(PROGRAM).unwrap();
    for engine in [Engine::Interpreter, Engine::Native] {
        let mut machine = machine(&image, engine);
        machine.set_step_limit(Some(200));
        assert_eq!(machine.call("count", &[100.into()]).unwrap(), Outcome::Limit(Limit::Steps));
        assert_eq!((machine.steps(), machine.run().unwrap()), (200, Outcome::Returned));
        assert_eq!(machine.register(Reg::V0), 105);
    }
}

#[test]
fn each_call_can_have_its_own_streams() {
    let mut machine = machine(&Image::from_source(PROGRAM).unwrap(), Engine::Auto);
    for (input, expected) in [("1\n9\n", "1"), ("2\n", "2")] {
        let output = Capture::new();
        machine.set_io(Io::default().input_bytes(input).output(output.clone()));
        machine.call("echo", &[]).unwrap();
        assert_eq!(output.text(), expected);
    }
}

#[test]
fn the_callers_mistakes_are_errors() {
    let mut machine = machine(&Image::from_source(PROGRAM).unwrap(), Engine::Auto);
    let name = machine.address_of("name").unwrap();
    machine.write_bytes(name, b"T").unwrap();
    assert_eq!(machine.read_string(name).unwrap(), b"Total");
    assert!(matches!(machine.read_bytes(name, usize::MAX), Err(Error::BadAddress(_))));
    assert!(matches!(machine.read_words(name, usize::MAX), Err(Error::BadAddress(_))));
    assert!(matches!(machine.write_words(name + 1, &[0]), Err(Error::BadAddress(_))));
    assert!(matches!(machine.call("total", &[]), Err(Error::NotCode { .. })));
    assert!(matches!(machine.call("gone", &[]), Err(Error::NoSuchLabel { .. })));
    assert!(matches!(Image::from_files(&["gone.asm"]), Err(LoadError::Unreadable(_))));
}

#[test]
fn machines_on_many_threads_share_native_code_and_nothing_else() {
    let image = Image::from_source(PROGRAM).unwrap();
    let threads = [1, 2, 3, 4, 5, 6, 7, 8].map(|times| {
        let mut machine = machine(&image, Engine::Native);
        (times, std::thread::spawn(move || (0..20).map(|_| count(&mut machine, times)).max()))
    });
    for (times, thread) in threads {
        assert_eq!(thread.join().unwrap(), Some(5 + 20 * times));
    }
}

/// The other tests' threads add a little noise; leaking a page or a mapping per machine adds far more.
#[test]
#[cfg(target_os = "linux")]
fn ten_thousand_machines_leak_neither_memory_nor_mappings() {
    let usage = || {
        let read = |name| std::fs::read_to_string(format!("/proc/self/{name}")).unwrap();
        let pages: Vec<usize> = read("statm").split_whitespace().flat_map(str::parse).collect();
        [read("maps").lines().count(), pages[0], pages[1] - pages[2]]
    };
    let churn = |machines: u32| {
        for _ in 0..machines / 100 {
            let image = Image::from_source(PROGRAM).unwrap();
            for index in 0..100 {
                let engine = if index < 5 { Engine::Native } else { Engine::Auto };
                assert_eq!(count(&mut machine(&image, engine), 1), 6);
            }
        }
    };
    churn(1000);
    let before = usage();
    churn(10_000);
    let after = usage();
    let [mappings, reserved, resident] = [0, 1, 2].map(|at| after[at].saturating_sub(before[at]));
    assert!(mappings < 50 && reserved < 1 << 19 && resident < 1000, "{before:?} to {after:?}");
}

#[test]
fn by_default_a_program_includes_only_what_lies_beside_its_file() {
    let top = tempfile::tempdir().unwrap();
    let secret = top.path().join("secret.asm");
    let main = top.path().join("ada/main.asm");
    std::fs::create_dir_all(top.path().join("ada/lib")).unwrap();
    std::fs::write(&secret, "nop").unwrap();
    std::fs::write(top.path().join("ada/lib/one.asm"), ".include \"../TWO.asm\"").unwrap();
    std::fs::write(top.path().join("ada/two.asm"), "nop").unwrap();
    let include = |path: &str| format!(".include \"{}\"", path.replace('\\', "/"));
    let assembles = |path: &str| {
        std::fs::write(&main, include(path)).unwrap();
        Image::from_files(&[&main]).is_ok()
    };
    assert!(assembles("lib/one.asm"));
    assert!(!assembles("../secret.asm") && !assembles(secret.to_str().unwrap()));
    assert!(Image::from_source(include("asm/hw4.asm")).is_err());
}
