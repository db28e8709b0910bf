#!/bin/sh
# Prints the C source of `missions` (see missions.h) for the map files that it is given.
set -eu

echo '#include "store/missions.h"'
number=0
for map in "$@"; do
    echo "static const unsigned char map_${number}[] = {"
    od -An -v -tu1 "$map" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo 'const struct mission missions[] = {'
number=0
for map in "$@"; do
    echo "{\"$(basename "$map" .map)\", (const char *)map_$number},"
    number=$((number + 1))
done
echo '{0, 0}};'
echo "const int32_t mission_count = $number;"
