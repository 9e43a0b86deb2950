//! `mipsjit run`: its options, messages and exit statuses.

use super::{ENGINES, Scratch, finish, repository};
use serde_json::json;

const HELLO: &str = ".data\ntext: .asciiz \"hi\\n\"\n.text\nmain: la $a0, text\nli $v0, 4\nsyscall\nli $a0, 3\nli $v0, 17\nsyscall\n";

const FUNCTIONS: &str = "
.data
seven: .word 7
.text
.globl identity
identity: move $v0, $a0
    jr $ra
first_word: lw $v0, ($a0)
    jr $ra
sixth: lw $v0, 4($sp)
    jr $ra
";

/// Opens the file that its first argument names, and prints the descriptor.
const OPEN: &str =
    "lw $a0, ($a1)\nli $a1, 0\nli $v0, 13\nsyscall\nmove $a0, $v0\nli $v0, 1\nsyscall\n";

#[test]
fn a_program_has_its_own_output_and_status() {
    let scratch = Scratch::with(HELLO);
    for line in ["a.asm", "run a.asm", ".", "--engine native a.asm", "a.asm --engine=INTERP"] {
        scratch.run(line).is(3, "hi\n", "");
    }
    scratch.run("-q a.asm").is(3, "", "");
}

#[test]
fn bytes_pass_through_unchanged() {
    let echo = "move $a0, $gp\nli $a1, 9\nli $v0, 8\nsyscall\nli $v0, 4\nsyscall\n";
    let scratch = Scratch::with(echo).file("stdin", b"\xe9\xff\xc3\xa9\n");
    assert_eq!(scratch.command(["a.asm"]).output().unwrap().stdout, b"\xe9\xff\xc3\xa9\n");
}

#[test]
fn a_function_is_called_with_every_kind_of_argument() {
    let calls = [
        ("identity --arg -1", "identity(-1) = -1"),
        ("identity --arg=-0x10", "identity(-0x10) = -16"),
        ("identity --arg 'a'", "identity('a') = 97"),
        ("first_word --arg seven", "first_word(seven) = 7"),
        ("first_word --arg str:AB", "first_word(str:AB) = 16961"),
        ("first_word --arg bytes:1,2", "first_word(bytes:1,2) = 513"),
        ("first_word --arg words:-5,2", "first_word(words:-5,2) = -5"),
        ("sixth --arg 1 --arg 2 --arg 3 --arg 4 --arg 5 --arg 6", "sixth(1, 2, 3, 4, 5, 6) = 6"),
    ];
    for engine in ENGINES {
        let scratch = Scratch::on(engine).file("a.asm", FUNCTIONS);
        for (call, result) in calls {
            scratch.run(&format!("a.asm --entry {call}")).is(0, "", &format!("{result}\n"));
        }
    }
}

#[test]
fn the_headline_command_traces_and_returns() {
    for engine in ENGINES {
        let scratch = Scratch::on(engine);
        let mut command = scratch.command(["--entry", "M", "--arg", "1"]);
        finish(command.arg(repository("asm/hw4.asm"))).is(0, "M: 1\nM: 0\nF: 0\n", "M(1) = 0\n");
    }
}

#[test]
fn slips_get_suggestions() {
    let scratch = Scratch::with(FUNCTIONS);
    scratch.run("a.asm --entry identiy").says(2, &["did you mean `identity`"]);
    scratch.run("a.asm --entry identity --arg x").says(2, &["--arg str:x"]);
    scratch.run("a.asm").says(2, &["functions but no `main`", "identity", "--entry"]);
    scratch.run("a.sam").says(2, &["cannot read a.sam", "did you mean `a.asm`"]);
    scratch.run("a.asm --entry identity 3").says(2, &["`--arg 3`"]);
    scratch.run("a.asm --entry identity(3)").says(2, &["the label alone"]);
    scratch.run("a.asm --entry identity").says(0, &["may read $a0", "identity() = 0"]);
    scratch.run("a").says(2, &["did you mean `a.asm`"]);
    scratch.run("chekc a.asm").says(2, &["did you mean `mipsjit check`"]);
}

#[test]
fn an_argument_that_a_loop_steps_is_still_an_argument() {
    let scratch = Scratch::with("f: addi $a1, $a1, -1\nbgtz $a1, f\nli $v0, 0\njr $ra");
    scratch.run("a.asm --entry f --arg 1").says(0, &["may read $a1"]);
    scratch.run("a.asm --entry f --arg 1 --arg 2").is(0, "", "f(1, 2) = 0\n");
}

#[test]
fn only_the_starting_function_may_return_to_zero() {
    let own = "main: move $s0, $ra\njal f\nmove $ra, $s0\nj out\nf: jr $ra\nout: jr $ra";
    let nested = "main: jal f\nli $v0, 10\nsyscall\nf: li $ra, 0\njr $ra";
    for engine in ENGINES {
        Scratch::on(engine).file("a.asm", own).run("a.asm").says(0, &["an error in MARS"]);
        let exit_by_call = "main: jal f\njal quit\nf: li $ra, 0\njr $ra\nquit: li $v0, 10\nsyscall";
        Scratch::on(engine).file("a.asm", exit_by_call).run("a.asm").says(70, &["a.asm:4"]);
        for line in ["a.asm", "a.asm --delay-slots"] {
            let program = nested.replace("jal f", "jal f\nnop") + "\nnop";
            Scratch::on(engine).file("a.asm", program).run(line).says(70, &["a.asm:6"]);
        }
    }
}

