# shellcheck shell=sh
# What every test script starts with. It leaves the script in an empty folder that is also its home,
# with the footpad just built on its PATH and the top of the source in $top.
set -u

# shellcheck disable=SC2034 # for the scripts
top=$(cd "$(dirname "$0")/../.." && pwd)
PATH=$PWD:$PATH
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
cd "$work" || exit 1
unset XDG_CONFIG_HOME XDG_STATE_HOME
export HOME="$work" XDG_DATA_HOME="$work/data" LC_ALL=C
count=0

# check COMMAND...: one test. If it fails, what it printed is shown, and the files out and err.
check() {
    count=$((count + 1))
    : >out
    : >err
    if "$@" >.log 2>&1; then
        echo "ok $count - $*"
    else
        echo "not ok $count - $*"
        sed 's/^/# /' .log out err
    fi
}

# A script that stops short of this has failed.
finish() {
    echo "1..$count"
}
