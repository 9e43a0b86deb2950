//! Names this build, and chooses how it is linked.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    name_build()?;
    link_statically()
}

/// So that `mipsjit build` never pairs its code with another build's launcher.
fn name_build() -> io::Result<()> {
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

/// Links release builds for GNU/Linux statically and at a fixed address, where the C library allows.
///
/// Loading shared libraries and applying relocations take almost half of a short run. Rust's own
/// `crt-static` cannot be asked for by a package, only by whoever runs Cargo.
fn link_statically() -> io::Result<()> {
    let [host, target, profile, out] =
        ["HOST", "TARGET", "PROFILE", "OUT_DIR"].map(|name| env::var(name).unwrap_or_default());
    if profile != "release" || host != target || !target.ends_with("-linux-gnu") {
        return Ok(());
    }
    let archives = ["libc.a", "libm.a", "libgcc.a", "libgcc_eh.a"].map(find);
    let Some(archives) = archives.into_iter().collect::<Option<Vec<_>>>() else { return Ok(()) };
    // Rust names the shared libraries itself, so linker scripts of the same names stand in for them.
    for name in ["libc.a", "libm.a", "libgcc_s.a"] {
        fs::write(Path::new(&out).join(name), format!("GROUP({})", archives.join(" ")))?;
    }
    for argument in ["-static", "-no-pie", &format!("-L{out}")] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

/// The quoted path of one of the C compiler's libraries.
fn find(name: &str) -> Option<String> {
    let output = Command::new("cc").arg(format!("-print-file-name={name}")).output().ok()?;
    let path = String::from_utf8(output.stdout).ok()?;
    Path::new(path.trim()).is_absolute().then(|| format!("\"{}\"", path.trim()))
}
