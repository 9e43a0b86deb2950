//! hw4's F, M and tak.

use crate::support::{ENGINES, Run, load};

/// Hofstadter's F or M, adding to the trace.
fn sequence(name: &str, n: i32, trace: &mut String) -> i32 {
    *trace += &format!("{name}: {n}\n");
    let (other, at_zero) = if name == "F" { ("M", 1) } else { ("F", 0) };
    if n == 0 {
        return at_zero;
    }
    let inner = sequence(name, n - 1, trace);
    n - sequence(other, inner, trace)
}

fn tak(x: i32, y: i32, z: i32) -> i32 {
    if y >= x { z } else { tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y)) }
}

#[test]
fn f_and_m_print_every_call_in_both_styles() {
    for file in ["asm/hw4.asm", "benches/hw4/macros.asm"] {
        let image = load(&[file]);
        for engine in ENGINES {
            let mut run = Run::new(&image, engine, "");
            for (name, n) in (0..=30).flat_map(|n| [("F", n), ("M", n)]) {
                let mut trace = String::new();
                let context = format!("{name}({n}) in {file} on {engine:?}");
                assert_eq!(run.call(name, &[n.into()]), sequence(name, n, &mut trace), "{context}");
                assert!(run.printed() == trace, "the trace of {context}");
            }
        }
    }
}

#[test]
fn m_of_50_has_the_published_result_and_trace_length() {
    let image = load(&["asm/hw4.asm"]);
    for engine in ENGINES {
        let mut run = Run::new(&image, engine, "");
        assert_eq!(run.call("M", &[50.into()]), 31);
        let trace = run.printed();
        assert_eq!((trace.lines().count(), trace.len()), (89_591, 449_054));
    }
}

#[test]
fn tak_follows_its_definition_silently() {
    let image = load(&["asm/hw4.asm"]);
    let mut random = fastrand::Rng::with_seed(4);
    let mut cases = vec![[6, 4, 2], [7, 3, 1], [12, 8, 4], [18, 12, 6], [5, 5, 9]];
    cases.extend((0..60).map(|_| [(); 3].map(|()| random.i32(-4..9))));
    for engine in ENGINES {
        let mut run = Run::new(&image, engine, "");
        for &[x, y, z] in &cases {
            let result = run.call("tak", &[x.into(), y.into(), z.into()]);
            assert_eq!(result, tak(x, y, z), "tak({x}, {y}, {z}) on {engine:?}");
        }
        assert_eq!(run.printed(), "");
    }
}
