#!/bin/sh
# Each folder of src/ includes only what the table in docs/architecture.md allows it.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# trespasses SOURCE: prints each include that breaks the table, or that is of ncurses outside term/.
trespasses() {
    awk 'function allow(layer, lower,    i, names) {
            allowed[layer, lower] = 1
            for (i = split(arrows[lower], names, ", "); i > 0; i--) allow(layer, names[i])
        }
        NR == FNR {
            if (!/^    [a-z]+\/  /) next
            layer = substr($1, 1, length($1) - 1)
            arrows[layer] = match($0, /-> [a-z]+(, [a-z]+)*/) ? substr($0, RSTART + 3, RLENGTH - 3) : ""
            allow(layer, layer)
            next
        }
        /^#include/ {
            depth = split(FILENAME, path, "/")
            split($2, header, /["\/]/)
            if ($2 ~ /curses|<term\.h>/) wrong = path[depth - 1] != "term"
            else wrong = $2 ~ /^".*\// && !((path[depth - 1], header[2]) in allowed)
            if (wrong) print FILENAME ":" FNR ": " $0
        }' "$top/docs/architecture.md" "$1"/*/*.[ch]
}

the_source_keeps_to_its_layers() {
    trespasses "$top/src" >out && [ ! -s out ]
}

a_trespass_is_found() {
    mkdir -p src/ai
    printf '#include %s\n' '"base/fixed.h"' '"game/world.h"' '<curses.h>' '"../game/world.h"' >src/ai/cheat.c
    [ "$(trespasses src | cut -d : -f 2 | paste -s -d ' ' -)" = '2 3 4' ]
}

check the_source_keeps_to_its_layers
check a_trespass_is_found
finish
