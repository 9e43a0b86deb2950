//! No input makes the assembler panic, hang or grow without bound.

use crate::support::{assert_mentions, dialect, refused, try_with};
use mipsjit::assembler::{Dialect, Includes, Options, Source, limits};

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| line(n) + "\n").collect()
}

#[test]
fn doubling_expansions_are_cut_off() {
    let macros = lines(40, |n| format!(".macro m{}\nm{n}\nm{n}\n.end_macro", n + 1));
    assert_mentions(&refused(format!(".macro m0\n.end_macro\n{macros}m40")), "past the limit");
    let names = lines(40, |n| format!(".eqv e{} e{n} e{n}", n + 1));
    assert_mentions(&refused(format!("{names}.data\n.word e40")), "past the limit");
}

#[test]
fn deep_nesting_is_refused() {
    let macros = lines(100, |n| format!(".macro m{n}\nm{}\n.end_macro", n + 1));
    assert_mentions(&refused(macros + "m0"), "levels of macro calls");
    assert_mentions(&refused(".eqv a b\n.eqv b a\na"), "levels of `.eqv`");
    for opening in ["(", "-", "~(1+"] {
        assert_mentions(
            &refused(format!("li $t0, {}1", opening.repeat(50_000))),
            "levels in an expression",
        );
    }
    let file = |n: usize| Source::from_bytes(n.to_string(), format!(".include \"{}\"", n + 1));
    let options =
        Options { includes: Includes::Among((0..50).map(file).collect()), ..Options::default() };
    assert_mentions(&try_with(".include \"0\"", &options).unwrap_err(), "levels of `.include`");
}

#[test]
fn data_must_fit() {
    assert_mentions(&refused(".data\n.word 1:2000000000"), "do not fit");
    let options = Options { data_size: Some(1 << 29), ..Options::default() };
    assert_mentions(
        &try_with(".data\n.word 1:100000000", &options).unwrap_err(),
        "initialised data",
    );
    assert!(try_with(".data\n.space 100000000\n.word 1", &options).unwrap().warnings.is_empty());
}

#[test]
fn errors_stop_at_the_cap() {
    assert_eq!(refused("bad!\n".repeat(1000)).len(), limits::DIAGNOSTICS + 1);
}

#[test]
fn random_statements_never_panic() {
    const PIECES: &str = "\n \n \n \n \n x: y: x y N = ( ) ( ) , : ; + - * / << % ~ 0 1 -1 31 4 0x7fffffff \
        0x80000000 0xfffffffe 010 1.5 'a' ' \" \"s\\ \"s\" $t0 $t0 $ra $f31 $T0 %a # \u{a0} é “ \t \r .data \
        .text .kdata .ktext .word .byte .double .asciiz .space .align .globl .extern .comm .rdata .eqv \
        .macro .end_macro .include m li la lw ld ulw l.d li.d add beq j jal div bc1t nop main: \
        . 1: 1f 1b %hi %got _gp_disp $fcc0 ext lwxc1 lui jalr .section .previous .popsection .debug .set \
        noreorder .weak .local .8byte .p2align .cpload .cprestore .reloc R_MIPS_JALR memcpy";
    let pieces: Vec<_> = PIECES.split(' ').collect();
    let mut state = 1u64;
    let mut below = |bound: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let (rounds, mut accepted) = (3000, 0);
    for round in 0..rounds {
        let mut source: String =
            (0..below(16)).flat_map(|_| [pieces[below(pieces.len())], " "]).collect();
        if round % 3 == 0 {
            source.insert_str(0, ".section .mdebug.abi32\n.previous\n.type f, @function\n");
        }
        let options =
            Options { includes: Includes::Among(Vec::new()), ..dialect(Dialect::ALL[round % 4]) };
        match try_with(&source, &options) {
            Ok(_) => accepted += 1,
            Err(errors) => assert!(errors.render(true).contains("error"), "{source:?}"),
        }
    }
    assert!(accepted > rounds / 20);
}
