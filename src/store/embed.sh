#!/bin/sh
# usage: embed.sh NAME MAP...
#
# Prints the C source of the array NAMEs and of NAME_count (see missions.h).
set -eu

name=$1
shift
echo '#include "store/missions.h"'
number=0
for map in "$@"; do
    echo "static const unsigned char ${name}_${number}[] = {"
    od -An -v -tu1 "$map" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo "const struct mission ${name}s[] = {"
number=0
for map in "$@"; do
    echo "{\"$(basename "$map" .map)\", (const char *)${name}_$number},"
    number=$((number + 1))
done
echo '{0, 0}};'
echo "const int32_t ${name}_count = $number;"
