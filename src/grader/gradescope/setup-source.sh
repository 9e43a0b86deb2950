#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Install what your checkers need at the end.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

if ! command -v cargo > /dev/null; then
    apt-get update
    apt-get install -y --no-install-recommends build-essential ca-certificates curl
    curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain @RUST@
    . "$HOME/.cargo/env"
fi
cargo build --release --locked --bin mipsjit --manifest-path mipsjit-source/Cargo.toml --target-dir build
mv build/release/mipsjit mipsjit
rm -r build

chmod -R a+rx spec
./mipsjit grade @SPEC@ --list
