AM_CPPFLAGS = $(FEATURE_CPPFLAGS) -I$(srcdir)/src -I$(srcdir)/tests $(NCURSES_CFLAGS) \
	$(CHECK_CFLAGS) $(VTERM_CFLAGS) -DMAPS_DIR='"$(mapsdir)"' -DSOURCE_DIR='"$(srcdir)"'
AM_CFLAGS = $(WARNING_CFLAGS)
ARFLAGS = cr

include files.am

# The game. libfootpad is all that links without ncurses.

bin_PROGRAMS = footpad
noinst_LIBRARIES = libfootpad.a libscreens.a
nodist_libfootpad_a_SOURCES = missions.c
footpad_LDADD = libscreens.a libfootpad.a $(NCURSES_LIBS)

mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = $(missions) $(other_maps)

# The first for each mode is the usual one.
table_maps = maps/tables/customs.map maps/tables/mint.map maps/tables/observatory.map \
  maps/tables/garden.map maps/tables/fair.map maps/tables/wharf.map
tablemapsdir = $(mapsdir)/tables
dist_tablemaps_DATA = $(table_maps)

# bash looks under the root for data, wherever --datadir puts the game's own.
completiondir = $(datarootdir)/bash-completion/completions
dist_completion_DATA = src/cli/footpad.bash

missions.c: $(missions) $(table_maps) $(rules1_missions) maps/campaign.txt src/store/embed.sh Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) src/store/embed.sh mission $(missions) && \
		$(SHELL) src/store/embed.sh mission_campaign_text maps/campaign.txt && \
		$(SHELL) src/store/embed.sh table_map $(table_maps) && \
		$(SHELL) src/store/embed.sh rules1_mission $(rules1_missions)) >$@.tmp && mv $@.tmp $@

# rmdir leaves a folder in which someone has put files of their own.
uninstall-hook:
	rmdir '$(DESTDIR)$(tablemapsdir)' '$(DESTDIR)$(mapsdir)' '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(docdir)' 2>/dev/null || :

CLEANFILES = missions.c
EXTRA_DIST = bootstrap src/store/embed.sh $(rules1_missions) $(test_scripts) $(test_data)

# The tests. Each tests/*/*_test.c is a Check suite and a program of its own.

TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
SH_LOG_COMPILER = $(SHELL)
LDADD = libtesting.a libscreens.a libfootpad.a $(CHECK_LIBS) $(VTERM_LIBS) $(NCURSES_LIBS)

tests_term_theme_test_LDADD = $(LDADD) -lm

if HAVE_CHECK
check_LIBRARIES = libtesting.a
check_PROGRAMS = $(suites) $(acceptance_suites)
TESTS = $(suites) $(test_scripts)
else
check-local:
	@echo "The tests need Check 0.13 or later (Debian: check). Install it and run configure again." >&2
	@exit 1
endif

# The suites that wait on real servers, links and clocks. automake writes rules only for what is in TESTS.

acceptance_logs = $(acceptance_suites:=.log)

$(acceptance_logs):
	@name=`echo $@ | sed 's/\.log$$//'`; $(LOG_DRIVER) --test-name $$name --log-file $@ \
		--trs-file $$name.trs -- ./$$name$(EXEEXT)

CLEANFILES += $(acceptance_logs) $(acceptance_suites:=.trs)

.PHONY: acceptance
acceptance:
	@$(MAKE) $(AM_MAKEFLAGS) check TESTS='$(acceptance_suites)'

# The Debian package, built from the tarball.

EXTRA_DIST += src/packaging/deb.sh src/packaging/footpad.service

.PHONY: deb
deb: dist
	@$(SHELL) $(srcdir)/src/packaging/deb.sh $(distdir).tar.gz $(VERSION)

# The balance tables. For one map and one part: make balance BALANCE='-p wins my.map'

noinst_PROGRAMS = tests/bench/balance/balance
tests_bench_balance_balance_SOURCES = \
  tests/bench/balance/balance.c tests/bench/balance/balance.h tests/bench/balance/main.c \
  tests/bench/balance/rounds.c tests/bench/balance/rounds.h tests/bench/balance/tools.c \
  tests/bench/balance/trick.c tests/bench/balance/trick.h tests/bench/balance/tricks.c \
  tests/bench/balance/weeks.c tests/bench/balance/wins.c
tests_bench_balance_balance_LDADD = libfootpad.a
tests_bench_balance_balance_LDFLAGS = -pthread

.PHONY: balance
balance: tests/bench/balance/balance$(EXEEXT)
	@tests/bench/balance/balance $(BALANCE)

# The recorded rounds: made anew after a change of rules, and tried on other compilers and arm64.

EXTRA_DIST += tests/portable/probe.c

