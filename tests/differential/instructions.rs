//! Every instruction of the table, with its operands in the same registers as its result.
//!
//! Lifting joins an instruction's actions and writes results in place, which would go wrong here first.
//! Because this goes by the table, it covers a new instruction before the grammar has a rule for it.

use crate::case::{Case, Setting};
use crate::run::{Trial, Way};
use fastrand::Rng;
use mipsjit::isa::{Definition, Field, Instruction, TABLE};

const TRIES: usize = 2;
const TEXT: u32 = 0x0040_0000;

/// The registers are $t0 and $t2, or $f8 and $f10. On the first try, all are the same.
fn random_word(definition: &Definition, is_first: bool, rng: &mut Rng) -> u32 {
    let mut word = definition.bits;
    for &field in definition.forms[0].fields {
        let register = if is_first || rng.bool() { 8 } else { 10 };
        word |= field.place(match field {
            Field::Rd | Field::Rs | Field::Rt | Field::Base => register,
            Field::Fd | Field::Fs | Field::Ft | Field::Fr => register,
            Field::Address => register << 21 | rng.choice([0, 0, 1, 2, 8]).unwrap(),
            Field::Coprocessor0 => rng.choice([8, 12, 13, 14]).unwrap(),
            Field::Branch => 1,
            Field::Jump => TEXT / 4 + 2,
            _ => rng.u32(..),
        });
    }
    word
}

fn random_setting(rng: &mut Rng) -> Setting {
    let mut setting = Setting::default();
    for name in ["t0", "t2", "hi", "lo", "f8", "f9", "f10", "f11"] {
        let values = [0, 1, u32::MAX, 1 << 31, 0x0800_8000, 0x1001_0000, 0x1001_0008, rng.u32(..)];
        setting.registers.insert(name.into(), rng.choice(values).unwrap());
    }
    setting
}

#[test]
fn an_instruction_may_overwrite_what_it_reads() {
    let rng = &mut Rng::with_seed(0);
    for definition in TABLE {
        for attempt in 0..TRIES {
            let word = random_word(definition, attempt == 0, rng);
            assert_eq!(Instruction::decode(word, TEXT).map(|it| it.op), Some(definition.op));
            let data = ".data\n.word 0x8091a2b3, 0xc4d5e6f7, 0x01807fff, 5";
            let mut case = Case::parse(&format!("{data}\n.text\n.word {word:#x}\nli $v1, 1\nnop"));
            case.setting = random_setting(rng);
            let trial = Trial::new(&case).unwrap_or_else(|| panic!("it does not run:\n{case}"));
            for way in [Way::Native, Way::Exact] {
                let name = definition.mnemonic;
                trial.check(way).unwrap_or_else(|error| panic!("{name}, {way:?}: {error}\n{case}"));
            }
        }
    }
}
