//! A quick service does what the ordinary one does, or nothing.

use super::*;
use crate::system::random::Random;

const LINES: [&str; 22] = [
    "0",
    "7",
    "-7",
    "+7",
    " 7",
    "7 ",
    "-",
    "",
    "--1",
    "12\tx",
    "1:",
    "/1",
    "é9",
    "0000000042",
    "00000000042",
    "2147483647",
    "2147483648",
    "-2147483648",
    "-2147483649",
    "9999999999",
    "123456789",
    "a line of more than sixteen bytes",
];
const ENDS: [&str; 4] = ["\n", "\n", "\r\n", "\r"];

/// Never has a whole line at hand.
struct Trickle(io::Cursor<String>);

impl io::Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn quick_services_agree_with_the_ordinary_ones() {
    let mut random = Random::new(1);
    let mut pick = |count: usize| random.below(count as u32) as usize;
    for conventions in [MARS, RSIM] {
        let input: String = (0..1500).flat_map(|_| [LINES[pick(22)], ENDS[pick(4)]]).collect();
        let mut quick = Guest::reading(conventions, &input);
        let mut plain =
            Guest::new(conventions, Io::default().input(Trickle(io::Cursor::new(input))));
        let mut done_quickly = std::collections::HashSet::new();
        for _ in 0..5000 {
            let service = Service::QUICK[pick(Service::QUICK.len())];
            let arguments = [[BUFFER, BUFFER - 3, 0][pick(3)], [0, 1, 2, 3, 11, 40, !0][pick(7)]];
            let written = |guest: &Guest| {
                let regs = service.writes(conventions).iter().zip([0, 32]);
                regs.map(|(reg, shift)| u64::from(guest.registers[reg]) << shift).sum::<u64>()
            };
            let call = |guest: &mut Guest| match guest.try_call(service, &arguments) {
                Ok(_) => Ok(written(guest)),
                Err(stop) => Err(format!("{stop:?}")),
            };
            let results = quick.system.try_quickly(service, arguments, &mut quick.memory);
            done_quickly.extend(results.map(|_| service));
            assert_eq!(
                results.map_or_else(|| call(&mut quick), Ok),
                call(&mut plain),
                "{service:?}"
            );
            let around =
                |guest: &Guest| guest.memory.bytes_from(BUFFER - 8).unwrap()[..64].to_vec();
            assert_eq!(around(&quick), around(&plain));
        }
        assert_eq!(quick.output(), plain.output());
        assert_eq!(done_quickly.len(), Service::QUICK.len());
    }
}
