#!/usr/bin/env bash
# Gradescope runs this for each submission.
root="${AUTOGRADER:-/autograder}"
cd "$root/source" || exit

./mipsjit grade @SPEC@ "$root/submission" --gradescope "$root/results/results.json"

# Status 1 only means that some test was not passed.
[ $? -le 1 ]
