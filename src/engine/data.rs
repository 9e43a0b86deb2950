//! Reading and writing a machine's memory from outside.

use super::{Error, Machine};
use mipsjit_runtime::Fault;

impl Machine {
    pub fn read_bytes(&self, address: u32, length: usize) -> Result<&[u8], Error> {
        let rest = self.memory().bytes_from(address).map_err(|_| Error::BadAddress(address))?;
        rest.get(..length).ok_or(Error::BadAddress(address.wrapping_add(rest.len() as u32)))
    }

    /// The bytes before the next NUL.
    pub fn read_string(&self, address: u32) -> Result<&[u8], Error> {
        let rest = self.memory().bytes_from(address).map_err(|_| Error::BadAddress(address))?;
        self.read_bytes(address, memchr::memchr(0, rest).unwrap_or(usize::MAX))
    }

    /// Reads aligned words, in the program's byte order.
    ///
    /// ```
    /// # use mipsjit::{Image, Io, Machine};
    /// let image = Image::from_source(".data\nprimes: .word 2, 3, 4\n.text\nnop")?;
    /// let mut machine = Machine::new(&image, Io::default())?;
    /// let primes = machine.address_of("primes")?;
    /// machine.write_words(primes + 8, &[5])?;
    /// assert_eq!(machine.read_words(primes, 3)?, [2, 3, 5]);
    /// assert!(machine.read_words(0, 1).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn read_words(&self, address: u32, count: usize) -> Result<Vec<u32>, Error> {
        let words = addresses_from(address).take(count);
        words.map(|at| self.memory().word(at).map_err(refused(at))).collect()
    }

    /// After an error, the bytes before the bad address have been written.
    pub fn write_bytes(&mut self, address: u32, bytes: &[u8]) -> Result<(), Error> {
        self.memory_mut().write_bytes(address, bytes).map_err(refused(address))
    }

    /// Writes aligned words, in the program's byte order.
    pub fn write_words(&mut self, address: u32, words: &[u32]) -> Result<(), Error> {
        let mut words = addresses_from(address).zip(words);
        words.try_for_each(|(at, &word)| self.memory_mut().set_word(at, word).map_err(refused(at)))
    }
}

fn addresses_from(first: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(first), |address| Some(address.wrapping_add(4)))
}

fn refused(start: u32) -> impl Fn(Fault) -> Error {
    move |fault| Error::BadAddress(fault.access().map_or(start, |(_, address)| address))
}
