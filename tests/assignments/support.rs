//! Loads the repository's programs and runs them on each engine.

use mipsjit::assembler::{Includes, Options, assemble, read_sources};
use mipsjit::runtime::system::Capture;
use mipsjit::{Argument, Engine, Image, Io, Machine, Outcome, Reg};
use std::path::{Path, PathBuf};

pub const ENGINES: [Engine; 2] = [Engine::Interpreter, Engine::Native];
/// Far above what any test needs, so that a wrong program fails and does not hang.
const STEP_LIMIT: u64 = 200_000_000;

pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// Assembles files and directories, which must draw no warning.
pub fn load(paths: &[impl AsRef<Path>]) -> Image {
    let sources = read_sources(&paths.iter().map(path).collect::<Vec<_>>()).unwrap();
    let assembly =
        assemble(&sources, &Options { includes: Includes::Anywhere, ..Options::default() })
            .unwrap_or_else(|errors| panic!("{}", errors.render(false)));
    assert_eq!(assembly.warnings.render(false), "");
    Image::new(assembly.program)
}

pub struct Run {
    pub machine: Machine,
    output: Capture,
}

impl Run {
    pub fn new(image: &Image, engine: Engine, input: &str) -> Self {
        let output = Capture::default();
        let io = Io::default().input_bytes(input).output(output.clone());
        let mut machine = Machine::new(image, io).unwrap();
        machine.set_engine(engine);
        machine.set_step_limit(Some(STEP_LIMIT));
        Self { machine, output }
    }

    /// Calls a function, checks that it keeps the saved registers, and gives `$v0`.
    pub fn call(&mut self, label: &str, arguments: &[Argument]) -> i32 {
        let saved: Vec<_> = (16..24).map(Reg).chain([Reg::FP, Reg::GP]).collect();
        for &reg in &saved {
            self.machine.set_register(reg, 0x5a5a_0000 + u32::from(reg.0));
        }
        self.machine.prepare_call(label, arguments).unwrap();
        let kept = |machine: &Machine| -> Vec<_> {
            saved.iter().chain([&Reg::SP]).map(|&reg| machine.register(reg)).collect()
        };
        let before = kept(&self.machine);
        assert_eq!(self.machine.run().unwrap(), Outcome::Returned, "{label}{arguments:?}");
        assert_eq!(kept(&self.machine), before, "{label} changed a saved register");
        self.machine.register(Reg::V0) as i32
    }

    /// Copies bytes into the guest and gives their address.
    pub fn place(&mut self, bytes: &[u8]) -> u32 {
        self.machine.place(&Argument::Bytes(bytes.into())).unwrap()
    }

    pub fn bytes(&self, address: u32, length: usize) -> &[u8] {
        &self.machine.memory().bytes_from(address).unwrap()[..length]
    }

    pub fn global(&self, label: &str, length: usize) -> &[u8] {
        self.bytes(self.machine.address_of(label).unwrap(), length)
    }

    /// What has been printed since this was last called.
    pub fn printed(&self) -> String {
        String::from_utf8(self.output.take()).unwrap()
    }
}

/// Runs a whole program on each engine. They must exit with 0 and agree on output and count.
pub fn output_of(image: &Image, input: &str) -> String {
    let [interpreted, native] = ENGINES.map(|engine| {
        let mut run = Run::new(image, engine, input);
        assert_eq!(run.machine.run().unwrap(), Outcome::Exit(0), "{engine:?}");
        (run.printed(), run.machine.steps())
    });
    assert_eq!(interpreted.1, native.1, "the engines' instruction counts differ");
    assert!(interpreted.0 == native.0, "the engines' outputs differ");
    native.0
}
