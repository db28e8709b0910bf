#!/bin/sh
# usage: build.sh FOLDER 'COMPILER FLAGS' SOURCE...
#
# Builds FOLDER/program, from the top of the source, without configure or ncurses: for compilers
# and processors other than those that the game was configured for.
set -eu

folder=$1
compiler="$2 -pipe -std=c11 -D_XOPEN_SOURCE=700 -Isrc -Itests"
shift 2
mkdir -p "$folder"
rm -f "$folder"/*.o "$folder/program"
export folder compiler

# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' "$@" | xargs -n 1 -P "$(getconf _NPROCESSORS_ONLN)" \
    sh -c '$compiler -c "$1" -o "$folder/$(echo "$1" | tr / -).o"' sh
$compiler "$folder"/*.o -o "$folder/program"
