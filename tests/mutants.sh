#!/bin/sh
# usage: mutants.sh 'COMPILER FLAGS' 'LIBRARIES', from the build folder, as `make mutants` runs it.
#
# Changes each number listed below in turn, and removes each transition of the three state
# machines. Each time, some unit test must fail. The recorded rounds are left out: they fail at any
# change at all, and so would prove nothing about the unit tests.
set -eu

compile=$1
libraries=$2
top=$(dirname "$0")/..
suites='ai/suspicion ai/seeker ai/guard ai/ghost ai/evidence ai/searchers sense/sight game/round
    game/thief game/moves view/hud'
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tried=0
survived=0

# first_failure SOURCE: the first suite that fails when linked with it in place of the original.
first_failure() {
    $compile -c "$1" -o "$work/mutant.o"
    for suite in $suites; do
        # shellcheck disable=SC2086 # one word for each library
        $compile "tests/${suite}_test.o" "$work/mutant.o" $libraries -o "$work/suite"
        "$work/suite" >/dev/null 2>&1 || {
            echo "$suite"
            return
        }
    done
}

# mutate FILE SED-SCRIPT
mutate() {
    sed "$2" "$top/src/$1" >"$work/mutant.c"
    change=$(diff "$top/src/$1" "$work/mutant.c" | sed -n 's/^< *//p')
    if [ "$1" = base/rules_table.h ]; then
        mv "$work/mutant.c" "$work/mutant.h"
        sed 's|base/rules_table.h|mutant.h|' "$top/src/base/rules.c" >"$work/mutant.c"
    fi
    [ -n "$change" ] || {
        echo "$0: '$2' changes nothing in $1" >&2
        exit 1
    }
    failure=$(first_failure "$work/mutant.c")
    tried=$((tried + 1))
    [ -n "$failure" ] || survived=$((survived + 1))
    printf '%-12s %s: %s [%s]\n' "${failure:-SURVIVED}" "$1" "$change" "$2"
}

failure=$(first_failure "$top/src/base/rules.c")
[ -z "$failure" ] || {
    echo "$0: $failure fails with nothing changed" >&2
    exit 1
}

while read -r name old new; do
    mutate base/rules_table.h "/\.$name = /s/$old/$new/"
done <<'NUMBERS'
warning_ms 750 700
cone_percent 35 36
lit_range 24 25
beam_percent 70 71
base_gain 10 11
gain_per_difficulty 5 6
least_exposure 15 16
bare_exposure 170 171
nearest_factor 220 221
farthest_factor 40 41
falloff_range 12 13
motion_factor 3 4
motion_ms 1400 1450
decay 6 7
least_linger_ms 2000 1950
most_linger_ms 4000 4050
hunch_meter 15 16
hunch_percent 25 28
hunch_percent 40 43
hunch_percent 55 58
hunch_range 5 6
chase_speed 4600 4700
investigate_ms 10000 10050
still_ms 2000 2050
rage_speed 6000 6100
matched_paint 60 61
pocket_ms 400 450
forge_ms 2500 2550
crawl_factor 2 3
wet_steps 8 9
footprint_ms 20000 20050
knock 6 7
alert_ms 45000 45500
close_range 2 3
exit_ms 30000 30500
NUMBERS
mutate ai/seeker.c 's/meter >= FIXED_ONE/meter >= HUNDREDTHS(99)/'
mutate ai/guard.c 's/meter >= FIXED_ONE/meter >= HUNDREDTHS(99)/'
mutate view/hud.c 's/SEGMENTS = 10/SEGMENTS = 11/'

transition='^ +(to_[a-z]+|mind_enter|begin_chase|give_up|flee|end_flight)\('
for file in ai/seeker.c ai/guard.c ai/ghost.c; do
    lines=$(grep -nE "$transition" "$top/src/$file" | cut -d : -f 1)
    for line in $lines; do
        mutate "$file" "${line}s/.*/;/"
    done
done

echo "$tried mutants, $survived survived"
[ "$survived" -eq 0 ]
