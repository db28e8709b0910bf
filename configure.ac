AC_PREREQ([2.69])
AC_INIT([footpad], [1.0])
AC_CONFIG_SRCDIR([src/game/world.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_AWK
AM_PROG_AR
AC_PROG_RANLIB
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([install pkg-config, then run autoreconf -i again])])
PKG_PROG_PKG_CONFIG

PKG_CHECK_MODULES([NCURSES], [ncursesw], [], [PKG_CHECK_MODULES([NCURSES], [ncurses], [], [
  AC_CHECK_HEADER([curses.h], [], [AC_MSG_ERROR([ncurses is missing (Debian: libncurses-dev)])])
  AC_SEARCH_LIBS([setupterm], [ncursesw ncurses tinfo], [],
    [AC_MSG_ERROR([ncurses is missing (Debian: libncurses-dev)])])
])])
dnl The project names the standard that it needs itself; the flags of ncurses would redefine it.
NCURSES_CFLAGS=`echo "$NCURSES_CFLAGS" | sed 's/-D_XOPEN_SOURCE=[[0-9]]*//'`

AC_SEARCH_LIBS([iconv_open], [iconv], [], [
  dnl GNU libiconv's header renames its functions.
  AC_CHECK_LIB([iconv], [libiconv_open], [], [AC_MSG_ERROR([iconv is missing])])
])
AC_CHECK_FUNCS([getspnam])

dnl Under -std=c11, glibc and musl show POSIX only when asked. macOS and the BSDs show everything
dnl until they are asked, and then hide some of what the game needs.
AC_MSG_CHECKING([whether to define _XOPEN_SOURCE])
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#if defined __APPLE__ || defined __FreeBSD__ || defined __OpenBSD__ || defined __NetBSD__
#error
#endif
]])], [FEATURE_CPPFLAGS=-D_XOPEN_SOURCE=700], [FEATURE_CPPFLAGS=])
AC_MSG_RESULT([${FEATURE_CPPFLAGS:-no}])
AC_SUBST([FEATURE_CPPFLAGS])

PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
PKG_CHECK_MODULES([VTERM], [vterm],
  [AC_DEFINE([HAVE_VTERM], [1], [Define if the tests can read a screen through libvterm.])],
  [AC_MSG_NOTICE([libvterm is missing, so the tests on a terminal will be skipped])])

dnl libtcod is a peer for make bench, and nothing else links with it.
AC_CHECK_HEADER([libtcod/path.h], [AC_CHECK_LIB([tcod], [TCOD_line_step_mt], [TCOD_LIBS=-ltcod
  AC_DEFINE([HAVE_TCOD], [1], [Define if the benchmark can compare with libtcod.])])])
AC_SUBST([TCOD_LIBS])

WARNING_CFLAGS=
saved_cflags=$CFLAGS
for flag in -std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion \
    -Wstrict-prototypes -Wmissing-prototypes -Wold-style-definition -Wcast-qual -Wwrite-strings \
    -Wformat=2 -Wvla -Wundef; do
  CFLAGS="$saved_cflags -Werror $WARNING_CFLAGS $flag"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])],
    [WARNING_CFLAGS="$WARNING_CFLAGS $flag"])
done
CFLAGS=$saved_cflags
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
