#!/bin/sh
# footpad check, inspect and import, as a user calls them.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

esc=$(printf '\033')

# exits STATUS ARGUMENT...: leaves what footpad printed in the files out and err.
exits() {
    expected=$1
    shift
    footpad "$@" >out 2>err
    [ $? -eq "$expected" ]
}

# has FILE TEXT...
has() {
    file=$1
    shift
    for text; do grep -qF -e "$text" "$file" || return 1; done
}

cat >house.map <<'MAP'
name: House
############
#@..#......#
#...+..*.G.#
#>..#..$...#
#####%######
#k..=......#
############
MAP
sed 's/k/./; s/%/+/' house.map >sound.map
cat >'my flat.txt' <<'PLAN'
+---------+---------+
| Kitchen | Bedroom |
|         |         |
+---------+         |
| Hall              |
+-------------------+
PLAN

check_says_what_it_inferred() {
    exits 0 check sound.map && [ ! -s err ] &&
        has out 'sound.map: ok' 'House: 12x7, 4 rooms, 1 Guard' 'screen: fits one 80x24' \
            'goal: loot, 1 to take (inferred: the map has an exit)' \
            'light: dark (inferred: the map has a lamp)' &&
        printf '@%050d\n' 0 | exits 0 check - &&
        has out '<stdin>: ok' 'goal: survive 60 (inferred' 'light: lit' 'screen: scrolls'
}

warnings_pass_and_errors_fail() {
    printf '@.#>\n' >sealed.map
    exits 0 check house.map && has out 'ok, 1 warning' && has err 'house.map:7:2: warning:' &&
        exits 1 check sealed.map missing sound.map &&
        has out 'sealed.map: failed, 1 error' 'missing: failed' 'sound.map: ok' &&
        exits 2 check
}

solve_gives_a_time_and_a_par() {
    printf '@.......>\n' | exits 0 check --solve - &&
        has out 'solved: a winning run takes 1.' 'on normal with seed 1' 'suggested par: 0:15'
}

solve_fails_where_no_run_wins() {
    printf '@S\n' | exits 1 check --solve - && has err 'error: no winning run found'
}

heat_is_drawn() {
    printf '@.G..&\n[enemies]\nG1: post facing=e\n' | exits 0 check --heat - && has out '@ !!!&'
}

inspect_prints_json_a_grid_or_rooms() {
    exits 0 inspect sound.map &&
        has out '{"name":"House",' '"width":12,"height":7' \
            '{"id":0,"x":1,"y":1,"width":3,"height":3,"tiles":9}' '{"x":4,"y":2,"rooms":[0,1]}' \
            '{"id":"G1","kind":"guard","x":9,"y":2' &&
        exits 0 inspect --grid sound.map && [ "$(cat out)" = "$(sed 1d sound.map)" ] &&
        exits 0 inspect sound.map --rooms && has out '#000+111111#' &&
        exits 2 inspect --grid --rooms sound.map && exits 2 inspect --ask -
}

each_query_gets_one_line() {
    printf '%s\n' 'los 1 1 3 3' 'los 3 2 5 2' 'los 1 5 9 5' 'los -1 0 1 1' 'path 1 1 5 2' \
        'path 5 3 5 5' 'path 1 1 99 99' 'room 5 1' 'room 4 2' 'ROOM 1 1' |
        exits 0 inspect house.map --ask &&
        [ "$(tr '\n' ' ' <out)" = 'yes no yes no 4.414 none none 1 none 0 ' ] &&
        printf 'room 1\r\nroom 1 1' | exits 1 inspect house.map --ask &&
        [ "$(tr '\n' ' ' <out)" = 'error 0 ' ] && has err '<stdin>:1:1: error: expected'
}

the_suggested_import_line_runs_as_it_stands() {
    exits 1 sim 'my flat.txt' </dev/null &&
        eval "$(sed -n 's/.*run: //p' err)" 2>notes &&
        has notes 'my flat.txt: note: read as a floor plan' 'opened 1 door' &&
        has imported.map 'name: my flat' && exits 0 check --solve imported.map && [ ! -s err ]
}

