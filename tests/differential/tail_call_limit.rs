//! A verdict at the step limit, where the count that fast code keeps runs ahead of the program's.

use mipsjit::{Engine, Image, Io, Machine, Observed, Outcome};

/// A tail call is charged for an epilogue that endless recursion never comes to.
#[test]
fn recursion_that_overflows_the_stack_within_the_limit_is_a_fault() {
    let source = "f: addiu $sp, $sp, -4\n sw $ra, ($sp)\n beqz $a0, out\n jal f
                  out: lw $ra, ($sp)\n addiu $sp, $sp, 4\n jr $ra";
    let image = Image::from_source(source).unwrap();
    for engine in [Engine::Interpreter, Engine::Native] {
        let mut machine = Machine::new(&image, Io::default()).unwrap();
        machine.set_engine(engine);
        machine.set_observed(Observed::NOTHING);
        machine.set_step_limit(Some(5_000_000));
        machine.set_needs_state_at_limit(false);
        let outcome = machine.call("f", &[1.into()]).unwrap();
        assert!(matches!(outcome, Outcome::Fault(_)), "{engine:?}: {outcome:?}");
    }
}
