#!/bin/sh
# The bash completion, asked as bash would ask it.
# shellcheck source=tests/support/tap.sh
. "$(dirname "$0")/../support/tap.sh"

command -v bash >/dev/null || {
    echo '1..0 # SKIP bash is missing'
    exit 0
}
completion=$top/src/cli/footpad.bash
mkdir -p data/footpad/maps folder
: >first.map

# offers WORD...: what is offered for the last word of `footpad WORD...`, on one line.
offers() {
    bash -c '. "$0"
        COMP_WORDS=(footpad "$@") COMP_CWORD=$#
        _footpad footpad "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"
        printf "%s\n" "${COMPREPLY[@]}"' "$completion" "$@" | one_line
}

one_line() {
    LC_ALL=C sort -u | paste -s -d ' ' -
}

# expect OFFERS WORD...
expect() {
    wanted=$1
    shift
    got=$(offers "$@")
    count=$((count + 1))
    if [ "$got" = "$wanted" ]; then
        echo "ok $count - footpad $*"
    else
        echo "not ok $count - footpad $*: '$got', not '$wanted'"
    fi
}

commands=$(footpad --help | awk '/^$/ { on = 0 } on { print $1 } /^Commands:/ { on = 1 }')
expect "$(echo "$commands" | one_line)" ''
for command in $commands; do
    expect "$(footpad "$command" --help | awk '/^$/ { on = 0 } on && /^  -/ { print $1 }
        /^Options:/ { on = 1 } END { print "--help" }' | one_line)" "$command" --
done

expect 'scores sim solve' s
expect --version --v
expect '--script --seed' --seed 3 sim 01 --s
expect 'easy hard normal' --difficulty ''
expect careful solve --bot c
expect careful solve --bot = c
expect 'real turns' play --clock =
expect '' sim --seed ''
expect 'first.map folder' sim --script f
expect 'first.map folder' sim --last f
expect 'first.map folder' replay f
expect folder host f
expect '' scores ''
expect "$(footpad maps | awk 'NR == 1 { print $1 }')" 01

# A map's name is text, whatever it holds.
name="my \$(touch ran) *"
echo '@.>' >"data/footpad/maps/$name.map"
expect "$name" check my
expect '' replay ra
finish
