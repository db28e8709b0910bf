#!/bin/sh
# usage: package.sh PACKAGE.deb
#
# Has dpkg install the package under a root of its own, plays it there, and removes it. The package
# is built from the tarball of `make dist`, so this tries that too. It changes nothing on the system.
set -eu

package=$(realpath "$1")
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
cd "$root"
mkdir -p var/lib/dpkg/updates home
# The system's list of packages, so that dpkg checks the dependencies against what is installed.
awk -v RS= -v ORS='\n\n' '!/^Package: footpad\n/' /var/lib/dpkg/status >var/lib/dpkg/status

in_root() {
    PATH=$PATH:/usr/sbin:/sbin dpkg --root="$root" --log="$root/dpkg.log" --force-not-root \
        --force-script-chrootless --no-triggers "$@" >dpkg.out 2>&1 || {
        grep -v 'files list file' dpkg.out >&2
        return 1
    }
}

game() {
    env -i HOME="$root/home" "$root/usr/bin/footpad" "$@"
}

set -x
in_root --install "$package"
test -f usr/share/bash-completion/completions/footpad.bash
test -f usr/share/man/man6/footpad.6.gz
game solve 01 --record won.replay >/dev/null
game replay won.replay --verify
game check usr/share/footpad/maps/orchard.map
timeout 60 sh -c 'until grep -qs Missions screen; do sleep 0.1; done; printf "\003"' |
    env -i HOME="$root/home" TERM=xterm script -qfec "$root/usr/bin/footpad" screen >/dev/null
grep -q Missions screen

# The unit is sound, names the program that was installed, and is switched off.
sed "s|^ExecStart=/usr|ExecStart=$root/usr|" lib/systemd/system/footpad.service >footpad.service
test -z "$(systemd-analyze verify --man=no ./footpad.service 2>&1 | grep footpad)"
test "$(systemctl --root="$root" is-enabled footpad.service)" = disabled

in_root --purge footpad
test ! -e usr/bin/footpad
test ! -e lib/systemd/system/footpad.service
