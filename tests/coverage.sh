#!/bin/sh
# usage: coverage.sh FOLDER
#
# Builds and runs the tests in FOLDER under gcov, and prints the share of lines that they reach in
# each folder of src/. It fails if that is under 90% in any but term/ and cli/. It needs gcovr.
set -eu

command -v gcovr >/dev/null || {
    echo "$0: gcovr is missing" >&2
    exit 1
}
top=$(cd "$(dirname "$0")/.." && pwd)
rm -rf "$1"
mkdir -p "$1"
cd "$1"
umask 0 # the SSH tests run the game as another user, whose counts must be written too

# A forked process, such as a table's, leaves by _exit, which would not write its counts.
gcc -c -o dump.o -x c - <<'END'
void __gcov_dump(void), __real__exit(int status);
void __wrap__exit(int status) { __gcov_dump(); __real__exit(status); }
END
"$top/configure" -q CC=gcc CFLAGS='-O0 --coverage' LDFLAGS="-Wl,--wrap=_exit $PWD/dump.o"
for tests in check acceptance; do
    make -s -j"$(getconf _NPROCESSORS_ONLN)" "$tests" >"$tests.log" 2>&1 || {
        tail -n 40 "$tests.log"
        exit 1
    }
done
gcovr --root "$top" --filter "$top/src/" --csv lines.csv . 2>gcovr.log

awk -F , 'NR > 1 {
        split($1, path, "/")
        total[path[2]] += $2
        reached[path[2]] += $3
    }
    END {
        for (folder in total) {
            printf "%-8s %5.1f%% of %d\n", folder, 100 * reached[folder] / total[folder], total[folder] | "sort"
            if (folder == "term" || folder == "cli") continue
            all += total[folder]
            all_reached += reached[folder]
            if (reached[folder] < 0.9 * total[folder]) failed = 1
        }
        close("sort")
        printf "outside term and cli: %.1f%% of %d lines\n", 100 * all_reached / all, all
        exit failed
    }' lines.csv