import_goes_by_its_options() {
    exits 0 import 'my flat.txt' --seed 7 --tier 3 && has out 'seed 7 at tier 3' && mv out first &&
        exits 0 import 'my flat.txt' --seed 7 --tier 3 && cmp -s out first &&
        exits 0 import - --bare --style plan --pick 1 <'my flat.txt' &&
        [ "$(sed -n 4p out)" = '###########.........#' ] &&
        exits 2 import --tier 6 house.map && exits 1 import missing && [ ! -s out ]
}

what_is_no_map_is_refused() {
    : >empty
    for command in check import; do
        exits 1 $command . && has err 'this is a folder' &&
            exits 1 $command empty && has err 'the file is empty' &&
            printf 'GIF\000' | exits 1 $command - && has err 'not a text file' || return 1
    done
    yes '#..#' | exits 1 check - && has err 'limit of 8 MiB' &&
        dd if=/dev/zero bs=1024 count=8192 2>/dev/null | tr '\0' '#' | exits 1 inspect - &&
        has err 'wider than the limit of 1024'
}

harmless() {
    exits "$@" && ! has out "$esc" && ! has err "$esc"
}

text_stays_text() {
    odd="${esc}[2J%s%n\"\\"
    printf 'name: %s\nbrief: %s\n@.>\n[hints]\n0:0 %s\n' "$odd" "$odd" "$odd" >"$odd.map"
    printf '%s: 1\n@%s\n' "$odd" "$odd" >"$odd.bad"
    cp 'my flat.txt' "$odd
par: x.txt"
    json="\"^[[2J%s%n\\\"\\\\\""
    harmless 0 inspect "$odd.map" && has out "\"name\":$json" "\"brief\":$json" "\"text\":$json" &&
        harmless 0 check "$odd.map" && has out '^[[2J%s%n"\.map: ok' &&
        harmless 1 check "$odd.bad" "$odd.none" "$odd"*.txt &&
        harmless 0 import "$odd"*.txt && mv out odd.map && harmless 0 check odd.map
}

check check_says_what_it_inferred
check warnings_pass_and_errors_fail
check solve_gives_a_time_and_a_par
check solve_fails_where_no_run_wins
check heat_is_drawn
check inspect_prints_json_a_grid_or_rooms
check each_query_gets_one_line
check the_suggested_import_line_runs_as_it_stands
check import_goes_by_its_options
check what_is_no_map_is_refused
check text_stays_text

cp "$top/tests/data/fuzz/map/heist" heist.map

the_first_rules_refuse_a_later_map() {
    exits 0 check heist.map && has out 'goal: prize, 1 to take' || return 1
    for command in check solve; do
        exits 1 "$command" --rules 1 heist.map &&
            has err 'heist.map:7:10: error: this map needs later rules' || return 1
    done
}

inspect_shows_things_names_and_orders() {
    exits 0 inspect heist.map &&
        has out '"ending":"They look better on you."' '"kit":{"pebbles":0,"battery":10,' \
            '{"kind":"lock","key":"brass","x":14,"y":2}' '"value":200' '"exact":true' \
            '"name":"Old Tom","speed":80,"carries":"purse","value":30' '"sweep":[180,270]' \
            '"halts":[{"point":1,"pause_ms":4000,"facing":0}]' &&
        exits 0 inspect heist.map --rooms && has out "(Servants' hall)"
}

the_first_rules_ignore_a_kit_and_their_replay_verifies() {
    printf 'kit: pebbles=7\n@.$.>\n' >kit.map
    exits 0 solve --rules 1 kit.map --record kit.replay && has err "ignores 'kit'" &&
        exits 0 replay --verify kit.replay
}

check the_first_rules_refuse_a_later_map
check the_first_rules_ignore_a_kit_and_their_replay_verifies
check inspect_shows_things_names_and_orders
finish
