#!/bin/sh
# footpad solve, as a user calls it.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

cat >house.map <<'MAP'
##########################
#,@,,#:::::::::#_________#
#,,,,+::1::&&::'__*___k__#
#,,,,#:::::S:2:#_____G___#
#,>,,#####%#########'#####
#,,,,#..$......#.....W...#
##########################
MAP
printf '@..$..>\n' >empty.map
printf '@..#..>\n' >sealed.map

script_wins_in_sim() {
    map=$1.map bot=$2
    shift 2
    footpad solve "$map" --bot "$bot" "$@" >script 2>errors &&
        [ ! -s errors ] &&
        footpad sim "$map" --last "$@" <script | grep -q '"status":"won"'
}

recording_verifies() {
    footpad solve - --record replay <house.map >script &&
        footpad replay --verify replay >verdict
}

failure_is_reported() {
    footpad solve sealed.map >script 2>errors
    [ $? -eq 1 ] && [ "$(cat errors)" = "footpad: no winning run found" ]
}

unknown_bot_is_misuse() {
    footpad solve house.map --bot bold 2>errors
    [ $? -eq 2 ] && grep -q reckless errors
}

without_denies_the_verbs() {
    footpad solve house.map | grep -Eq '^(paint|light|run)' || return
    footpad solve house.map --without paint,light,run >script 2>errors
    grep -q '^move' script && ! grep -Eq '^(paint|light|run)' script
}

medal_is_earned() {
    printf '$..@!>\n' >greedy.map
    footpad solve greedy.map --medal sweep | footpad sim greedy.map --last | grep -q '"sweep"'
}

fails_with() {
    status=$1 words=$2
    shift 2
    footpad solve empty.map "$@" >script 2>errors
    [ $? -eq "$status" ] && grep -q "$words" errors
}

check without_denies_the_verbs
check medal_is_earned
check fails_with 2 'not "jump"' --without paint,jump
check fails_with 2 'only the search' --medal swift --bot careful
check fails_with 1 'no swift medal' --medal swift --rules 1
check script_wins_in_sim house search
check script_wins_in_sim house search --difficulty hard --seed 4294967295
check script_wins_in_sim empty careful
check script_wins_in_sim empty reckless --seed 2
check recording_verifies
check failure_is_reported
check unknown_bot_is_misuse
finish
