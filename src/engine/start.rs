//! Starting a whole program, with its command-line arguments.

use super::{Error, Machine, Outcome, RETURN_ADDRESS};
use crate::interpreter::outer_call;
use mipsjit_runtime::{Fault, Reg};

impl Machine {
    /// Runs the whole program from its start, with these command-line arguments.
    pub fn run_main(&mut self, arguments: &[&str]) -> Result<Outcome, Error> {
        let name = self.program().source.files.first().map(|file| file.name.clone());
        self.prepare_main(&name.unwrap_or_default(), arguments)?;
        self.run()
    }

    /// Readies the machine to [`run`](Self::run) the whole program.
    ///
    /// MARS gives a program only its `arguments`; SPIM and rsim put its `name` first.
    pub fn prepare_main(
        &mut self,
        name: &str,
        arguments: &[impl AsRef<[u8]>],
    ) -> Result<(), Error> {
        let start = self.program().start;
        let arguments = arguments.iter().map(AsRef::as_ref);
        self.guest.go_to(start.pc);
        outer_call::forget(&mut self.guest.registers);
        self.on_return = start.called.then_some(Outcome::Exit(0));
        if start.called {
            self.pass_as_spim([name.as_bytes()].into_iter().chain(arguments))
        } else {
            self.pass_as_mars(arguments.collect()).map_err(|_| Error::ArgumentsTooLarge)
        }
    }

    /// argv lies apart from the stack, so that `$sp` does not depend on the file's name.
    fn pass_as_spim<'a>(&mut self, arguments: impl Iterator<Item = &'a [u8]>) -> Result<(), Error> {
        let mut argv =
            arguments.map(|argument| self.place_bytes(argument)).collect::<Result<Vec<_>, _>>()?;
        let count = argv.len() as u32;
        argv.extend([0, 0]);
        let address = self.place_words(&argv)?;
        let registers = &mut self.guest.registers;
        registers[Reg::A0] = count;
        registers[Reg::A1] = address;
        registers[Reg::A2] = address + 4 * (count + 1);
        registers[Reg::RA] = RETURN_ADDRESS;
        Ok(())
    }

    /// Strings go down from the top of the stack; below them lie a zero, argv and argc.
    fn pass_as_mars(&mut self, arguments: Vec<&[u8]>) -> Result<(), Fault> {
        if arguments.is_empty() {
            return Ok(());
        }
        let layout = self.program().layout;
        let (memory, count) = (&mut self.guest.memory, arguments.len() as u32);
        let mut free = layout.stack.last;
        let mut words = vec![count];
        for argument in arguments {
            let address = free.wrapping_sub(argument.len() as u32);
            memory.write_bytes(address, &[argument, b"\0"].concat())?;
            words.push(address);
            free = address.wrapping_sub(1);
        }
        words.push(0);
        let top =
            if free < layout.initial_sp { (free & !3).wrapping_sub(4) } else { layout.initial_sp };
        let sp = top.wrapping_sub(4 * (count + 1));
        (0..)
            .zip(words)
            .try_for_each(|(index, word)| memory.set_word(sp.wrapping_add(4 * index), word))?;
        let registers = &mut self.guest.registers;
        (registers[Reg::SP], registers[Reg::A0], registers[Reg::A1]) = (sp, count, sp + 4);
        Ok(())
    }
}
