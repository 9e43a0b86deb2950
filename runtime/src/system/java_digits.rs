//! The decimal digits that Java 17 chooses for a float, which are not always the shortest.
//!
//! Digits come one at a time until the rest is within half a unit in the last place (Steele and
//! White). Java does this in 32 or 64 bits when the numbers seem to fit, and the overflows that
//! follow show in its output, so the same widths are used here.

use num_bigint::BigInt;
use std::num::Wrapping;
use std::ops::{Add, Div, Mul, Sub};

/// `d.ddd` times a power of ten.
pub struct Decimal {
    pub digits: u64,
    /// That of the first digit.
    pub exponent: i32,
}

/// `value` is positive and finite, and its type's last place is worth `unit`.
pub fn digits(value: f64, unit: f64) -> Decimal {
    let ((odd, twos), (_, unit_twos)) =
        (odd_times_power_of_two(value), odd_times_power_of_two(unit));
    if twos >= 0 && value < (1u64 << 63) as f64 {
        return whole(value as u64, unit_twos);
    }
    // Below a power of two the floats are twice as dense. Java takes that for both sides.
    let margin_twos = unit_twos - 1 - i32::from(odd == 1);
    let exponent = estimate_exponent(odd, twos);
    let least_twos = margin_twos.min(exponent);
    let (up, down) = ((-exponent).max(0) as u32, exponent.max(0) as u32);
    let term = |factor, fives, twos: i32| Term { factor, fives, twos: (twos - least_twos) as u32 };
    let terms = [term(odd, up, twos), term(1, down, exponent), term(1, up, margin_twos)];
    let ten_steps = term(1, down + 1, exponent + 1);
    match (odd.ilog2() + 1 + terms[0].scale_bits()).max(ten_steps.scale_bits()) {
        ..32 => generate(terms, exponent, false, |n| Wrapping(n as i32)),
        32..64 => generate(terms, exponent, false, |n| Wrapping(n as i64)),
        64..116 => generate(terms, exponent, true, i128::from),
        _ => generate(terms, exponent, true, BigInt::from),
    }
}

fn odd_times_power_of_two(value: f64) -> (u64, i32) {
    let (biased, fraction) = ((value.to_bits() >> 52) as i32, value.to_bits() & ((1 << 52) - 1));
    let mantissa = fraction | u64::from(biased > 0) << 52;
    let zeros = mantissa.trailing_zeros();
    (mantissa >> zeros, biased.max(1) - 1075 + zeros as i32)
}

/// A whole number keeps all its digits but those well below its last place.
fn whole(value: u64, unit_twos: i32) -> Decimal {
    let step = 10u64.pow((1u64 << (unit_twos - 2).max(0)).ilog10());
    let digits = (value + step / 2) / step * step;
    Decimal { digits, exponent: digits.ilog10() as i32 }
}

/// The decimal exponent or one more, from the tangent to the logarithm at 1.5.
fn estimate_exponent(odd: u64, twos: i32) -> i32 {
    let mantissa = odd as f64 / (1u64 << odd.ilog2()) as f64;
    let binary = f64::from(twos + odd.ilog2() as i32);
    ((mantissa - 1.5) * 0.289_529_654 + 0.176_091_259 + binary * std::f64::consts::LOG10_2).floor()
        as i32
}

/// A factor times powers of five and two.
struct Term {
    factor: u64,
    fives: u32,
    twos: u32,
}

impl Term {
    /// About how many bits the two powers add.
    fn scale_bits(&self) -> u32 {
        let five_bits = |power: u64| power.next_power_of_two().ilog2();
        self.twos + if self.fives < 27 { five_bits(5u64.pow(self.fives)) } else { 3 * self.fives }
    }
}

/// `terms` are the value, the step of its first digit and the margin, all on one scale.
fn generate<T>(terms: [Term; 3], estimate: i32, inclusive: bool, of: impl Fn(u64) -> T) -> Decimal
where
    T: Ord,
    for<'a> &'a T: Add<Output = T> + Mul<Output = T> + Div<Output = T> + Sub<Output = T>,
{
    // As many factors at a time as fit in a word.
    let times = |value: T, base: u64, count: u32| {
        let most = u64::MAX.ilog(base);
        (0..count)
            .step_by(most as usize)
            .fold(value, |value, done| &value * &of(base.pow(most.min(count - done))))
    };
    let [mut rest, step, mut margin] =
        terms.map(|term| times(times(of(term.factor), 5, term.fives), 2, term.twos));
    let (ten, whole_step, mut digits) = (of(10), &step * &of(10), 0);
    let (mut exponent, mut place) = (estimate, 0);
    loop {
        let quotient = &rest / &step;
        digits = digits * 10 + (0..9).map(|digit| u64::from(of(digit) < quotient)).sum::<u64>();
        (rest, margin) = (&(&rest - &(&quotient * &step)) * &ten, &margin * &ten);
        let (reach, overflowed) = (&rest + &margin, margin <= of(0));
        let low = overflowed || rest < margin;
        let high = overflowed || reach > whole_step || (inclusive && reach == whole_step);
        exponent -= i32::from(digits == 0 && !high);
        // Scientific notation gets at least a second round.
        if (low || high) && (place > 0 || (-3..8).contains(&exponent)) {
            let tie = rest.cmp(&(&step * &of(5))).then((digits % 2).cmp(&0));
            digits += u64::from(high && (!low || tie.is_gt()));
            return Decimal { digits, exponent: estimate - place + digits.ilog10() as i32 };
        }
        place += 1;
    }
}
