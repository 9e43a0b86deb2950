//! What analysis proves, passes and inlines for small programs.

use super::walk::Value;
use super::{Analysis, Inlining, Instance, Stack, Summary};
use crate::native::code::Request;
use crate::translator::ir::{Action, Var, VarSet};
use crate::{Image, Observed, ObservedStack, Reg, RegSet};

/// A program analysed as a call of its first instruction, of which `$v0` is wanted.
struct Analysed {
    image: Image,
    analysis: Analysis,
}

const RESULT: Observed = Observed { registers: RegSet::of(&[Reg::V0]), ..Observed::NOTHING };

fn try_analyse(source: &str, observed: Observed) -> Option<Analysed> {
    let image = Image::from_source(source.replace(';', "\n")).unwrap();
    let layout = image.program().layout;
    let (entry, sp, gp) = (layout.text.first, layout.initial_sp, layout.initial_gp);
    let analysis = Analysis::new(
        image.program(),
        &Request { entry, sp, gp, observed, cautious: false, fine_pages: true },
    )?;
    Some(Analysed { image, analysis })
}

fn analyse(source: &str) -> Analysed {
    try_analyse(source, RESULT).unwrap()
}

impl Analysed {
    fn id(&self, label: &str) -> usize {
        let crate::program::Lookup::Found(symbol) = self.image.program().symbols.lookup(label)
        else {
            panic!("there is no `{label}`");
        };
        self.analysis.functions.iter().rposition(|it| it.entry == symbol.address).unwrap()
    }

    fn summary(&self, label: &str) -> &Summary {
        &self.analysis.summaries[self.id(label)]
    }

    fn count(&self, label: &str, kind: fn(&Action) -> bool) -> usize {
        let function = &self.analysis.functions[self.id(label)];
        let blocks = function.reverse_postorder().into_iter().map(|id| &function.blocks[id]);
        blocks.flat_map(|block| &block.steps).filter(|step| kind(&step.action)).count()
    }

    fn inlining(&self) -> Inlining {
        Inlining::new(&self.analysis, false)
    }
}

fn registers(vars: VarSet) -> String {
    vars.iter().filter_map(Var::reg).map(|reg| reg.to_string()).collect::<Vec<_>>().join(" ")
}

fn sp_change(summary: &Summary) -> Option<i32> {
    let Value::Frame(change) = summary.returned.as_ref()?.get(Var::SP) else { return None };
    Some(change)
}

fn is_load(action: &Action) -> bool {
    matches!(action, Action::Load(..))
}

fn is_store(action: &Action) -> bool {
    matches!(action, Action::Store(..))
}

fn is_guard(action: &Action) -> bool {
    matches!(action, Action::Guard(_))
}

fn copies(instance: &Instance, id: usize) -> usize {
    let inner = instance.inlined.iter().map(|(_, inner)| copies(inner, id)).sum::<usize>();
    usize::from(instance.function == id) + inner
}

fn jumps_back(instance: &Instance) -> usize {
    instance.jumps_back.len()
        + instance.inlined.iter().map(|(_, inner)| jumps_back(inner)).sum::<usize>()
}

/// `f` keeps `$ra` and `$s0` in a frame around `body`.
fn framed(body: &str) -> String {
    format!(
        "f: addi $sp, $sp, -16; sw $ra, 12($sp); sw $s0, 8($sp); {body}
         out: lw $s0, 8($sp); lw $ra, 12($sp); addi $sp, $sp, 16; jr $ra;"
    )
}

const SUM: &str = "move $s0, $a0; li $v0, 0; blez $a0, out; addiu $a0, $a0, -1; jal f
                   addu $v0, $v0, $s0";

#[test]
fn an_ordinary_frame_costs_no_memory_and_no_checks() {
    let sum = analyse(&framed(SUM));
    assert_eq!(sum.analysis.stack, Stack::Private);
    assert_eq!([is_load, is_store, is_guard].map(|kind| sum.count("f", kind)), [0; 3]);
    let f = sum.summary("f");
    assert_eq!((sp_change(f), f.extent), (Some(0), (-16, 0)));
    assert_eq!(registers(f.changed), "$v0 $a0");
    assert_eq!((&*registers(f.parameters), &*registers(f.results)), ("$a0 $sp", "$v0"));
}

#[test]
fn a_register_restored_from_the_wrong_slot_counts_as_changed() {
    let swapped = analyse(&framed("sw $s1, 8($sp)"));
    assert_eq!(registers(swapped.summary("f").changed), "$s0");
}

#[test]
fn a_return_is_checked_unless_its_address_is_proved() {
    assert_eq!(analyse("f: move $t0, $ra; jr $t0").count("f", is_guard), 0);
    assert_eq!(analyse(&framed("sw $a0, 12($sp)")).count("f", is_guard), 1);
}

#[test]
fn the_stack_is_shared_when_it_is_observed_or_pointed_at() {
    let observed = Observed { stack: ObservedStack::All, ..RESULT };
    assert_eq!(try_analyse(&framed(SUM), observed).unwrap().analysis.stack, Stack::Shared);
    for body in [
        "addu $t0, $sp, $a0; lw $v0, ($t0)",
        "sw $sp, ($a0)",
        "sb $a0, 1($sp)",
        "move $a0, $sp; li $v0, 4; syscall",
    ] {
        assert_eq!(analyse(&framed(body)).analysis.stack, Stack::Shared, "{body}");
    }
}

