//! What the library costs a grader, against one start of SPIM: `cargo bench --bench library`.

use mipsjit::{Engine, Image, Io, Machine, Outcome, Reg};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const HW4: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/asm/hw4.asm");
const TEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/ten.asm");

/// The mean time of `work` in the best of several batches.
fn time(batch: u32, mut work: impl FnMut()) -> Duration {
    let mut timed = || {
        let began = Instant::now();
        (0..batch).for_each(|_| work());
        began.elapsed() / batch
    };
    (0..20).map(|_| timed()).min().expect("there are batches")
}

fn call_and_reset(image: &Image, engine: Engine) -> Duration {
    let mut machine = Machine::new(image, Io::default()).unwrap();
    machine.set_engine(engine);
    time(200, || {
        machine.reset().unwrap();
        let outcome = machine.call("tak", &[6.into(), 4.into(), 2.into()]).unwrap();
        assert_eq!((outcome, machine.register(Reg::V0)), (Outcome::Returned, 3));
    })
}

fn spim_start() -> Option<Duration> {
    let mut spim = Command::new("spim");
    spim.args(["-file", TEN]).stdin(Stdio::null()).stdout(Stdio::null()).status().ok()?;
    Some(time(5, || assert!(spim.status().unwrap().success())))
}

fn main() {
    let (image, spim) = (Image::from_files(&[HW4]).unwrap(), spim_start());
    let rows = [
        ("Reset, then call tak(6, 4, 2)", call_and_reset(&image, Engine::Auto)),
        ("The same, on `Engine::Native`", call_and_reset(&image, Engine::Native)),
        ("Make and drop a machine", time(200, || drop(Machine::new(&image, Io::default())))),
        ("Assemble hw4.asm", time(20, || drop(Image::from_files(&[HW4])))),
    ];
    println!("| Work | Time | Of a SPIM start |\n|---|---|---|");
    for (work, time) in rows.into_iter().chain(spim.map(|time| ("Start SPIM", time))) {
        let share = spim.map(|spim| format!("{:.4}", time.div_duration_f64(spim)));
        println!("| {work} | {time:.1?} | {} |", share.as_deref().unwrap_or("no `spim` found"));
    }
    println!("\nThe target for the first row is 0.01.");
}
