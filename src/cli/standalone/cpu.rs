//! Whether this CPU has the features that some code needs, found out without Cranelift.

/// Defines `has`, from Cranelift's name for each feature and Rust's.
macro_rules! features {
    ($arch:literal, $detected:ident, { $($cranelift:literal: $rust:tt),* $(,)? }) => {
        #[cfg(target_arch = $arch)]
        fn has(feature: &str) -> Option<bool> {
            match feature {
                $($cranelift => Some(std::arch::$detected!($rust)),)*
                _ => None,
            }
        }
    };
}

features!("x86_64", is_x86_feature_detected, {
    "cmpxchg16b": "cmpxchg16b", "sse3": "sse3", "ssse3": "ssse3", "sse41": "sse4.1",
    "sse42": "sse4.2", "popcnt": "popcnt", "lzcnt": "lzcnt", "bmi1": "bmi1", "bmi2": "bmi2",
    "fma": "fma", "avx": "avx", "avx2": "avx2", "avx_vnni": "avxvnni", "avx512f": "avx512f",
    "avx512dq": "avx512dq", "avx512vl": "avx512vl", "avx512vbmi": "avx512vbmi",
    "avx512vnni": "avx512vnni", "avx512bitalg": "avx512bitalg",
});

features!("aarch64", is_aarch64_feature_detected, {
    "lse": "lse", "pauth": "paca", "fp16": "fp16", "dotprod": "dotprod", "i8mm": "i8mm",
});

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn has(_: &str) -> Option<bool> {
    None
}

/// Those of Cranelift's flags that name a CPU feature, as [`missing`] takes them.
pub fn features(flags: &[&str]) -> Vec<String> {
    flags.iter().filter_map(|flag| flag.strip_prefix("has_")).map(Into::into).collect()
}

pub fn missing(needed: &[String]) -> Vec<&str> {
    needed.iter().map(String::as_str).filter(|feature| has(feature) == Some(false)).collect()
}

#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn every_feature_that_cranelift_finds_is_found_here() {
    for feature in features(&crate::translator::Target::this_machine().unwrap().features()) {
        assert_eq!(has(&feature), Some(true), "{feature}");
    }
}
