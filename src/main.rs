//! The `mipsjit` command.

fn main() -> std::process::ExitCode {
    mipsjit::cli::main()
}
