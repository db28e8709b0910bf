#!/bin/sh
# footpad solve, as a user calls it.
set -u

work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
count=0

check() {
    count=$((count + 1))
    if "$@"; then echo "ok $count - $*"; else echo "not ok $count - $*"; fi
}

cat >"$work/house.map" <<'MAP'
##########################
#,@,,#:::::::::#_________#
#,,,,+::1::&&::'__*___k__#
#,,,,#:::::S:2:#_____G___#
#,>,,#####%#########'#####
#,,,,#..$......#.....W...#
##########################
MAP
printf '@..$..>\n' >"$work/empty.map"
printf '@..#..>\n' >"$work/sealed.map"

script_wins_in_sim() {
    map=$work/$1.map bot=$2
    shift 2
    ./footpad solve "$map" --bot "$bot" "$@" >"$work/script" 2>"$work/errors" &&
        [ ! -s "$work/errors" ] &&
        ./footpad sim "$map" --last "$@" <"$work/script" | grep -q '"status":"won"'
}

recording_verifies() {
    ./footpad solve - --record "$work/replay" <"$work/house.map" >"$work/script" &&
        ./footpad replay --verify "$work/replay" >"$work/verdict"
}

failure_is_reported() {
    ./footpad solve "$work/sealed.map" >"$work/script" 2>"$work/errors"
    [ $? -eq 1 ] && [ "$(cat "$work/errors")" = "footpad: no winning run found" ]
}

unknown_bot_is_misuse() {
    ./footpad solve "$work/house.map" --bot bold 2>"$work/errors"
    [ $? -eq 2 ] && grep -q reckless "$work/errors"
}

check script_wins_in_sim house search
check script_wins_in_sim house search --difficulty hard --seed 4294967295
check script_wins_in_sim empty careful
check script_wins_in_sim empty reckless --seed 2
check recording_verifies
check failure_is_reported
check unknown_bot_is_misuse
echo "1..$count"
