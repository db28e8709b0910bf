#!/bin/sh
# Each folder of src/ includes only what the table in docs/architecture.md allows it, and no module
# includes itself by way of others.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

# includes SOURCE: prints "FILE HEADER" for each include, with FILE relative to SOURCE.
includes() {
    (cd "$1" && find . -name '*.[ch]' -exec awk '/^ *# *include/ { print substr(FILENAME, 3), $NF }' {} +)
}

# trespasses SOURCE: prints each include that breaks the table, or that is of ncurses outside term/.
trespasses() {
    includes "$1" | awk 'function allow(layer, lower,    i, names) {
            allowed[layer, lower] = 1
            for (i = split(arrows[lower], names, ", "); i > 0; i--) allow(layer, names[i])
        }
        NR == FNR {
            if (!/^    [a-z]+\/ /) next
            layer = substr($1, 1, length($1) - 1)
            arrows[layer] = match($0, /-> [a-z]+(, [a-z]+)*/) ? substr($0, RSTART + 3, RLENGTH - 3) : ""
            allow(layer, layer)
            next
        }
        {
            split($1, path, "/")
            split($2, header, /["\/]/)
            if ($2 ~ /curses|<term\.h>/) wrong = path[1] != "term"
            else wrong = $2 ~ /^".*\// && !((path[1], header[2]) in allowed)
            if (wrong) print
        }' "$top/docs/architecture.md" -
}

# circles SOURCE: prints each module, a .c and its .h, that is in an include circle.
circles() {
    includes "$1" | sed -n 's/\.[ch] "\(.*\)\.h"$/ \1/p' | { tsort >/dev/null; } 2>&1
}

is_empty() {
    cat "$1" && [ ! -s "$1" ]
}

the_source_keeps_to_its_layers() {
    trespasses "$top/src" >out
    is_empty out
}

a_trespass_is_found_in_a_subfolder() {
    mkdir -p src/ai/deep
    printf '#include %s\n' '"base/fixed.h"' '"game/world.h"' '<curses.h>' '"../game/world.h"' >src/ai/deep/cheat.c
    [ "$(trespasses src | cut -d ' ' -f 2 | paste -s -d ' ' -)" = '"game/world.h" <curses.h> "../game/world.h"' ]
}

the_source_has_no_include_circle() {
    circles "$top/src" >out || true
    is_empty out
}

a_circle_is_found() {
    mkdir -p circular/ai
    echo '#include "ai/hen.h"' >circular/ai/egg.c
    echo '#include "ai/egg.h"' >circular/ai/hen.h
    circles circular | grep -q ai/egg
}

check the_source_keeps_to_its_layers
check a_trespass_is_found_in_a_subfolder
check the_source_has_no_include_circle
check a_circle_is_found
finish
