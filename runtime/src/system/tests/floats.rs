//! Floats as text, against what Java 17 and C give.

use crate::system::float_text::*;
use crate::system::number_text::{c_real, java_real};

#[test]
fn java_floats() {
    let texts = "0.0 -0.0 1.0 -1.5 0.1 100.0 0.001 9.9E-4 9999999.0 1.0E7 1.2345678E7 3.1415927 \
        1.0E-10 3.4028235E37 1.4E-45 NaN -Infinity 3.3554436E7 1.23456792E8 4.790016E8 \
        2.14748365E9 1.09999998E15 1.17549435E-38 453123.12 0.0043945312 4.5229142E25";
    for text in texts.split_whitespace() {
        assert_eq!(java_float(text.parse().unwrap()), text);
    }
}

#[test]
fn java_doubles() {
    let texts = "0.30000000000000004 1.0E-4 9999999.5 1.23456789125E8 1.0E21 1.0E100 \
        1.7976931348623157E308 4.9E-324 1.0E-323 Infinity 1.9999999999999998E23 4.8357032784585167E24 \
        1.2285516299433009E-237 7.338669032302842E14 2.8031967442314213E25";
    for text in texts.split_whitespace() {
        assert_eq!(java_double(text.parse().unwrap()), text);
    }
}

#[test]
fn c_floats_and_doubles() {
    assert_eq!([1.0, -0.1, f32::INFINITY].map(c_float), ["1.00000000", "-0.10000000", "inf"]);
    assert_eq!(
        [0.0, 100.0, 0.1, 1e20, -1e-5, f64::NAN].map(c_double),
        ["0", "100", "0.100000000000000006", "1e+20", "-1.00000000000000008e-05", "nan"]
    );
}

#[test]
fn java_reads_only_its_own_syntax() {
    let read = |text: &str| java_real::<f64>(text.as_bytes());
    for (text, value) in [(" 7 ", 7.0), ("-.5", -0.5), ("1.", 1.0), ("1e3f", 1e3), ("0x1.8p1", 3.0)]
    {
        assert_eq!(read(text), Some(value), "{text}");
    }
    assert_eq!(read("0x1p-1074"), Some(f64::from_bits(1)));
    assert_eq!(read("-Infinity"), Some(f64::NEG_INFINITY));
    assert!(read("NaN").unwrap().is_nan());
    for text in ["", "inf", "nan", "1,5", ".", "--1", "0x10", "0xp1"] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn c_reads_the_longest_prefix() {
    let texts = ["2.5abc\n", " -1e2e", "abc", "", "0x10", "--1", "inf"];
    let values = [2.5, -100.0, 0.0, 0.0, 16.0, 0.0, f64::INFINITY];
    assert_eq!(texts.map(|text| c_real(text.as_bytes())), values);
}
