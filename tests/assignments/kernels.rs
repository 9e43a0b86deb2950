//! The benchmark kernels at their small sizes. The benchmarks check them against their C twins.

use crate::support::{load, output_of, path};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fs;

#[derive(Deserialize)]
struct Kernel {
    small: usize,
    repeat: Option<String>,
    #[serde(default)]
    link: Vec<String>,
}

#[test]
fn every_kernel_runs_alike_on_both_engines() {
    let folders = fs::read_dir(path("benches")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for folder in folders.filter(|folder| folder.join("manifest.toml").exists()) {
        let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
        let kernels: BTreeMap<String, Kernel> = toml::from_str(&read("manifest.toml")).unwrap();
        for (name, Kernel { small, repeat, link }) in kernels {
            println!("{name}");
            let files = [format!("{name}.asm")].into_iter().chain(link);
            let image = load(&files.map(|file| folder.join(file)).collect::<Vec<_>>());
            let body = repeat.map_or_else(String::new, |file| read(&file).repeat(small));
            assert_ne!(output_of(&image, &format!("{small}\n{body}")), "");
            count += 1;
        }
    }
    assert!(count >= 47, "only {count} kernels were found");
}