#[test]
fn the_stack_is_shared_when_a_leftover_may_be_read() {
    for body in ["lw $v0, ($sp)", "sw $a0, -4($sp); jal g; lw $v0, -4($sp)"] {
        let analysed = analyse(&(framed(body) + "g: sw $a1, -4($sp); jr $ra"));
        assert_eq!(analysed.analysis.stack, Stack::Shared, "{body}");
    }
}

#[test]
fn a_shared_slot_is_reloaded_only_after_a_store_that_may_hit_it() {
    let loads = |callee: &str| {
        let source = framed("jal g") + &format!("g: {callee}; jr $ra");
        let observed = Observed { stack: ObservedStack::All, ..Observed::EVERYTHING };
        try_analyse(&source, observed).unwrap().count("f", is_load)
    };
    assert_eq!(loads("sw $a0, -4($sp)"), 0);
    assert_eq!(loads("sw $a0, ($a1)"), 2);
}

#[test]
fn stack_arguments_are_parameters_and_a_callee_may_pop_them() {
    let callee = "g: lw $v0, ($sp); addiu $sp, $sp, 4; jr $ra";
    let analysed = analyse(&(framed("addiu $sp, $sp, -4; sw $a0, ($sp); jal g") + callee));
    let g = analysed.summary("g");
    assert_eq!((analysed.analysis.stack, sp_change(g)), (Stack::Private, Some(4)));
    assert!(g.parameters.contains(g.slot_at(0).unwrap()));
    assert_eq!(sp_change(analysed.summary("f")), Some(0));
}

#[test]
fn a_frame_pointer_is_followed() {
    let body = "sw $fp, 4($sp); move $fp, $sp; sw $a0, ($fp); blez $a0, skip; jal f
                skip: lw $v0, ($fp); move $sp, $fp; lw $fp, 4($sp)";
    let analysed = analyse(&framed(body));
    assert_eq!(analysed.analysis.stack, Stack::Private);
    assert_eq!(registers(analysed.summary("f").changed), "$v0");
}

#[test]
fn a_function_that_only_exits_never_returns() {
    let analysed = analyse("f: jal g; jr $ra; g: li $v0, 10; syscall");
    for summary in ["f", "g"].map(|label| analysed.summary(label)) {
        assert!(summary.may_end && summary.returned.is_none());
    }
}

#[test]
fn unread_results_go_but_their_checks_stay() {
    let analysed = analyse("f: mult $a1, $a2; add $t0, $a0, $a0; lw $t1, ($a3); jr $ra");
    assert_eq!(registers(analysed.summary("f").parameters), "$a0 $a3");
    assert_eq!((analysed.count("f", is_guard), analysed.count("f", is_load)), (1, 1));
}

#[test]
fn a_small_callee_is_inlined_and_recursion_is_unrolled() {
    let leaf = analyse(&(framed("jal g; jal g") + "g: addu $v0, $v0, $a0; jr $ra"));
    let natives = leaf.inlining().natives;
    assert_eq!((natives.len(), copies(&natives[0], leaf.id("g"))), (1, 2));

    let sum = analyse(&framed(SUM));
    let (natives, f) = (sum.inlining().natives, sum.id("f"));
    assert!(copies(natives.iter().find(|native| native.function == f).unwrap(), f) > 1);
}

#[test]
fn only_a_call_with_nothing_after_it_is_a_tail_call() {
    let tail_calls = |body: &str| {
        let analysed = analyse(&framed(body));
        analysed.inlining().natives.iter().map(jumps_back).sum::<usize>()
    };
    assert_eq!(tail_calls("addu $v0, $v0, $a0; blez $a0, out; addiu $a0, $a0, -1; jal f"), 1);
    assert_eq!(tail_calls(SUM), 0);
}

#[test]
fn a_function_that_is_too_long_is_declined() {
    assert!(try_analyse(&"addu $v0, $v0, $a0;".repeat(20_000), RESULT).is_none());
}

#[test]
fn a_function_with_too_much_live_is_declined() {
    let each_slot = |name| (0..300).map(move |n| format!("{name} $v0, {}($sp);", 4 * n));
    let loads = each_slot("lw").map(|load| load + "addu $v1, $v1, $v0;").collect::<String>();
    let source = |branches| {
        let stores = each_slot("addiu $v0, $v0, 1; sw").collect::<String>();
        let branches = "bltz $a0, end;".repeat(branches);
        format!("addiu $sp, $sp, -1200; {stores} {branches} end: {loads} move $v0, $v1")
    };
    assert!(try_analyse(&source(10), RESULT).is_some());
    assert!(try_analyse(&source(600), RESULT).is_none());
}

#[test]
fn tail_calls_between_two_functions_close_into_one_loop() {
    let other = framed("addiu $a0, $a0, -1; jal f").replace("f:", "g:").replace("out", "end");
    let analysed = analyse(&(framed("li $v0, 1; blez $a0, out; jal g") + &other));
    let natives = analysed.inlining().natives;
    assert_eq!(natives.iter().map(jumps_back).sum::<usize>(), 1);
    assert_eq!(natives.iter().map(|native| copies(native, analysed.id("g"))).sum::<usize>(), 1);
}

#[test]
fn a_base_case_is_a_shortcut_unless_it_stores() {
    let has_shortcut = |before: &str| {
        let analysed = analyse(&framed(&format!("{before}; {SUM}")));
        super::shortcuts::shortcuts(&analysed.analysis.functions[analysed.id("f")]).is_some()
    };
    assert!(has_shortcut("lw $t0, ($a1)"));
    assert!(!has_shortcut("sw $a0, ($a1)"));
}
