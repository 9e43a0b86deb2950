#!/usr/bin/env bash
# Gradescope runs this once, to build the image. Install what your checkers need at the end.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

chmod -R a+rx mipsjit spec
./mipsjit grade @SPEC@ --list
