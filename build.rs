//! Names this build, so that `mipsjit build` never pairs its code with another build's launcher.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    env::var("TARGET").ok().hash(&mut hasher);
    // A published package has no `runtime`; there, the version pins it.
    for folder in ["src", "runtime/src"].map(Path::new).into_iter().filter(|path| path.is_dir()) {
        println!("cargo::rerun-if-changed={}", folder.display());
        hash_sources(folder, &mut hasher)?;
    }
    println!("cargo::rustc-env=MIPSJIT_BUILD={:016x}", hasher.finish());
    Ok(())
}

fn hash_sources(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        let entries = path.read_dir()?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        paths.iter().try_for_each(|path| hash_sources(path, hasher))?;
    } else if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
        fs::read(path)?.hash(hasher);
    }
    Ok(())
}
