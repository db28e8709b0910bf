#!/bin/sh
# footpad generate, as a user calls it.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

house_is_checked_and_solved() {
    footpad generate "$@" >map 2>errors &&
        footpad check map >verdict 2>>errors &&
        footpad solve map >script 2>>errors && [ ! -s errors ]
}

size_is_as_asked() {
    footpad generate --seed 2 --tier 1 --size 31X17 | footpad inspect - --grid >grid &&
        [ "$(grep -c '^.\{31\}$' grid)" -eq 17 ]
}

# It has more rooms than a map may name.
vast_house_loads() {
    footpad generate --seed 1 --tier 1 --kind abbey --size 330x300 | footpad inspect - --grid >grid &&
        [ "$(grep -c '^.\{330\}$' grid)" -eq 300 ]
}

first_line_makes_it_again() {
    footpad generate --tier 1 >one && footpad generate --tier 1 >other &&
        ! cmp -s one other &&
        sed -n '1s/^; footpad //p' one | xargs footpad | cmp -s - one
}

is_refused() {
    words=$1
    shift
    footpad generate "$@" >map 2>errors
    [ $? -eq 2 ] && [ ! -s map ] && grep -q -e "$words" errors
}

check house_is_checked_and_solved --seed 4294967295
check house_is_checked_and_solved --seed 0 --tier 3 --size 24x14
check house_is_checked_and_solved --seed 5 --tier 1 --kind warehouse --twist power-cut
check is_refused 'only plain manors' --rules 1 --kind bank
check is_refused 'has no --twist' --kind grounds --twist party
check vast_house_loads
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
finish
