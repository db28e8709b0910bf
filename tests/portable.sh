#!/bin/sh
# usage: portable.sh FOLDER
#
# Builds tests/portable/probe.c in FOLDER with gcc and clang, at -O0 and -O2, and for arm64, which
# runs under qemu. Every build must verify the recorded rounds, and all must print the same.
# Then it compiles every file of src/ against the headers of macOS and FreeBSD, which zig carries.
# It needs Debian's gcc, clang, gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user, and
# zig 0.15.
set -eu

for tool in gcc clang aarch64-linux-gnu-gcc qemu-aarch64 zig; do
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

# zig has no ncurses, so this system's headers stand in for theirs. config.h is as they would have it.
mkdir -p "$folder/include"
for header in curses.h ncurses_dll.h term.h unctrl.h; do
    ln -sf "/usr/include/$header" "$folder/include"
done
grep '^#define PACKAGE' "$folder/../config.h" >"$folder/include/config.h"

# compile TARGET
compile() {
    mkdir -p "$folder/$1"
    export ZIG_GLOBAL_CACHE_DIR="$folder/zig" ZIG_LOCAL_CACHE_DIR="$folder/zig"
    # shellcheck disable=SC2016 # the inner shell expands these
    find src -name '*.c' -print0 | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh -c '
        zig cc -target "$0" -std=c11 -O0 -g0 -Wall -Wextra -Wpedantic -Werror -Isrc -I"$1/include" \
            -DMAPS_DIR=\"maps\" -c "$2" -o "$1/$0/$(echo "$2" | tr / -).o"' "$1" "$folder"
    echo "$1: $(find src -name '*.c' | wc -l) files compiled"
}

compile aarch64-macos
compile x86_64-freebsd
probe gcc-O0 'gcc -O0'
probe gcc-O2 'gcc -O2'
probe clang-O0 'clang -O0'
probe clang-O2 'clang -O2'
probe arm64 'aarch64-linux-gnu-gcc -O2 -static' qemu-aarch64
