#!/bin/sh
# Each enemy is led through all its states by a script, as read from the trace of footpad sim.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# play COMMAND...: runs them on the file map, and keeps the trace.
play() {
    printf '%s\n' "$@" | footpad sim map >trace
}

# states ID: each state that the enemy entered, in order.
states() {
    sed 's/.*"id":"'"$1"'"[^}]*"state":"\([a-z_]*\)".*/\1/' trace | uniq | paste -s -d ' ' - |
        tee -a out
}

ends() {
    tail -n 1 trace | grep -q "\"status\":\"$1\""
}

# Half seen through the window, the player draws hunches. The flashlight then fills the meter.
the_seeker_patrols_investigates_and_chases() {
    cat >map <<'MAP'
goal: survive 600
[map]
##############
#.=1........2#
#@+.......S..#
#.=4........3#
##############
MAP
    play 'move n' paint 'wait 45' 'light on' 'wait 20' && ends lost &&
        states S1 | grep -q '^patrol investigate patrol .*chase$'
}

# A pebble draws G1, who spends his one round and runs to G2 for more.
the_guard_idles_investigates_attacks_requests_and_chases() {
    cat >map <<'MAP'
goal: survive 600
[map]
########################################
#@:#::::::::::::::::::::::::::#::::::::#
#:::::::::::G:::::::::::::::::+::::+::G#
########################################
[enemies]
G1: post facing=e ammo=1
G2: post facing=e
MAP
    play 'move s' 'move n' 'move s' 'face e' throw 'wait 2' 'wait 30' && ends lost &&
        [ "$(states G1)" = 'idle investigate attack request chase attack' ] &&
        [ "$(states G2)" = 'idle chase attack' ]
}

the_ghost_stalks_rages_and_flees() {
    cat >map <<'MAP'
##########################
#@....+.........+.......W#
##########################
MAP
    play 'wait 3' 'move e 6' 'light on' 'wait 1.5' 'light off' 'move w 5' 'move e 5' 'move w 5' &&
        ends playing && [ "$(states W1)" = 'stalking high_aggression stalking fleeing stalking' ]
}

check the_seeker_patrols_investigates_and_chases
check the_guard_idles_investigates_attacks_requests_and_chases
check the_ghost_stalks_rages_and_flees
finish
