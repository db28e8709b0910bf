#!/bin/sh
# usage: deb.sh TARBALL VERSION, as `make deb` runs it.
#
# Builds the tarball with Debian's flags, and writes footpad_VERSION_ARCH.deb in this folder. The
# package holds the host's systemd unit, and has no script that would enable or start it. As with
# Debian's own tools, DEBFULLNAME and DEBEMAIL name the maintainer.
set -eu
umask 022

tarball=$1
version=$2
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/footpad

tar -xzf "$tarball" -C "$work" --strip-components=1
(
    cd "$work"
    eval "$(dpkg-buildflags --export=sh)"
    ./configure -q --prefix=/usr --disable-dependency-tracking
    MAKEFLAGS='' make -s -j"$(getconf _NPROCESSORS_ONLN)" footpad
    MAKEFLAGS='' make -s install-strip noinst_PROGRAMS= DESTDIR="$root"
) >"$work/log" 2>&1 || {
    cat "$work/log" >&2
    exit 1
}
gzip -9n "$root"/usr/share/man/man?/*
install -D -m 644 "$work/src/packaging/footpad.service" "$root/lib/systemd/system/footpad.service"
mkdir "$root/DEBIAN"

# dpkg-shlibdeps insists on a source package's control file.
printf 'Source: footpad\n\nPackage: footpad\nArchitecture: any\n' >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/footpad")

cat >"$root/DEBIAN/control" <<EOF
Package: footpad
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@localhost}>
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Suggests: openssh-server, bash-completion
Section: games
Priority: optional
Description: real-time stealth game for the terminal
 Rob houses by night, past Seekers, Guards and Ghosts. It loads maps from
 text files, has an editor for them, and can be hosted for others over SSH.
EOF

# A host that the admin has started must not outlive its program.
cat >"$root/DEBIAN/prerm" <<'EOF'
#!/bin/sh
set -e
if [ "$1" = remove ] && [ -z "${DPKG_ROOT:-}" ] && [ -d /run/systemd/system ]; then
    systemctl disable --now footpad.service
fi
EOF
chmod 755 "$root/DEBIAN/prerm"
(cd "$root" && find lib usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "footpad_${version}_$architecture.deb"
