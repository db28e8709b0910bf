#!/bin/sh
# usage: portable.sh FOLDER
#
# Builds tests/portable/probe.c in FOLDER with gcc and clang, at -O0 and -O2, and for arm64, which
# runs under qemu. Every build must verify the recorded rounds, and all must print the same.
# It needs Debian's gcc, clang, gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user.
set -eu

for tool in gcc clang aarch64-linux-gnu-gcc qemu-aarch64; do
    command -v $tool >/dev/null || {
        echo "$0: $tool is missing" >&2
        exit 1
    }
done
mkdir -p "$1"
folder=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

# probe NAME 'COMPILER FLAGS' [EMULATOR]
probe() {
    sh tests/support/build.sh "$folder/$1" "$2" src/base/*.c src/map/*.c src/sense/*.c src/ai/*.c \
        src/game/*.c src/bot/*.c src/mapfile/*.c src/format/*.c src/import/*.c src/lint/*.c src/forge/*.c src/os/file.c tests/portable/probe.c
    out=$folder/$1.out
    "${3:-env}" "$folder/$1/program" tests/data/rounds/*.replay >"$out"
    diff "$folder/gcc-O0.out" "$out"
    echo "$1: $(grep -c '^verified ' "$out") rounds verified," \
        "$(grep -c '^generated ' "$out") houses, checksum $(cksum <"$out")"
}

probe gcc-O0 'gcc -O0'
probe gcc-O2 'gcc -O2'
probe clang-O0 'clang -O0'
probe clang-O2 'clang -O2'
probe arm64 'aarch64-linux-gnu-gcc -O2 -static' qemu-aarch64
