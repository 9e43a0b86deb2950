//! Compiles functions and joins them into one block of code that runs at any address.

use super::Listing;
use super::tuning::x86;
use cranelift_codegen::binemit::Reloc;
use cranelift_codegen::ir::{ExternalName, Function, UserExternalName};
use cranelift_codegen::isa::TargetIsa;
use cranelift_codegen::{Context, FinalizedRelocTarget};
use rustc_hash::FxHashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A cache line, which also covers what any function's constants need.
const ALIGNMENT: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Name {
    Guest(usize),
    Thunk(usize),
}

impl Name {
    pub fn external(self) -> UserExternalName {
        match self {
            Self::Guest(index) => UserExternalName::new(0, index as u32),
            Self::Thunk(index) => UserExternalName::new(1, index as u32),
        }
    }
}

struct Call {
    offset: u32,
    kind: Reloc,
    addend: i64,
    callee: UserExternalName,
}

pub struct Compiled {
    name: Name,
    bytes: Vec<u8>,
    calls: Vec<Call>,
    origins: Vec<(u32, u32)>,
    pub listing: Option<Listing>,
}

impl Compiled {
    pub fn calls(&self, name: Name) -> bool {
        self.calls.iter().any(|call| call.callee == name.external())
    }
}

pub struct Linked {
    pub bytes: Vec<u8>,
    pub offsets: Vec<u32>,
    pub origins: Vec<(u32, Option<u32>)>,
}

/// With `list`, also makes a listing for that guest address.
pub fn compile(
    name: Name,
    function: Function,
    isa: &dyn TargetIsa,
    list: Option<u32>,
) -> Option<Compiled> {
    let mut context = Context::for_function(function);
    context.set_disasm(list.is_some());
    if let Err(error) = context.compile(isa, &mut Default::default()) {
        debug_assert!(false, "{:?}\n{}", error.inner, error.func);
        return None;
    }
    let code = context.compiled_code()?;
    let calls = code.buffer.relocs().iter().map(|reloc| match reloc.target {
        FinalizedRelocTarget::ExternalName(ExternalName::User(callee)) => {
            let callee = context.func.params.user_named_funcs()[callee].clone();
            Some(Call { offset: reloc.offset, kind: reloc.kind, addend: reloc.addend, callee })
        }
        _ => None,
    });
    let located = code.buffer.get_srclocs_sorted().iter().filter(|range| !range.loc.is_default());
    let mut bytes = code.code_buffer().to_vec();
    if isa.name() == "x64" {
        let is_trap = |offset| {
            code.buffer.traps().binary_search_by_key(&offset, |trap| trap.offset as usize).is_ok()
        };
        x86::shorten_overflow_tests(
            &mut bytes,
            located.clone().map(|range| range.start as usize..range.end as usize),
            is_trap,
        );
    }
    let origins: Vec<_> = located.map(|range| (range.start, range.loc.bits())).collect();
    let listing = list.map(|entry| Listing {
        entry,
        cranelift_ir: context.func.to_string(),
        host_code: code.vcode.clone().unwrap_or_default(),
    });
    Some(Compiled { name, bytes, calls: calls.collect::<Option<_>>()?, origins, listing })
}

/// Maps `items` on all cores, keeping their order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Option<R> + Sync,
) -> Option<Vec<R>> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < items.len());
        indices.map(|index| (index, work(&items[index]))).collect::<Vec<_>>()
    };
    let threads = if items.len() < 2 {
        1
    } else {
        std::thread::available_parallelism().map_or(1, usize::from)
    };
    let mut results = std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, worker).ok();
        let helpers: Vec<_> = (1..threads.min(items.len())).filter_map(spawn).collect();
        let mut results = worker();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

pub fn link(functions: &[Compiled]) -> Option<Linked> {
    let mut linked = Linked { bytes: Vec::new(), offsets: Vec::new(), origins: Vec::new() };
    for function in functions {
        linked.bytes.resize(linked.bytes.len().next_multiple_of(ALIGNMENT), 0);
        let start = u32::try_from(linked.bytes.len()).ok()?;
        linked.offsets.push(start);
        linked.origins.push((start, None));
        linked
            .origins
            .extend(function.origins.iter().map(|&(offset, pc)| (start + offset, Some(pc))));
        linked.bytes.extend(&function.bytes);
    }
    linked.origins.dedup_by_key(|&mut (_, pc)| pc);
    let starts: FxHashMap<_, _> =
        functions.iter().map(|function| function.name.external()).zip(&linked.offsets).collect();
    for (function, start) in functions.iter().zip(&linked.offsets) {
        for call in &function.calls {
            let place = start + call.offset;
            let distance = i64::from(**starts.get(&call.callee)?) + call.addend - i64::from(place);
            patch(linked.bytes[place as usize..].first_chunk_mut()?, call.kind, distance)?;
        }
    }
    Some(linked)
}

fn patch(word: &mut [u8; 4], kind: Reloc, distance: i64) -> Option<()> {
    *word = match kind {
        Reloc::X86CallPCRel4 | Reloc::X86PCRel4 => i32::try_from(distance).ok()?.to_le_bytes(),
        Reloc::Arm64Call if distance.abs() < 1 << 27 => {
            (u32::from_le_bytes(*word) | (distance >> 2) as u32 & 0x03ff_ffff).to_le_bytes()
        }
        _ => return None,
    };
    Some(())
}