.PHONY: record portable
record: footpad$(EXEEXT)
	@$(SHELL) $(srcdir)/tests/record.sh ./footpad$(EXEEXT)

portable:
	@$(SHELL) $(srcdir)/tests/portable.sh portability

# How good the tests are: which lines they reach, and which changes to the rules they notice.

.PHONY: coverage mutants
coverage:
	@$(SHELL) $(srcdir)/tests/coverage.sh covered

mutants:
	@$(MAKE) -s check TESTS= >/dev/null
	@$(SHELL) $(srcdir)/tests/mutants.sh '$(CC) -std=c11 -I$(srcdir)/src' '$(LDADD)'

# The generator's table. For other houses: make bench-houses HOUSES='10 500' (how many, first seed)

noinst_PROGRAMS += tests/bench/houses
tests_bench_houses_LDADD = libfootpad.a

.PHONY: bench-houses
bench-houses: tests/bench/houses$(EXEEXT)
	@tests/bench/houses $(HOUSES)

# The README's picture, drawn by the game's own code.

noinst_PROGRAMS += tests/bench/picture
tests_bench_picture_LDADD = libscreens.a libfootpad.a

.PHONY: picture
picture: tests/bench/picture$(EXEEXT)
	tests/bench/picture $(srcdir)/maps/12-palace.map >picture.tmp
	mv picture.tmp $(srcdir)/docs/picture.svg

# Fuzzing, which needs clang. For less: make fuzz FUZZ='10 map save' gives those two 10 s each.

fuzz_targets = tests/fuzz/host_targets.c tests/fuzz/map_targets.c tests/fuzz/scratch.c \
  tests/fuzz/scratch.h tests/fuzz/socket_targets.c tests/fuzz/stored_targets.c \
  tests/fuzz/targets.c tests/fuzz/targets.h tests/fuzz/typed_targets.c
tests_fuzz_cases_test_SOURCES = tests/fuzz/cases_test.c $(fuzz_targets)

EXTRA_PROGRAMS = tests/fuzz/fuzzer
tests_fuzz_fuzzer_SOURCES = tests/fuzz/fuzzer.c $(fuzz_targets)
tests_fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer

.PHONY: fuzz
fuzz:
	@$(SHELL) $(srcdir)/tests/fuzz.sh fuzzing $(FUZZ)

# The speed benchmark: make bench MAPS=FOLDER PARTS='paths sight'. See docs/performance.md.

EXTRA_PROGRAMS += tests/bench/speed/speed
CLEANFILES += tests/bench/speed/speed$(EXEEXT)
tests_bench_speed_speed_LDADD = libscreens.a libfootpad.a $(TCOD_LIBS) -lm

.PHONY: bench
bench: tests/bench/speed/speed$(EXEEXT) footpad$(EXEEXT)
	@tests/bench/speed/speed -g ./footpad$(EXEEXT) -m '$(MAPS)' $(PARTS)

clean-local:
	rm -rf covered portability fuzzing/build

distclean-local:
	rm -rf fuzzing

# The load run, for a quiet machine. For less: make bench-load PLAYERS=20 ROUND_SECONDS=10

EXTRA_PROGRAMS += tests/bench/load
CLEANFILES += tests/bench/load$(EXEEXT)

.PHONY: bench-load
bench-load: footpad$(EXEEXT) tests/bench/load$(EXEEXT)
	@PLAYERS='$(PLAYERS)' TABLES='$(TABLES)' WATCHERS='$(WATCHERS)' \
		ROUND_SECONDS='$(ROUND_SECONDS)' tests/bench/load

# Bytes on the wire through the ssh on $PATH: make bench-ssh SSH_OPTIONS='-o ObscureKeystrokeTiming=no'

EXTRA_PROGRAMS += tests/bench/ssh
CLEANFILES += tests/bench/ssh$(EXEEXT)

.PHONY: bench-ssh
bench-ssh: footpad$(EXEEXT) tests/bench/ssh$(EXEEXT)
	@SSH_OPTIONS='$(SSH_OPTIONS)' tests/bench/ssh

# Tables of bots: make bench-tables TABLE_ROUNDS='20 my.map' (rounds, maps). And a key's way to two screens.

noinst_PROGRAMS += tests/bench/tables
tests_bench_tables_LDADD = libfootpad.a
EXTRA_PROGRAMS += tests/bench/table_keys
CLEANFILES += tests/bench/table_keys$(EXEEXT)
TABLE_ROUNDS = 100

.PHONY: bench-tables bench-table-keys
bench-tables: tests/bench/tables$(EXEEXT)
	@tests/bench/tables $(TABLE_ROUNDS)

bench-table-keys: footpad$(EXEEXT) tests/bench/table_keys$(EXEEXT)
	@tests/bench/table_keys
