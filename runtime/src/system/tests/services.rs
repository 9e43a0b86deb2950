//! The table of services, the heap, time and random numbers.

use super::*;
use crate::RegSet;
use Service::*;

/// Runs a service with a valid argument in each register that it reads and `junk` in the others.
fn run_with_junk(service: Service, conventions: Conventions, junk: u32) -> (Registers, Guest) {
    let mut guest = Guest::reading(conventions, "12\n");
    guest.put("34");
    let arguments = match service {
        Sbrk | Sleep => [8, 0, 0],
        Read => [0, BUFFER, 2],
        Write => [1, TEXT, 2],
        InputDialogString | MessageDialogString => [TEXT, BUFFER, 8],
        _ => [TEXT, 8, 8],
    };
    for reg in Reg::all() {
        let argument = arguments.get(usize::from(reg.0).wrapping_sub(4)).copied().unwrap_or(1);
        guest.registers[reg] = if service.reads().contains(reg) { argument } else { junk };
    }
    guest.registers[Reg::V0] = service.number();
    let before = guest.registers.clone();
    let memory = guest.memory.snapshot();
    assert!(matches!(guest.try_call(service, &[]), Ok(_) | Err(Stop::Exit(_))), "{service:?}");
    assert_eq!(guest.memory.snapshot() != memory, service.writes_memory(), "{service:?}");
    (before, guest)
}

#[test]
fn the_table_tells_the_truth_about_registers_and_memory() {
    for conventions in [MARS, RSIM] {
        for &service in Service::ALL {
            assert_eq!(Service::from_number(service.number()), Some(service));
            let (before, mut one) = run_with_junk(service, conventions, 0xdead_beef);
            let (_, mut other) = run_with_junk(service, conventions, 0x1234_5678);
            let writes = service.writes(conventions);
            assert!(
                writes.iter().all(|reg| one.registers[reg] == other.registers[reg]),
                "{service:?}"
            );
            let mut kept = RegSet::ALL.without(writes).iter();
            assert!(kept.all(|reg| one.registers[reg] == before[reg]), "{service:?}");
            assert_eq!(one.output(), other.output(), "{service:?}");
        }
    }
}

#[test]
fn the_table_names_every_register_that_is_taken_for_an_address() {
    const NOWHERE: u32 = 4;
    for &service in Service::ALL {
        for (index, reg) in [Reg::A0, Reg::A1, Reg::A2].into_iter().enumerate() {
            let mut guest = Guest::reading(MARS, "12\n");
            let mut arguments = [guest.put("34"), BUFFER, 2];
            if matches!(service, Read | Write) {
                arguments[0] = u32::from(service == Write);
            }
            // Another descriptor would only fail.
            if index > 0 || arguments[0] == TEXT {
                arguments[index] = NOWHERE;
            }
            let access = match guest.try_call(service, &arguments) {
                Err(Stop::Fault(fault)) => fault.access(),
                _ => None,
            };
            let buffer = service.buffers().iter().find(|buffer| buffer.pointer() == reg);
            let stores = access.map(|(access, _)| access == crate::Access::Store);
            assert_eq!(stores, buffer.map(|buffer| buffer.is_written()), "{service:?} {reg}");
        }
    }
}

#[test]
fn the_heap_grows_by_words_to_its_end_or_its_limit() {
    let mut guest = Guest::reading(MARS, "");
    assert_eq!(
        [1, 3_932_152, 0].map(|n| guest.call(Sbrk, &[n])),
        [0x1004_0000, 0x1004_0004, 0x103f_fffc]
    );
    for value in [1, 0x7fff_ffff, u32::MAX] {
        assert_eq!(guest.fault(Sbrk, &[value]), Fault::BadSyscallArgument { service: 9, value });
    }
    guest.system.reset();
    guest.system.set_io(Io::default().heap_limit(8));
    assert_eq!(guest.call(Sbrk, &[8]), 0x1004_0000);
    assert_eq!(guest.limit(Sbrk, &[1]), Limit::Memory);
}

#[test]
fn random_numbers_are_javas() {
    let mut guest = Guest::reading(MARS, "");
    guest.call(SetSeed, &[3, 42]);
    assert_eq!(guest.call_for_a0(RandomInt, &[3]), -1_170_105_035);
    guest.call(SetSeed, &[3, 42]);
    assert_eq!([(); 4].map(|()| guest.call_for_a0(RandomRange, &[3, 10])), [0, 3, 8, 4]);
    guest.call(SetSeed, &[3, 42]);
    guest.call(RandomDouble, &[3]);
    assert_eq!(f64::from_bits(guest.registers.double(Reg::float(0))), 0.727_563_680_032_868_1);
    assert_eq!(
        guest.fault(RandomRange, &[3, 0]),
        Fault::BadSyscallArgument { service: 42, value: 0 }
    );
}

#[test]
fn the_virtual_clock_repeats_after_a_reset() {
    let mut guest = Guest::reading(MARS, "");
    let mut run = || {
        guest.system.reset();
        let start = guest.call_for_a0(Time, &[]);
        guest.call(Sleep, &[3_600_000]);
        assert_eq!(guest.call_for_a0(Time, &[]).wrapping_sub(start), 3_600_001);
        (start, guest.call_for_a0(RandomInt, &[0]))
    };
    assert_eq!(run(), run());
}

#[test]
fn atoi_reports_failure_in_v1() {
    let mut guest = Guest::reading(MARS, "");
    for (text, expected) in [("-12", (-12, 0)), ("12x", (0, u32::MAX))] {
        let text = guest.put(text);
        assert_eq!((guest.call(Atoi, &[text]), guest.registers[Reg::V1]), expected);
    }
}
