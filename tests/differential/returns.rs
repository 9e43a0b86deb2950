//! `jr $ra` to 0 is a normal end only if no call is in progress, and every engine must know that alike.

use crate::case::Case;
use crate::run::{Trial, Way};
use mipsjit::{Fault, Outcome};

const ENDS: Outcome = Outcome::Exit(0);
const FAULTS: Outcome = Outcome::Fault(Fault::InvalidPc);

/// With `;` between lines. A `nop` follows each jump, so that they run alike with delay slots.
const PROGRAMS: [(Outcome, &str); 13] = [
    (ENDS, "jr $ra; nop"),
    // The call has returned: by `jr $ra`, through a copy, or by a jump or a branch to its return address.
    (ENDS, "jal f; nop; li $ra, 0; jr $ra; nop; f: jr $ra; nop"),
    (ENDS, "jal f; nop; li $ra, 0; jr $ra; nop; f: move $t0, $ra; jr $t0; nop"),
    (ENDS, "bltzal $sp, f; nop; li $ra, 0; jr $ra; nop; f: jr $ra; nop"),
    (ENDS, "jal f; RETURN_POINT; li $ra, 0; jr $ra; nop; f: j back; nop"),
    (ENDS, "jal f; RETURN_POINT; li $ra, 0; jr $ra; nop; f: bnez $sp, back; nop"),
    // An inner call has returned straight to `main`.
    (ENDS, "jal f; nop; li $ra, 0; jr $ra; nop; f: move $t0, $ra; jal g; nop; nop; g: jr $t0; nop"),
    // `jal` was a goto, and `main` has popped its frame.
    (ENDS, "addiu $sp, $sp, -4; jal on; nop; nop; on: addiu $sp, $sp, 4; li $ra, 0; jr $ra; nop"),
    (FAULTS, "jal f; nop; nop; f: li $ra, 0; jr $ra; nop"),
    (FAULTS, "jal f; nop; nop; f: addiu $sp, $sp, -4; lw $ra, ($sp); jr $ra; nop"),
    // Only an inner call has returned, or only an earlier one.
    (FAULTS, "jal f; nop; nop; f: jal g; nop; li $ra, 0; jr $ra; nop; g: jr $ra; nop"),
    (FAULTS, "jal g; nop; jal f; nop; nop; f: li $ra, 0; jr $ra; nop; g: jr $ra; nop"),
    (FAULTS, "li $ra, 4; jr $zero; nop"),
];

#[test]
fn every_engine_tells_a_return_from_main_from_a_lost_return_address() {
    for (outcome, text) in PROGRAMS {
        for (delay_slots, return_point) in [(false, "back: nop"), (true, "nop; back: nop")] {
            let text = text.replace("RETURN_POINT", return_point).replace(';', "\n");
            let mut case = Case::parse(&format!("main: {text}"));
            case.setting.delay_slots = delay_slots;
            case.setting.switch_after = 2;
            let trial = Trial::new(&case).unwrap();
            assert_eq!(trial.expected.outcome, outcome, "\n{case}");
            for way in Way::ALL {
                trial.check(way).unwrap_or_else(|error| panic!("{way:?}: {error}\n{case}"));
            }
        }
    }
}
