//! Makes a failing case as small as it can be and still fail.

use crate::case::{Case, Setting};
use crate::run::{Trial, Way};

const SIMPLIFICATIONS: [fn(&mut Setting); 16] = [
    |setting| setting.registers.clear(),
    |setting| setting.input.clear(),
    |setting| setting.dialect = Default::default(),
    |setting| setting.map = Default::default(),
    |setting| setting.delay_slots = false,
    |setting| setting.compiled = false,
    |setting| setting.call = None,
    |setting| setting.step_limit = None,
    |setting| setting.output_limit = None,
    |setting| setting.switch_after = 0,
    |setting| setting.observed_registers = None,
    |setting| (setting.ignores_steps, setting.ignores_output) = (false, false),
    |setting| setting.ignores_state_at_limit = false,
    |setting| setting.caution.clear(),
    |setting| _ = setting.again.pop(),
    |setting| setting.skip.clear(),
];

pub fn shrink(mut case: Case, way: Way) -> Case {
    let attempt = |case: &mut Case, change: &dyn Fn(&mut Case)| {
        let mut smaller = case.clone();
        change(&mut smaller);
        if smaller != *case && Trial::new(&smaller).is_some_and(|trial| trial.check(way).is_err()) {
            *case = smaller;
        }
    };
    loop {
        let before = case.clone();
        for length in [16, 4, 2, 1] {
            for first in (0..case.lines.len()).rev().step_by(length.max(2) / 2) {
                attempt(&mut case, &|case| {
                    let end = case.lines.len().min(first + length);
                    case.lines.drain(first.min(end)..end);
                });
            }
        }
        for simplify in SIMPLIFICATIONS {
            attempt(&mut case, &|case| simplify(&mut case.setting));
        }
        for name in case.setting.registers.clone().keys() {
            attempt(&mut case, &|case| _ = case.setting.registers.remove(name));
        }
        for name in case.setting.skip.clone().split(',') {
            attempt(&mut case, &|case| {
                let others: Vec<_> =
                    case.setting.skip.split(',').filter(|&it| it != name).collect();
                case.setting.skip = others.join(",");
            });
        }
        if case == before {
            return case;
        }
    }
}
