//! The table of syscalls: number, name, and what each reads and writes.

use super::Conventions;
use crate::{Reg, RegSet};

const V0: Reg = Reg::V0;
const V1: Reg = Reg::V1;
const A0: Reg = Reg::A0;
const A1: Reg = Reg::A1;
const A2: Reg = Reg::A2;
const F0: Reg = Reg::float(0);
const F1: Reg = Reg::float(1);
const F12: Reg = Reg::float(12);
const F13: Reg = Reg::float(13);

/// Memory that a service reaches, by the registers that say where and how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buffer {
    /// It reads a string, up to its NUL.
    String(Reg),
    /// It reads as many bytes as the second register says.
    Bytes(Reg, Reg),
    /// It stores a string with its NUL, in at most as many bytes as the second register says.
    StringOut(Reg, Reg),
    /// It stores at most as many bytes as the second register says, and gives their number in `$v0`.
    BytesOut(Reg, Reg),
}

impl Buffer {
    /// The register that holds its address when the syscall begins.
    pub const fn pointer(self) -> Reg {
        let (Self::String(pointer)
        | Self::Bytes(pointer, _)
        | Self::StringOut(pointer, _)
        | Self::BytesOut(pointer, _)) = self;
        pointer
    }

    pub const fn is_written(self) -> bool {
        matches!(self, Self::StringOut(..) | Self::BytesOut(..))
    }
}

macro_rules! services {
    ($($number:literal $variant:ident $name:literal [$($read:ident)*] -> [$($write:ident)*] $($buffer:ident $operands:tt)*;)*) => {
        /// What a `syscall` does. The discriminant is its number in `$v0`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Service {
            $($variant = $number,)*
        }

        impl Service {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            #[inline]
            pub const fn from_number(number: u32) -> Option<Self> {
                match number {
                    $($number => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The registers that it looks at, apart from `$v0`.
            pub const fn reads(self) -> RegSet {
                match self {
                    $(Self::$variant => const { RegSet::of(&[$($read),*]) },)*
                }
            }

            const fn results(self) -> RegSet {
                match self {
                    $(Self::$variant => const { RegSet::of(&[$($write),*]) },)*
                }
            }

            /// All the memory that it reads or writes.
            pub const fn buffers(self) -> &'static [Buffer] {
                match self {
                    $(Self::$variant => &[$(Buffer::$buffer $operands),*],)*
                }
            }
        }
    };
}

services! {
    1 PrintInt "print_int" [A0] -> [];
    2 PrintFloat "print_float" [F12] -> [];
    3 PrintDouble "print_double" [F12 F13] -> [];
    4 PrintString "print_string" [A0] -> [] String(A0);
    5 ReadInt "read_int" [] -> [V0];
    6 ReadFloat "read_float" [] -> [F0];
    7 ReadDouble "read_double" [] -> [F0 F1];
    8 ReadString "read_string" [A0 A1] -> [] StringOut(A0, A1);
    9 Sbrk "sbrk" [A0] -> [V0];
    10 Exit "exit" [] -> [];
    11 PrintChar "print_char" [A0] -> [];
    12 ReadChar "read_char" [] -> [V0];
    13 Open "open" [A0 A1] -> [V0] String(A0);
    14 Read "read" [A0 A1 A2] -> [V0] BytesOut(A1, A2);
    15 Write "write" [A0 A1 A2] -> [V0] Bytes(A1, A2);
    16 Close "close" [A0] -> [];
    17 ExitWith "exit2" [A0] -> [];
    30 Time "time" [] -> [A0 A1];
    31 Midi "midi_out" [] -> [];
    32 Sleep "sleep" [A0] -> [];
    33 MidiAndWait "midi_out_sync" [A1] -> [];
    34 PrintHex "print_hex" [A0] -> [];
    35 PrintBinary "print_binary" [A0] -> [];
    36 PrintUnsigned "print_unsigned" [A0] -> [];
    40 SetSeed "set_seed" [A0 A1] -> [];
    41 RandomInt "random_int" [A0] -> [A0];
    42 RandomRange "random_int_range" [A0 A1] -> [A0];
    43 RandomFloat "random_float" [A0] -> [F0];
    44 RandomDouble "random_double" [A0] -> [F0 F1];
    50 ConfirmDialog "confirm_dialog" [A0] -> [A0] String(A0);
    51 InputDialogInt "input_dialog_int" [A0] -> [A0 A1] String(A0);
    52 InputDialogFloat "input_dialog_float" [A0] -> [F0 A1] String(A0);
    53 InputDialogDouble "input_dialog_double" [A0] -> [F0 F1 A1] String(A0);
    54 InputDialogString "input_dialog_string" [A0 A1 A2] -> [A1] String(A0) StringOut(A1, A2);
    55 MessageDialog "message_dialog" [A0] -> [] String(A0);
    56 MessageDialogInt "message_dialog_int" [A0 A1] -> [] String(A0);
    57 MessageDialogFloat "message_dialog_float" [A0 F12] -> [] String(A0);
    58 MessageDialogDouble "message_dialog_double" [A0 F12 F13] -> [] String(A0);
    59 MessageDialogString "message_dialog_string" [A0 A1] -> [] String(A0) String(A1);
    // From Stony Brook's build of MARS.
    84 Atoi "atoi" [A0] -> [V0 V1] String(A0);
}

impl Service {
    pub const fn number(self) -> u32 {
        self as u32
    }

    pub const fn is_exit(self) -> bool {
        matches!(self, Self::Exit | Self::ExitWith)
    }

    /// Whether it can keep the program waiting, for input or for time to pass.
    pub const fn may_wait(self) -> bool {
        use Service::*;
        let asks = matches!(
            self,
            ConfirmDialog
                | InputDialogInt
                | InputDialogFloat
                | InputDialogDouble
                | InputDialogString
        );
        let reads = matches!(self, ReadInt | ReadFloat | ReadDouble | ReadString | ReadChar | Read);
        asks || reads || matches!(self, Sleep | MidiAndWait)
    }

    pub fn writes_memory(self) -> bool {
        self.buffers().iter().any(|buffer| buffer.is_written())
    }

    /// The service if it is known, or else every one.
    pub fn possible(known: &Option<Self>) -> &[Self] {
        known.as_ref().map_or(Self::ALL, std::slice::from_ref)
    }

    /// The registers that it sets whenever it succeeds. It changes no others.
    pub const fn writes(self, conventions: Conventions) -> RegSet {
        match self {
            Self::ReadInt if conventions.read_int_status => self.results().with(V1),
            _ => self.results(),
        }
    }
}
