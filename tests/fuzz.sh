#!/bin/sh
# usage: fuzz.sh FOLDER [SECONDS [TARGET...]]
#
# Runs libFuzzer under ASan and UBSan on each target of tests/fuzz/targets.c in turn, for SECONDS
# of processor time each (300). FOLDER keeps a build, the logs, what each target has learnt, and any input
# that fails. Once its fault is mended, such an input belongs in tests/data/fuzz/TARGET/.
set -eu

mkdir -p "$1"
folder=$(cd "$1" && pwd)
seconds=${2:-300}
shift $(($# > 1 ? 2 : 1))
cd "$(dirname "$0")/.."
top=$PWD
[ $# -gt 0 ] || set -- tests/data/fuzz/*/

mkdir -p "$folder/build"
[ -f "$folder/build/Makefile" ] || (cd "$folder/build" && "$top/configure" -q CC="${CLANG:-clang}" \
    CFLAGS='-g -O1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all')
MAKEFLAGS='' make -s -C "$folder/build" -j"$(getconf _NPROCESSORS_ONLN)" tests/fuzz/fuzzer

# Some targets write files for each input, and would spend most of their time waiting for a disk.
[ ! -w /dev/shm ] || export TMPDIR=/dev/shm

status=0
for target; do
    target=$(basename "$target")
    log=$folder/$target.log
    mkdir -p "$folder/$target"
    if FUZZ_TARGET=$target FUZZ_SECONDS=$seconds "$folder/build/tests/fuzz/fuzzer" \
        -max_len=8192 -len_control=100 -mutate_depth=2 -timeout=0 -dict=tests/data/fuzz/words \
        -artifact_prefix="$folder/$target-" \
        "$folder/$target" "tests/data/fuzz/$target" >"$log" 2>&1; then
        grep "^$target: " "$log"
    else
        tail -n 50 "$log"
        echo "$target: FAILED; see $log"
        status=1
    fi
done
exit $status
