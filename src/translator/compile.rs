//! Has Cranelift turn functions into machine code, on several cores.

use super::clif::{read_location, trap_kind};
use super::target::Target;
use crate::native::{TrapSite, Why};
use cranelift_codegen::Context;
use cranelift_codegen::ir::{Function, Signature};
use cranelift_module::{FuncId, ModuleReloc};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::LazyLock;

/// More would take longer to start than most programs take to translate.
const MAX_THREADS: usize = 4;

/// One function's machine code, with offsets from its own start.
pub struct Compiled {
    pub id: FuncId,
    /// For profilers and listings.
    pub name: String,
    pub signature: Signature,
    pub bytes: Vec<u8>,
    pub relocations: Vec<ModuleReloc>,
    pub traps: Vec<TrapSite>,
    /// Where the code that ends each guest block ends, and that block's last instruction.
    pub block_ends: Vec<(u32, u32)>,
    pub listing: Option<Listing>,
}

/// One host function, for people to read.
pub struct Listing {
    pub name: String,
    /// After Cranelift's own optimiser.
    pub cranelift_ir: String,
    pub host_code: String,
}

pub fn compile(
    id: FuncId,
    name: String,
    function: Function,
    target: &Target,
    list: bool,
) -> Result<Compiled, Why> {
    let mut context = Context::for_function(function);
    context.set_disasm(list);
    if let Err(error) = context.compile(target.isa(), &mut Default::default()) {
        return Err(Why::bug(format_args!("Cranelift refused {name}: {:?}", error.inner)));
    }
    let code = context.compiled_code().expect("it has just been compiled");
    let locations = code.buffer.get_srclocs_sorted();
    let pc_at = |offset| {
        let range = locations.get(locations.partition_point(|range| range.end <= offset))?;
        let (pc, _) = read_location(range.loc)?;
        (range.start <= offset).then_some(pc)
    };
    let traps = code.buffer.traps().iter();
    let traps = traps.map(|it| TrapSite {
        offset: it.offset,
        kind: trap_kind(it.code),
        pc: pc_at(it.offset),
    });
    let block_ends = locations.iter().filter_map(|range| match read_location(range.loc)? {
        (pc, true) => Some((range.end, pc)),
        (_, false) => None,
    });
    let relocations = code.buffer.relocs().iter();
    Ok(Compiled {
        id,
        signature: context.func.signature.clone(),
        bytes: code.code_buffer().to_vec(),
        relocations: relocations
            .map(|it| ModuleReloc::from_mach_reloc(it, &context.func, id))
            .collect(),
        traps: traps.collect(),
        block_ends: block_ends.collect(),
        listing: list.then(|| Listing {
            name: name.clone(),
            cranelift_ir: context.func.to_string(),
            host_code: code.vcode.clone().unwrap_or_default(),
        }),
        name,
    })
}

/// Maps the items, keeping their order. Where the system allows no threads, this one does it all.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> Result<R, Why> + Sync,
) -> Result<Vec<R>, Why> {
    static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        ThreadPoolBuilder::new().num_threads(cores.min(MAX_THREADS)).build().ok()
    });
    if items.len() > 1
        && let Some(pool) = &*POOL
    {
        return pool.install(|| items.par_iter().with_max_len(1).map(&work).collect());
    }
    items.iter().map(work).collect()
}
