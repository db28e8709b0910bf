#!/bin/sh
# usage: embed.sh NAME MAP...
#        embed.sh NAME FILE.txt
#
# Prints the C source of the array NAMEs and of NAME_count, or of the string NAME (see missions.h).
set -eu

print_bytes() {
    echo "static const unsigned char ${1}[] = {"
    od -An -v -tu1 "$2" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
}

name=$1
shift
echo '#include "store/missions.h"'
case $1 in *.txt)
    print_bytes "${name}_bytes" "$1"
    echo "const char *const $name = (const char *)${name}_bytes;"
    exit
    ;;
esac

number=0
for map in "$@"; do
    print_bytes "${name}_$number" "$map"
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
