#!/bin/sh
# footpad generate, as a user calls it.
set -u

work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
count=0

check() {
    count=$((count + 1))
    if "$@"; then echo "ok $count - $*"; else echo "not ok $count - $*"; fi
}

house_is_checked_and_solved() {
    ./footpad generate "$@" >"$work/map" 2>"$work/errors" &&
        ./footpad check "$work/map" >"$work/verdict" 2>>"$work/errors" &&
        ./footpad solve "$work/map" >"$work/script" 2>>"$work/errors" && [ ! -s "$work/errors" ]
}

size_is_as_asked() {
    ./footpad generate --seed 2 --tier 1 --size 31X17 | ./footpad inspect - --grid >"$work/grid" &&
        [ "$(grep -c '^.\{31\}$' "$work/grid")" -eq 17 ]
}

first_line_makes_it_again() {
    ./footpad generate --tier 1 >"$work/one" && ./footpad generate --tier 1 >"$work/other" &&
        ! cmp -s "$work/one" "$work/other" &&
        sed -n '1s/^; footpad //p' "$work/one" | xargs ./footpad | cmp -s - "$work/one"
}

is_refused() {
    words=$1
    shift
    ./footpad generate "$@" >"$work/map" 2>"$work/errors"
    [ $? -eq 2 ] && [ ! -s "$work/map" ] && grep -q -e "$words" "$work/errors"
}

check house_is_checked_and_solved --seed 4294967295
check house_is_checked_and_solved --seed 0 --tier 3 --size 24x14
check size_is_as_asked
check first_line_makes_it_again
check is_refused 'least is 24x14' --size 23x14
check is_refused 'least is 24x14' --size 40x0
check is_refused 'limit of 1024x1024' --size 1025x20
check is_refused 'limit of 1024x1024' --size 40x4294967316
check is_refused 'as in 60x30' --size 40
check is_refused 'as in 60x30' --size 40x20x2
check is_refused '1 to 5' --tier 0
check is_refused '1 to 5' --tier 6
check is_refused --seed --seed 4294967296
echo "1..$count"
