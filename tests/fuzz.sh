#!/bin/sh
# usage: fuzz.sh FOLDER [SECONDS [TARGET...]]
#
# Runs libFuzzer under ASan and UBSan on each target of tests/fuzz/targets.c in turn, for SECONDS
# of processor time each (300). FOLDER keeps the logs, what each target has learnt, and any input
# that fails. Once its fault is mended, such an input belongs in tests/data/fuzz/TARGET/.
set -eu

mkdir -p "$1"
folder=$(cd "$1" && pwd)
seconds=${2:-300}
shift $(($# > 1 ? 2 : 1))
cd "$(dirname "$0")/.."
[ $# -gt 0 ] || set -- tests/data/fuzz/*/

echo '#define PACKAGE_VERSION "fuzz"' >"$folder/config.h"
sh tests/support/build.sh "$folder/objects" \
    "${CLANG:-clang} -g -O1 -I$folder -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all" \
    src/base/*.c src/map/*.c src/sense/*.c src/ai/*.c src/game/*.c src/view/*.c src/bot/*.c \
    src/mapfile/*.c src/format/*.c src/import/*.c src/lint/*.c src/forge/*.c src/career/*.c \
    src/net/channel.c src/net/feed.c src/net/greeting.c src/app/session/remote_session.c \
    src/app/session/session.c src/app/session/checkpoints.c \
    src/net/socket.c src/os/clock.c src/os/file.c src/table/match.c src/table/roster.c \
    src/table/shared_round.c src/table/table.c src/term/decoder.c src/term/mouse.c \
    tests/support/checksum.c \
    tests/fuzz/fuzzer.c tests/fuzz/targets.c tests/support/exercise.c

status=0
for target; do
    target=$(basename "$target")
    log=$folder/$target.log
    mkdir -p "$folder/$target"
    if FUZZ_TARGET=$target FUZZ_SECONDS=$seconds "$folder/objects/program" -max_len=8192 \
        -len_control=100 -mutate_depth=2 -timeout=0 -dict=tests/data/fuzz/words \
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