#[test]
fn text_can_be_loaded_unless_mars_would_fault() {
    let print = "li $v0, 1\nsyscall\n";
    let table = format!("main: lw $a0, v\n{print}lbu $a0, v\n{print}jr $ra\nv: .word 0x102");
    for engine in ENGINES {
        let scratch =
            Scratch::on(engine).file("a.asm", &table).file("own.asm", "main: lw $t0, main\njr $ra");
        scratch.run("a.asm --dialect spim").is(0, "2582", "");
        scratch.run("a.asm --dialect rsim").is(0, "2580", "");
        assert_eq!(scratch.run("a.asm").stdout, "2582");
        scratch.run("own.asm --dialect spim").is(0, "", "");
        scratch.run("own.asm").says(70, &["text segment"]);
        scratch
            .file("a.asm", "main: sw $t0, main")
            .run("a.asm --dialect spim")
            .says(70, &["text segment"]);
    }
}

#[test]
fn reading_on_and_on_past_the_end_of_input_is_named() {
    for engine in ENGINES {
        let scratch = Scratch::on(engine).file("a.asm", "N = 5\nmain: li $v0, N\nsyscall\nb main");
        scratch.run("a.asm --max-steps 100").says(124, &["the input ran out"]);
        scratch.run("a.asm --report r.json").says(70, &["the input ran out"]);
        assert_eq!(scratch.json("r.json")["instructions"], 30_002);
    }
}

#[test]
fn bad_usage_has_status_2() {
    let scratch = Scratch::with(HELLO);
    scratch.run("").says(2, &["Usage"]);
    scratch.run("a.asm --arg 1").says(2, &["--entry"]);
    scratch.run("a.asm --entry main --arg 1.5").says(2, &["not an integer"]);
    scratch.run("a.asm --entry text").says(2, &["cannot be called"]);
    scratch.run("a.asm --allow-dir nowhere").says(2, &["no such directory"]);
    scratch.run("a.asm --report nowhere/r.json").says(2, &["cannot write nowhere/r.json"]);
    Scratch::on("quick").file("a.asm", HELLO).run("a.asm").says(2, &["quick"]);
}

#[test]
fn a_step_limit_is_exact() {
    for engine in ENGINES {
        let scratch = Scratch::on(engine).file("a.asm", "loop: addiu $v0, $v0, -1\nj loop\n");
        scratch
            .run("a.asm --max-steps 100_001 --report r.json --stats")
            .says(124, &["a.asm:2", "100,001"]);
        let report = scratch.json("r.json");
        let facts = ["outcome", "exit", "instructions", "v0"].map(|key| &report[key]);
        assert_eq!(json!(facts), json!(["limit", 124, 100_001, -50_001]));
    }
}

#[test]
fn a_fault_keeps_the_output_and_names_its_line() {
    let scratch = Scratch::with("li $v0, 1\nsyscall\nlw $t0, 2($gp)\n");
    let run = scratch.run("a.asm --report r.json");
    run.says(70, &["a.asm:3", "lw $t0, 2($gp)"]);
    assert_eq!(run.stdout, "0");
    let fault = json!({"kind": "unaligned_address", "pc": "0x00400008", "address": "0x10008002", "file": "a.asm", "line": 3});
    assert_eq!(scratch.json("r.json")["fault"], fault);
}

#[test]
fn colour_shows_only_where_it_is_wanted() {
    let scratch = Scratch::with("frob $t0\n");
    let is_coloured = |variables: &[&str]| {
        let run = finish(scratch.command(["a.asm"]).envs(variables.iter().map(|name| (name, "1"))));
        run.says(65, &["frob"]);
        run.stderr.contains('\x1b')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(is_coloured),
        [false, true, false]
    );
}

#[test]
fn files_are_confined_until_a_directory_is_allowed() {
    let outside = Scratch::on("auto").file("data.txt", "");
    let (scratch, data) = (Scratch::with(OPEN), outside.path("data.txt"));
    scratch.run("a.asm -- a.asm").is(0, "3", "");
    let refused = finish(scratch.command(["a.asm", "--"]).arg(&data));
    refused.says(0, &["--allow-dir"]);
    assert_eq!(refused.stdout, "-1");
    finish(scratch.command(["a.asm", "--allow-dir"]).arg(outside.path("")).arg("--").arg(&data))
        .is(0, "3", "");
    finish(outside.command([scratch.path("a.asm")]).arg("--").arg(scratch.path("a.asm")))
        .is(0, "3", "");
}

#[test]
fn the_stack_and_the_heap_can_grow() {
    let program = "li $t0, 0x7f000000\nsw $0, ($t0)\nli $a0, 0x1000000\nli $v0, 9\nsyscall\nadd $v0, $v0, $a0\nsw $0, -4($v0)\n";
    let scratch = Scratch::with(program);
    scratch.run("a.asm").says(70, &["a.asm:2"]);
    scratch.run("a.asm --stack-size 16M").says(70, &["a.asm:5"]);
    scratch.run("a.asm --stack-size 16M --heap-size 16M").is(0, "", "");
}

#[test]
fn an_unknown_pass_to_skip_is_bad_usage() {
    let scratch = Scratch::with("nop\n");
    let skipping =
        |names| super::finish(scratch.command(["a.asm"]).env("MIPSJIT_SKIP_PASSES", names));
    skipping("inline, nonsense").says(2, &["MIPSJIT_SKIP_PASSES", "`nonsense`"]);
    skipping("inline").is(0, "", "");
}
