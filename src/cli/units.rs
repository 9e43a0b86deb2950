//! Counts, sizes and times as people read them.

pub use crate::explain::values::grouped;
use std::time::Duration;

/// `1 line`, `2,000 lines`
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn bytes(count: u64) -> String {
    match count {
        0..1000 => counted(count, "byte"),
        _ => scaled(count as f64 / 1e3, &[" kB", " MB", " GB", " TB"]),
    }
}

pub fn time(duration: Duration) -> String {
    scaled(duration.as_secs_f64() * 1e6, &[" µs", " ms", " s"])
}

pub fn rate(per_second: f64) -> String {
    scaled(per_second, &["", " thousand", " million", " billion"])
}

/// Three significant digits, in the first unit that keeps the value below 1000.
fn scaled(value: f64, units: &[&str]) -> String {
    match units {
        [_, larger @ ..] if value >= 999.5 && !larger.is_empty() => scaled(value / 1e3, larger),
        _ => {
            let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
            format!("{value:.decimals$}{}", units[0])
        }
    }
}

#[test]
fn values_get_a_fitting_unit() {
    assert_eq!([0, 999, 1_002_003].map(grouped), ["0", "999", "1,002,003"]);
    assert_eq!([1, 999_999, 49_868_122_324].map(bytes), ["1 byte", "1.00 MB", "49.9 GB"]);
    assert_eq!([250, 2_000_000_000].map(Duration::from_micros).map(time), ["250 µs", "2000 s"]);
}
