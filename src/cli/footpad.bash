# Bash completion for footpad(6). Commands, options and their values are all read from --help.

# Offers each line of standard input that begins with the word being completed. The lines may be
# names of files, which compgen -W would expand.
_footpad_offer() {
    local line

    while IFS= read -r line; do
        [[ $line != "$word"* ]] || COMPREPLY+=("$line")
    done
}

# _footpad_paths -f|-d
_footpad_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$1" -- "$word")
}

# Offers what --help calls by this name: MAP, FILE, easy|normal|hard.
_footpad_values() {
    case $1 in
    *\|*) _footpad_offer <<<"${1//|/$'\n'}" ;;
    *DIR*) _footpad_paths -d ;;
    *FILE*) _footpad_paths -f ;;
    *MAP*)
        _footpad_offer < <("$program" maps 2>/dev/null | sed 's/  .*//')
        _footpad_paths -f
        ;;
    esac
}

_footpad() {
    local program=${1/#\~\//$HOME/} word=$2 option=$3 commands command='' help value i

    COMPREPLY=()
    commands=$("$program" --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    for ((i = 1; i < COMP_CWORD && ${#command} == 0; i++)); do
        [[ $'\n'$commands$'\n' != *$'\n'"${COMP_WORDS[i]}"$'\n'* ]] || command=${COMP_WORDS[i]}
    done
    help=$("$program" "${command:-play}" --help 2>/dev/null)

    # Bash makes three words of --seed=3.
    [[ $option != = ]] || option=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word != = ]] || word=
    [[ ! $option =~ ^--[a-z-]+$ ]] || value=$(sed -n "s/^  $option \([^ ]*\).*/\1/p" <<<"$help")

    if [[ -n ${value-} ]]; then
        _footpad_values "$value"
    elif [[ $word == -* ]]; then
        _footpad_offer < <(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help" && echo --help)
        ((COMP_CWORD > 1)) || _footpad_offer <<<--version
    elif [[ $command = admin ]] && ((COMP_CWORD > i)); then
        ((COMP_CWORD > i + 1)) || _footpad_offer < <(sed -n 's/^  \([a-z]*\) .*  .*/\1/p' <<<"$help")
    elif [[ -n $command ]]; then
        _footpad_values "${help%%$'\n'*}"
    else
        _footpad_offer <<<"$commands"
        [[ -z $word ]] || _footpad_values MAP
    fi
}

complete -F _footpad footpad
