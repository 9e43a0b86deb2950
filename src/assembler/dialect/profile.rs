//! Everything in which the dialects differ.

use crate::assembler::options::Options;
use crate::program::Dialect;
use mipsjit_runtime::Layout;
use mipsjit_runtime::system::Conventions;

/// What Linux gives a C program.
const C_STACK_BYTES: u32 = 8 << 20;

/// What becomes of a line that MARS would refuse and SPIM or rsim would take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slips {
    Refuse,
    Warn,
    /// What SPIM takes is accepted, and the rest gets a warning.
    WarnBeyondSpim,
    Accept,
}

#[derive(Clone, Copy)]
pub struct Profile {
    pub slips: Slips,
    /// `010` is eight.
    pub octal: bool,
    /// `"\101"` and `"\x41"` are character codes.
    pub numeric_escapes: bool,
    /// `.word 5+3` is one word.
    pub sums_in_data: bool,
    /// A line of data that starts with a register, a colon or a bracket is skipped with a warning.
    pub skips_stray_data: bool,
    /// `.rdata`, `.comm` and the like are obeyed, not skipped with a warning.
    pub foreign_directives: bool,
    /// `.ent`, `.set` and the like are skipped without a warning.
    pub quiet_annotations: bool,
    /// Aligning kernel data goes one unit too far.
    pub kernel_overshoot: bool,
    /// Each file starts in user text, with its data on an 8-byte boundary.
    pub separate_modules: bool,
    /// `l.d` and `s.d` move two words, so they need only word alignment.
    pub split_doubles: bool,
    /// `jalr $ra` jumps to the old value of `$ra`, not to the link that it has just written.
    pub reads_target_first: bool,
    /// Branches have delay slots, which the assembler fills except under `.set noreorder`.
    pub obeys_noreorder: bool,
    /// Loads may read the text segment.
    pub readable_text: bool,
    /// The program starts with a call to `main`.
    pub calls_main: bool,
    /// The program may start at a `main` that is not first, and return from it.
    pub rescues: bool,
    /// The heap makes way for large static data.
    pub heap_after_data: bool,
    /// Big-endian, with data from the bottom of its region and the heap right behind.
    pub rsim_memory: bool,
    /// A compiler wrote the file being read, so its directives mean just what GNU's assembler says.
    pub compiled: bool,
    /// A compiler wrote some file of the program.
    pub links_compiled: bool,
    pub conventions: Conventions,
}

impl Profile {
    const MARS: Self = Self {
        slips: Slips::Refuse,
        octal: true,
        numeric_escapes: false,
        sums_in_data: false,
        skips_stray_data: true,
        foreign_directives: false,
        quiet_annotations: false,
        kernel_overshoot: true,
        separate_modules: false,
        split_doubles: false,
        reads_target_first: false,
        obeys_noreorder: false,
        readable_text: false,
        calls_main: false,
        rescues: false,
        heap_after_data: false,
        rsim_memory: false,
        compiled: false,
        links_compiled: false,
        conventions: Conventions { stream_input: false, c_floats: false, read_int_status: false },
    };

    pub const LENIENT_MARS: Self =
        Self { slips: Slips::Warn, quiet_annotations: true, rescues: true, ..Self::MARS };

    pub const SPIM: Self = Self {
        slips: Slips::Accept,
        octal: false,
        numeric_escapes: true,
        sums_in_data: true,
        skips_stray_data: false,
        foreign_directives: true,
        quiet_annotations: true,
        kernel_overshoot: false,
        separate_modules: true,
        split_doubles: true,
        reads_target_first: true,
        obeys_noreorder: false,
        readable_text: true,
        calls_main: true,
        rescues: true,
        heap_after_data: true,
        rsim_memory: false,
        compiled: false,
        links_compiled: false,
        conventions: Conventions { stream_input: true, c_floats: true, read_int_status: false },
    };

    const RSIM: Self = Self {
        rsim_memory: true,
        conventions: Conventions { read_int_status: true, ..Self::SPIM.conventions },
        ..Self::SPIM
    };

    /// For one file, whatever the program's profile.
    pub const COMPILED: Self =
        Self { octal: true, split_doubles: false, compiled: true, ..Self::SPIM.linking_compiled() };

    /// The profile of a program in which other files are a compiler's.
    pub const fn linking_compiled(self) -> Self {
        Self {
            links_compiled: true,
            obeys_noreorder: true,
            foreign_directives: true,
            separate_modules: true,
            calls_main: true,
            heap_after_data: true,
            ..self
        }
    }

    /// The profile to try first.
    pub fn of(dialect: Dialect) -> Self {
        match dialect {
            Dialect::Auto => Self::LENIENT_MARS,
            Dialect::Mars => Self::MARS,
            Dialect::Spim => Self::SPIM,
            Dialect::Rsim => Self::RSIM,
        }
    }

    /// Whether only MARS's own errors and warnings are wanted.
    pub fn is_strict(&self) -> bool {
        self.slips == Slips::Refuse
    }

    pub fn layout(&self, options: &Options) -> Layout {
        let mut layout = options.layout;
        if self.links_compiled {
            // The o32 convention aligns the stack, and a caller leaves room for four arguments.
            layout.initial_sp &= !15;
            // Static data may be large. `Self::fit_to_data` gives back what it does not need.
            layout = layout.with_stack_size(C_STACK_BYTES).with_data_size(Layout::MAX_REGION_SIZE);
        }
        layout = options.stack_size.map_or(layout, |bytes| layout.with_stack_size(bytes));
        layout = options.data_size.map_or(layout, |bytes| layout.with_data_size(bytes));
        if self.rsim_memory {
            layout.big_endian = true;
            layout.data_base = layout.data.first;
            layout.extern_base = layout.data.first;
            layout.heap_base = layout.data.first;
        }
        layout
    }

    /// The layout once it is known where static data ends.
    pub fn fit_to_data(&self, mut layout: Layout, data_end: u32, options: &Options) -> Layout {
        if self.links_compiled && options.data_size.is_none() && !layout.compact {
            let usual = options.layout.data.last - layout.data.first + 1;
            layout = layout
                .with_data_size(usual.saturating_add(data_end.saturating_sub(layout.heap_base)));
        }
        if self.heap_after_data {
            let after_data = data_end.min(layout.data.last).next_multiple_of(8);
            layout.heap_base = layout.heap_base.max(after_data);
        }
        layout
    }
}
