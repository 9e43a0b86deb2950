#!/bin/sh
# Compiles the C programs here, and records what they print elsewhere: the language test on the host,
# and the instruction test under QEMU. It needs gcc, clang, gcc-mipsel-linux-gnu and qemu-mipsel.
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
gcc=mipsel-linux-gnu-gcc
clang="clang --target=mipsel-linux-gnu"

cd language
gcc -DLINUX -o "$scratch/host" ./*.c
"$scratch/host" word > expected.txt || echo "status $?" >> expected.txt
mkdir -p gcc clang mixed
for name in main control integers reals data; do
    $gcc -O2 -S $name.c -o gcc/$name.s
    $clang -O2 -S $name.c -o clang/$name.s
done
$gcc -O1 -march=mips2 -mbranch-likely -S main.c -o mixed/main.s
$gcc -O0 -fno-pic -mno-abicalls -S control.c -o mixed/control.s
$gcc -Os -mxgot -g1 -fdebug-prefix-map="$PWD"=. -S integers.c -o mixed/integers.s
$clang -O1 -fno-pic -S reals.c -o mixed/reals.s
$clang -O0 -S data.c -o mixed/data.s

cd ../instructions
$gcc -O1 -DLINUX -static -o "$scratch/guest" main.c
qemu-mipsel "$scratch/guest" > expected.txt
echo "status 0" >> expected.txt
$gcc -O1 -fno-pic -mno-abicalls -G8 -S main.c -o main.s
