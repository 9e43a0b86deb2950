//! The first part of every executable that `mipsjit build` writes. It runs the program after it.

fn main() -> std::process::ExitCode {
    mipsjit::cli::standalone::main()
}
