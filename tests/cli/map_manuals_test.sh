#!/bin/sh
# The examples in footpad-map(5) and docs/making-maps.md do what those pages say.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

is_faultless() {
    footpad check --solve "$1" >verdict && [ "$(sed 1q verdict)" = "$1: ok" ]
}

prints_as_shown() {
    while read -r prompt command; do
        [ "$prompt ${command%% *}" = '$ footpad' ] || continue
        echo "\$ $command"
        eval "$command" 2>&1 </dev/null
    done <"$1" >printed
    diff "$1" printed
}

awk '/^\.Ed/ { file = "" }
    file { gsub(/\\\(aq/, "\047"); gsub(/\\-/, "-"); print >file }
    /^\.Bd -literal/ { file = "manual-" ++n ".map" }' "$top/man/footpad-map.5"
for map in manual-*.map; do check is_faultless "$map"; done

# A block is either a file, named after its fence, or a session with the files so far.
awk '/^```$/ { file = "" }
    file { print >file }
    /^```[a-z]/ { file = sprintf("block-%02d-%s", ++n, $1 == "```console" ? "session" : $2) }' \
    "$top/docs/making-maps.md"
for block in block-*; do
    case $block in
    *-session) check prints_as_shown "$block" ;;
    *) cp "$block" "${block#block-??-}" ;;
    esac
done
check is_faultless lodge.map
cp lodge.map manor.map
check footpad check .
check is_faultless flat.map
finish
