//! Joins compiled functions into one block of executable memory, with `cranelift-jit`.
//!
//! They lie in one arena and call each other by relative offsets, so a copy of the block runs anywhere.

use super::compile::Compiled;
use super::target::Target;
use crate::native::{MachineCode, Reason, Why};
use cranelift_codegen::binemit::Reloc;
use cranelift_jit::{ArenaMemoryProvider, JITBuilder, JITModule};
use cranelift_module::{Linkage, Module, ModuleError, ModuleRelocTarget, default_libcall_names};
use std::ops::Deref;
use std::sync::Mutex;

/// A cache line, which also covers what any function's constants need.
const ALIGNMENT: usize = 64;
/// What the module may add to a function for each of its calls.
const VENEER: usize = 32;

/// Also gives the offset of each function. The first is at 0.
pub fn link(functions: &[Compiled], target: &Target) -> Result<(MachineCode, Vec<u32>), Why> {
    let mut relocations = functions.iter().flat_map(|function| &function.relocations);
    if let Some(odd) = relocations.find(|it| !is_relative_call(it.kind, &it.name)) {
        return Err(Why::bug(format_args!(
            "the code needs a {} relocation to {}",
            odd.kind, odd.name
        )));
    }
    // The arena grows by a whole function at a time, so it may need twice their size.
    let size = |it: &Compiled| it.bytes.len() + VENEER * it.relocations.len() + ALIGNMENT;
    let room = 2 * functions.iter().map(size).sum::<usize>() + (1 << 17);
    let arena = ArenaMemoryProvider::new_with_size(room).map_err(|_| Reason::AddressSpace)?;
    let mut builder = JITBuilder::with_isa(target.shared_isa(), default_libcall_names());
    builder.memory_provider(Box::new(arena));
    let mut module = JITModule::new(builder);
    define(&mut module, functions).map_err(|error| match *error {
        ModuleError::Allocation { .. } => Reason::AddressSpace.into(),
        error => Why::bug(error),
    })?;

    let start = module.get_finalized_function(functions[0].id);
    let offset =
        |it: &Compiled| (module.get_finalized_function(it.id).addr() - start.addr()) as u32;
    let offsets: Vec<u32> = functions.iter().map(offset).collect();
    let length = offsets[functions.len() - 1] as usize + functions[functions.len() - 1].bytes.len();
    let arena = Arena { module: Mutex::new(Some(module)), start, length };
    Ok((MachineCode::owned_by(arena), offsets))
}

fn is_relative_call(kind: Reloc, target: &ModuleRelocTarget) -> bool {
    matches!(kind, Reloc::X86CallPCRel4 | Reloc::X86PCRel4 | Reloc::Arm64Call)
        && matches!(target, ModuleRelocTarget::User { .. })
}

fn define(module: &mut JITModule, functions: &[Compiled]) -> Result<(), Box<ModuleError>> {
    // The module numbers functions as they are declared, and lowering has relied on those numbers.
    let mut by_id: Vec<&Compiled> = functions.iter().collect();
    by_id.sort_by_key(|function| function.id);
    let mut declared = 0;
    for function in by_id {
        // Those that turned out not to be needed are never defined.
        for _ in declared..function.id.as_u32() {
            module.declare_anonymous_function(&function.signature)?;
        }
        declared = function.id.as_u32() + 1;
        // A label can be in several files, and a name must be in one function.
        let name = format!("{} ({})", function.name, function.id);
        module.declare_function(&name, Linkage::Local, &function.signature)?;
    }
    for function in functions {
        module.define_function_bytes(
            function.id,
            ALIGNMENT as u64,
            &function.bytes,
            &function.relocations,
        )?;
    }
    Ok(module.finalize_definitions()?)
}

/// A finalised module, and the part of its arena that holds its functions.
struct Arena {
    /// The lock is never taken: it only lets threads share a module that none of them uses.
    module: Mutex<Option<JITModule>>,
    start: *const u8,
    length: usize,
}

// SAFETY: the pointer is to the module's own memory, which is read-only once finalised.
unsafe impl Send for Arena {}
// SAFETY: as above.
unsafe impl Sync for Arena {}

impl Deref for Arena {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        // SAFETY: an arena gives out its memory in order, all of it here readable, until it is freed.
        unsafe { std::slice::from_raw_parts(self.start, self.length) }
    }
}

impl Drop for Arena {
    fn drop(&mut self) {
        if let Ok(module) = self.module.get_mut()
            && let Some(module) = module.take()
        {
            // SAFETY: running the code borrows this, so none is running. Dropping alone would leak it.
            unsafe { module.free_memory() };
        }
    }
}
