//! Going backwards: the state is exact, the outside world sees everything once, and memory is bounded.

use crate::*;
use mipsjit::Reg;

/// Echoes each number plus one, until it reads 0.
const ECHO: &str = "
loop:   li $v0, 5
        syscall
        beqz $v0, done
        addi $a0, $v0, 1
print:  li $v0, 1
        syscall
        j loop
done:   li $v0, 10
        syscall";

/// Keeps changing every page of 64 KiB.
const CHURN: &str = "
loop:   addi $t0, $t0, 1
        sll $t1, $t0, 8
        andi $t1, $t1, 0xfffc
        addu $t1, $t1, $gp
        sw $t0, 0($t1)
        j loop";

fn session(text: &str, input: &str) -> (Session, Capture) {
    let (machine, output) = started(&load_text(text), input);
    (Session::new(machine, None, false), output)
}

#[test]
fn stepping_back_across_syscalls_repeats_no_output_and_loses_no_input() {
    let (mut session, output) = session(ECHO, "1\n2\n3\n0\n");
    ask(&mut session, "break print; continue 3");
    assert_eq!(output.text(), "23");
    assert_has(&ask(&mut session, "reverse-continue 2; print $a0"), "$a0 = 2 ");
    assert_has(&ask(&mut session, "delete; back 99"), "at the start");
    assert_has(&ask(&mut session, "continue; back 9; continue"), "exited with status 0");
    assert_eq!(output.text(), "234");
    ask(&mut session, "restart; continue");
    assert_eq!(output.text(), "234234");
}

#[test]
fn an_edit_makes_a_new_future_and_going_back_past_it_undoes_it() {
    let (mut session, output) = session(ECHO, "1\n2\n0\n");
    ask(&mut session, "until print; set $a0 = 7; step 2");
    assert_has(&ask(&mut session, "back; print $a0"), "$a0 = 7 ");
    assert_has(&ask(&mut session, "back 2; step; print $a0"), "$a0 = 2 ");
    ask(&mut session, "continue");
    assert_eq!(output.text(), "723");
}

#[test]
fn the_past_is_exact_however_far_back() {
    let (mut session, _) = session(CHURN, "");
    let state = |session: &Session| {
        let machine = session.machine();
        let bytes = machine.memory().bytes_from(machine.register(Reg::GP)).unwrap();
        (
            machine.steps(),
            machine.pc(),
            machine.guest().registers.clone(),
            bytes[..1 << 16].to_vec(),
        )
    };
    ask(&mut session, "stepi 70001");
    let before = state(&session);
    ask(&mut session, "stepi 200000; reverse-stepi 200000");
    assert!(state(&session) == before);
    assert_has(&ask(&mut session, "watch $t0 if $t0 == 5; reverse-continue"), "$t0: 4 -> 5");
    assert_eq!(session.machine().steps(), 24);
}

#[test]
fn a_long_run_keeps_a_bounded_number_of_snapshots() {
    let (mut session, _) = session(CHURN, "");
    let mut size_after = |steps: u64| {
        let reply = ask(&mut session, &format!("stepi {steps}; info history"));
        assert_has(&reply, "back to step 0 ");
        reply.rsplit(' ').nth(1).unwrap().to_owned()
    };
    assert_eq!(size_after(50 << 16), size_after(8 << 16));
}
