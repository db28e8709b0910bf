#!/bin/sh
# usage: record.sh FOOTPAD
#
# Records anew, under the newest rules, the replays in tests/data/rounds: the search bot's win on each
# mission, and each script there on its map. Unless all succeed, none is replaced. A script's replay
# is named for its rules, so those of earlier versions stay, as does tests/data/format1.
set -eu

footpad=$1
top=$(dirname "$0")/..
rounds=$top/tests/data/rounds
fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT

for map in "$top"/maps/[0-9]*.map; do
    name=$(basename "$map" .map)
    "$footpad" solve "$map" --record "$fresh/$name.replay" >/dev/null || {
        echo "$0: the search bot did not win $name, so nothing was recorded" >&2
        exit 1
    }
done
for script in "$rounds"/*.script; do
    name=$(basename "$script" .script)
    "$footpad" sim "$rounds/$name.map" --script "$script" --record "$fresh/round" >/dev/null
    rules=$(sed -n 's/^rules=//p' "$fresh/round")
    mv "$fresh/round" "$fresh/$name-rules$rules.replay"
done

for replay in "$fresh"/*.replay; do
    "$footpad" replay --verify - <"$replay" >>"$fresh/results"
done
rm -f "$rounds"/[0-9]*.replay
cp "$fresh"/*.replay "$rounds"
sed 's/^<stdin>: verified: //' "$fresh/results"
