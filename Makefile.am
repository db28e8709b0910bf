AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src -I$(srcdir)/tests $(NCURSES_CFLAGS) \
	$(CHECK_CFLAGS) $(VTERM_CFLAGS) -DMAPS_DIR='"$(mapsdir)"' -DSOURCE_DIR='"$(srcdir)"'
AM_CFLAGS = $(WARNING_CFLAGS)
ARFLAGS = cr

# The game. libfootpad is all that links without ncurses.

bin_PROGRAMS = footpad
noinst_LIBRARIES = libfootpad.a libscreens.a
nodist_libfootpad_a_SOURCES = missions.c
footpad_LDADD = libscreens.a libfootpad.a $(NCURSES_LIBS)

mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = $(missions) $(other_maps)

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = src/cli/footpad.bash

missions.c: $(missions) src/store/embed.sh Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) src/store/embed.sh $(missions)) >$@.tmp && mv $@.tmp $@

# rmdir leaves a folder in which someone has put files of their own.
uninstall-hook:
	rmdir '$(DESTDIR)$(mapsdir)' '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(docdir)' 2>/dev/null || :

CLEANFILES = missions.c
EXTRA_DIST = bootstrap src/store/embed.sh $(test_scripts) $(test_data)

# The tests. Each tests/*/*_test.c is a Check suite and a program of its own.

TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
SH_LOG_COMPILER = $(SHELL)
LDADD = libtesting.a libscreens.a libfootpad.a $(CHECK_LIBS) $(VTERM_LIBS) $(NCURSES_LIBS)

if HAVE_CHECK
check_LIBRARIES = libtesting.a
check_PROGRAMS = $(suites)
TESTS = $(suites) $(test_scripts)
else
check-local:
	@echo "The tests need Check 0.13 or later (Debian: check). Install it and run configure again." >&2
	@exit 1
endif

# The balance table. For other maps or fewer seeds: make balance BALANCE='-c 10 my.map'

noinst_PROGRAMS = tests/bench/balance
tests_bench_balance_LDADD = libfootpad.a

.PHONY: balance
balance: tests/bench/balance$(EXEEXT)
	@tests/bench/balance $(BALANCE)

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

# Fuzzing, which needs clang. For less: make fuzz FUZZ='10 map save' gives those two 10 s each.

tests_fuzz_cases_test_SOURCES = tests/fuzz/cases_test.c tests/fuzz/targets.c tests/fuzz/targets.h
EXTRA_DIST += tests/fuzz/fuzzer.c

.PHONY: fuzz
fuzz:
	@$(SHELL) $(srcdir)/tests/fuzz.sh fuzzing $(FUZZ)

# The speed benchmark: make bench MAPS=FOLDER PARTS='paths sight'. See docs/performance.md.

EXTRA_PROGRAMS = tests/bench/speed/speed
CLEANFILES += tests/bench/speed/speed$(EXEEXT)
tests_bench_speed_speed_LDADD = libfootpad.a $(TCOD_LIBS) -lm
tests_bench_speed_speed_SOURCES = \
  tests/bench/speed/course.c \
  tests/bench/speed/course.h \
  tests/bench/speed/figures.c \
  tests/bench/speed/figures.h \
  tests/bench/speed/main.c \
  tests/bench/speed/parts.h \
  tests/bench/speed/paths.c \
  tests/bench/speed/peers.c \
  tests/bench/speed/probe.c \
  tests/bench/speed/probe.h \
  tests/bench/speed/sight.c \
  tests/bench/speed/tcod.c \
  tests/bench/speed/tcod.h \
  tests/bench/speed/ticks.c \
  tests/bench/speed/typist.c \
  tests/bench/speed/typist.h \
  tests/bench/speed/wire.c

.PHONY: bench
bench: tests/bench/speed/speed$(EXEEXT) footpad$(EXEEXT)
	@tests/bench/speed/speed -g ./footpad$(EXEEXT) -m '$(MAPS)' $(PARTS)

clean-local:
	rm -rf covered portability fuzzing/objects

distclean-local:
	rm -rf fuzzing

# The load run, for a quiet machine. For less: make bench-load PLAYERS=20 ROUND_SECONDS=10

EXTRA_PROGRAMS += tests/bench/load
CLEANFILES += tests/bench/load$(EXEEXT)

.PHONY: bench-load
bench-load: footpad$(EXEEXT) tests/bench/load$(EXEEXT)
	@PLAYERS='$(PLAYERS)' ROUND_SECONDS='$(ROUND_SECONDS)' tests/bench/load

# The files.

libfootpad_a_SOURCES = \
  src/base/alloc.c \
  src/base/alloc.h \
  src/base/cell.c \
  src/base/cell.h \
  src/base/fixed.c \
  src/base/fixed.h \
  src/base/geometry.c \
  src/base/geometry.h \
  src/base/hash.c \
  src/base/hash.h \
  src/base/key.c \
  src/base/key.h \
  src/base/random.c \
  src/base/random.h \
  src/base/report.c \
  src/base/report.h \
  src/base/rules.c \
  src/base/rules.h \
  src/base/span.c \
  src/base/span.h \
  src/base/text.c \
  src/base/text.h \
  src/base/unicode.c \
  src/base/unicode.h \
  src/map/access.c \
  src/map/access.h \
  src/map/gaps.c \
  src/map/gaps.h \
  src/map/grid.c \
  src/map/grid.h \
  src/map/lanes.c \
  src/map/lanes.h \
  src/map/path.c \
  src/map/path.h \
  src/map/queue.c \
  src/map/queue.h \
  src/map/regions.c \
  src/map/regions.h \
  src/map/rooms.c \
  src/map/rooms.h \
  src/sense/noise.c \
  src/sense/noise.h \
  src/sense/sight.c \
  src/sense/sight.h \
  src/ai/enemy.c \
  src/ai/enemy.h \
  src/ai/ghost.c \
  src/ai/ghost.h \
  src/ai/guard.c \
  src/ai/guard.h \
  src/ai/haunt.c \
  src/ai/haunt.h \
  src/ai/mind.c \
  src/ai/mind.h \
  src/ai/seeker.c \
  src/ai/seeker.h \
  src/ai/suspicion.c \
  src/ai/suspicion.h \
  src/ai/watcher.c \
  src/ai/watcher.h \
  src/game/beats.c \
  src/game/beats.h \
  src/game/command.c \
  src/game/command.h \
  src/game/event.h \
  src/game/frame.c \
  src/game/frame.h \
  src/game/hearing.c \
  src/game/hearing.h \
  src/game/legs.c \
  src/game/legs.h \
  src/game/level.c \
  src/game/level.h \
  src/game/player.c \
  src/game/player.h \
  src/game/reach.c \
  src/game/reach.h \
  src/game/round.c \
  src/game/round.h \
  src/game/score.c \
  src/game/score.h \
  src/game/senses.c \
  src/game/senses.h \
  src/game/stage.c \
  src/game/stage.h \
  src/game/tape.c \
  src/game/tape.h \
  src/game/tick.c \
  src/game/vision.c \
  src/game/vision.h \
  src/game/world.c \
  src/game/world.h \
  src/view/camera.c \
  src/view/camera.h \
  src/view/debrief.c \
  src/view/debrief.h \
  src/view/evidence.c \
  src/view/evidence.h \
  src/view/hud.c \
  src/view/hud.h \
  src/view/legend.c \
  src/view/legend.h \
  src/view/look.c \
  src/view/look.h \
  src/view/menu.c \
  src/view/menu.h \
  src/view/overview.c \
  src/view/overview.h \
  src/view/panel.c \
  src/view/panel.h \
  src/view/pen.c \
  src/view/pen.h \
  src/view/scene.h \
  src/view/scene_bodies.c \
  src/view/scene_ground.c \
  src/view/speech.c \
  src/view/speech.h \
  src/view/story.c \
  src/view/story.h \
  src/bot/bot.c \
  src/bot/bot.h \
  src/bot/careful.c \
  src/bot/careful.h \
  src/bot/course.c \
  src/bot/course.h \
  src/bot/effort.c \
  src/bot/effort.h \
  src/bot/forecast.c \
  src/bot/forecast.h \
  src/bot/glimpse.c \
  src/bot/glimpse.h \
  src/bot/itinerary.c \
  src/bot/itinerary.h \
  src/bot/moves.c \
  src/bot/moves.h \
  src/bot/picture.c \
  src/bot/picture.h \
  src/bot/pilot.c \
  src/bot/pilot.h \
  src/bot/ponder.c \
  src/bot/ponder.h \
  src/bot/reckless.c \
  src/bot/reckless.h \
  src/bot/relief.c \
  src/bot/relief.h \
  src/bot/search.c \
  src/bot/search.h \
  src/bot/tactic.c \
  src/bot/tactic.h \
  src/bot/tree.c \
  src/bot/tree.h \
  src/bot/worry.c \
  src/bot/worry.h \
  src/format/bindings.c \
  src/format/bindings.h \
  src/format/changes.c \
  src/format/changes.h \
  src/format/drawing.c \
  src/format/drawing.h \
  src/format/field.c \
  src/format/field.h \
  src/format/foreign.h \
  src/format/foreign_find.c \
  src/format/foreign_maze.c \
  src/format/foreign_parts.h \
  src/format/foreign_plan.c \
  src/format/foreign_read.c \
  src/format/foreign_style.c \
  src/format/glyph.c \
  src/format/glyph.h \
  src/format/json.c \
  src/format/json.h \
  src/format/map.c \
  src/format/map.h \
  src/format/map_grid.c \
  src/format/map_lines.c \
  src/format/map_orders.c \
  src/format/map_parts.h \
  src/format/map_settings.c \
  src/format/progress.c \
  src/format/progress.h \
  src/format/recording.c \
  src/format/recording.h \
  src/format/replay.c \
  src/format/replay.h \
  src/format/replay_verify.c \
  src/format/sanity.c \
  src/format/sanity.h \
  src/format/save.c \
  src/format/save.h \
  src/format/script.c \
  src/format/script.h \
  src/format/script_write.c \
  src/format/settings.c \
  src/format/settings.h \
  src/format/settings_parts.h \
  src/format/settings_write.c \
  src/format/snapshot.c \
  src/format/snapshot.h \
  src/format/stored.c \
  src/format/stored.h \
  src/format/summary.c \
  src/format/summary.h \
  src/forge/chart.c \
  src/forge/chart.h \
  src/forge/connect.c \
  src/forge/connect.h \
  src/forge/decor.c \
  src/forge/decor.h \
  src/forge/estate.c \
  src/forge/estate.h \
  src/forge/furnish.c \
  src/forge/furnish.h \
  src/forge/generate.c \
  src/forge/generate.h \
  src/forge/heat.c \
  src/forge/heat.h \
  src/forge/import.c \
  src/forge/import.h \
  src/forge/lint.c \
  src/forge/lint.h \
  src/forge/lore.c \
  src/forge/lore.h \
  src/forge/plan.c \
  src/forge/plan.h \
  src/forge/plan_doors.c \
  src/forge/plan_grounds.c \
  src/forge/plan_loops.c \
  src/forge/plan_rooms.c \
  src/forge/plan_wings.c \
  src/forge/sketch.c \
  src/forge/sketch.h \
  src/forge/staff.c \
  src/forge/staff.h \
  src/forge/stock.c \
  src/forge/stock.h \
  src/forge/tier.c \
  src/forge/tier.h \
  src/forge/venue.c \
  src/forge/venue.h \
  src/forge/vet.c \
  src/forge/vet.h \
  src/forge/wish.c \
  src/forge/wish.h \
  src/sys/clock.c \
  src/sys/clock.h \
  src/sys/draft.c \
  src/sys/draft.h \
  src/sys/file.c \
  src/sys/file.h \
  src/sys/folder.c \
  src/sys/folder.h \
  src/sys/lock.c \
  src/sys/lock.h \
  src/sys/process.c \
  src/sys/process.h \
  src/sys/signals.c \
  src/sys/signals.h \
  src/store/atlas.c \
  src/store/atlas.h \
  src/store/caps.c \
  src/store/caps.h \
  src/store/config.c \
  src/store/home.c \
  src/store/home.h \
  src/store/input.c \
  src/store/input.h \
  src/store/keep.c \
  src/store/keep.h \
  src/store/missions.c \
  src/store/missions.h \
  src/store/results.c \
  src/store/results.h \
  src/store/results_list.c \
  src/store/results_parts.h \
  src/store/saves.c \
  src/store/saves.h \
  src/host/account.c \
  src/host/account.h \
  src/host/config.c \
  src/host/config.h \
  src/host/guest.c \
  src/host/guest.h \
  src/host/log.c \
  src/host/log.h \
  src/host/seats.c \
  src/host/seats.h \
  src/host/server.c \
  src/host/server.h \
  src/host/site.c \
  src/host/site.h

libscreens_a_SOURCES = \
  src/term/decoder.c \
  src/term/decoder.h \
  src/term/display.c \
  src/term/display.h \
  src/term/link.c \
  src/term/link.h \
  src/term/patch.c \
  src/term/patch.h \
  src/term/rescue.c \
  src/term/rescue.h \
  src/term/term.c \
  src/term/term.h \
  src/term/terminfo.c \
  src/term/terminfo.h \
  src/term/theme.c \
  src/term/theme.h \
  src/app/action.c \
  src/app/aftermath.c \
  src/app/app.c \
  src/app/app.h \
  src/app/bout.c \
  src/app/bout.h \
  src/app/cinema.c \
  src/app/cinema.h \
  src/app/helm.c \
  src/app/helm.h \
  src/app/help.c \
  src/app/help.h \
  src/app/houses.c \
  src/app/houses.h \
  src/app/interlude.c \
  src/app/lists.c \
  src/app/lists.h \
  src/app/metronome.c \
  src/app/metronome.h \
  src/app/monitor.c \
  src/app/monitor.h \
  src/app/options.c \
  src/app/options.h \
  src/app/picker.c \
  src/app/picker.h \
  src/app/play.c \
  src/app/play.h \
  src/app/shell.c \
  src/app/shell.h \
  src/app/table.c \
  src/app/table.h \
  src/app/title.c \
  src/app/title.h \
  src/app/watch.c \
  src/app/watch.h

footpad_SOURCES = \
  src/cli/call.c \
  src/cli/call.h \
  src/cli/check.c \
  src/cli/commands.c \
  src/cli/commands.h \
  src/cli/common.c \
  src/cli/common.h \
  src/cli/daily.c \
  src/cli/generate.c \
  src/cli/host.c \
  src/cli/host_login.c \
  src/cli/host_login.h \
  src/cli/import.c \
  src/cli/inspect.c \
  src/cli/main.c \
  src/cli/maps.c \
  src/cli/play.c \
  src/cli/progress.c \
  src/cli/progress.h \
  src/cli/record.c \
  src/cli/record.h \
  src/cli/replay.c \
  src/cli/scores.c \
  src/cli/scores.h \
  src/cli/screen.c \
  src/cli/screen.h \
  src/cli/sim.c \
  src/cli/solve.c

missions = \
  maps/01-vicarage.map \
  maps/02-counting-house.map \
  maps/03-crypt.map \
  maps/04-wake.map \
  maps/05-museum.map \
  maps/06-topiary.map \
  maps/07-baths.map \
  maps/08-fort.map \
  maps/09-glasshouse.map \
  maps/10-rectory.map \
  maps/11-gaol.map \
  maps/12-palace.map

other_maps = \
  maps/gallery.map \
  maps/orchard.map

dist_man_MANS = \
  man/footpad-host.8 \
  man/footpad-map.5 \
  man/footpad.6

dist_doc_DATA = \
  README.md \
  docs/architecture.md \
  docs/bots.md \
  docs/files.md \
  docs/making-maps.md \
  docs/missions.md \
  docs/performance.md \
  docs/rules.md \
  docs/testing.md

libtesting_a_SOURCES = \
  tests/support/bots.c \
  tests/support/bots.h \
  tests/support/burglar.c \
  tests/support/burglar.h \
  tests/support/chance.c \
  tests/support/chance.h \
  tests/support/emulator.c \
  tests/support/emulator.h \
  tests/support/faults.c \
  tests/support/faults.h \
  tests/support/ground.c \
  tests/support/ground.h \
  tests/support/hall.c \
  tests/support/hall.h \
  tests/support/heist.c \
  tests/support/heist.h \
  tests/support/hosting.c \
  tests/support/hosting.h \
  tests/support/levels.c \
  tests/support/levels.h \
  tests/support/loopback.c \
  tests/support/loopback.h \
  tests/support/picture.c \
  tests/support/picture.h \
  tests/support/pty.c \
  tests/support/pty.h \
  tests/support/sandbox.c \
  tests/support/sandbox.h \
  tests/support/seal.c \
  tests/support/seal.h \
  tests/support/shelf.c \
  tests/support/shelf.h \
  tests/support/suite.c \
  tests/support/suite.h \
  tests/support/take.c \
  tests/support/take.h \
  tests/support/thief.c \
  tests/support/thief.h \
  tests/support/trial.c \
  tests/support/trial.h \
  tests/support/visit.c \
  tests/support/visit.h

suites = \
  tests/acceptance/bad_link_test \
  tests/ai/ghost_test \
  tests/ai/guard_test \
  tests/ai/seeker_test \
  tests/ai/suspicion_test \
  tests/app/helm_test \
  tests/app/menus_test \
  tests/app/monkey_test \
  tests/app/round_test \
  tests/base/numbers_test \
  tests/base/report_test \
  tests/base/words_test \
  tests/bot/careful_test \
  tests/bot/course_test \
  tests/bot/reckless_test \
  tests/bot/search_test \
  tests/cli/stored_test \
  tests/cli/trace_test \
  tests/cli/usage_test \
  tests/forge/estate_test \
  tests/forge/furnish_test \
  tests/forge/generate_test \
  tests/forge/import_test \
  tests/forge/lint_test \
  tests/format/format1_test \
  tests/format/map_faults_test \
  tests/format/map_saved_test \
  tests/format/map_test \
  tests/format/replay_test \
  tests/format/rounds_test \
  tests/format/save_test \
  tests/format/script_test \
  tests/format/settings_test \
  tests/fuzz/cases_test \
  tests/game/fairness_test \
  tests/game/player_test \
  tests/game/round_test \
  tests/game/soak_test \
  tests/game/stealth_test \
  tests/game/tricks_test \
  tests/host/doors_test \
  tests/host/guest_test \
  tests/host/visit_test \
  tests/map/path_test \
  tests/map/rooms_test \
  tests/missions/fort_test \
  tests/missions/hints_test \
  tests/missions/missions_test \
  tests/missions/routes_test \
  tests/sense/noise_test \
  tests/sense/sight_test \
  tests/store/accidents_test \
  tests/store/home_test \
  tests/store/results_test \
  tests/store/saves_test \
  tests/term/decoder_test \
  tests/term/exit_test \
  tests/term/keyboard_test \
  tests/term/link_test \
  tests/term/play_test \
  tests/term/term_test \
  tests/view/debrief_test \
  tests/view/hud_test \
  tests/view/scene_test \
  tests/view/text_test

test_scripts = \
  tests/ai/scenarios_test.sh \
  tests/base/layers_test.sh \
  tests/bot/solve_test.sh \
  tests/cli/completion_test.sh \
  tests/cli/generate_test.sh \
  tests/cli/map_manuals_test.sh \
  tests/cli/map_tools_test.sh

test_data = \
  tests/data/format1/cafe.replay \
  tests/data/format1/cafe.save \
  tests/data/format1/config \
  tests/data/format1/hall.score \
  tests/data/format1/progress \
  tests/data/fuzz/import/boxes \
  tests/data/fuzz/import/crawl \
  tests/data/fuzz/import/movingai \
  tests/data/fuzz/import/nethack \
  tests/data/fuzz/import/plan \
  tests/data/fuzz/import/sokoban \
  tests/data/fuzz/keys/keys \
  tests/data/fuzz/keys/strangers \
  tests/data/fuzz/map/bad-many-faults \
  tests/data/fuzz/map/boxes \
  tests/data/fuzz/map/everything \
  tests/data/fuzz/map/pasted \
  tests/data/fuzz/map/utf-16 \
  tests/data/fuzz/replay/brief \
  tests/data/fuzz/replay/lost \
  tests/data/fuzz/replay/won \
  tests/data/fuzz/save/alone \
  tests/data/fuzz/save/bad-loot-not-taken \
  tests/data/fuzz/save/fleeing \
  tests/data/fuzz/save/hunted \
  tests/data/fuzz/save/tick-0 \
  tests/data/fuzz/score/progress \
  tests/data/fuzz/score/score \
  tests/data/fuzz/script/bad-many-faults \
  tests/data/fuzz/script/everything \
  tests/data/fuzz/settings/bad-newer \
  tests/data/fuzz/settings/everything \
  tests/data/fuzz/settings/mistakes \
  tests/data/fuzz/settings/overruled \
  tests/data/fuzz/words \
  tests/data/rounds/01-vicarage.replay \
  tests/data/rounds/02-counting-house.replay \
  tests/data/rounds/03-crypt.replay \
  tests/data/rounds/04-wake.replay \
  tests/data/rounds/05-museum.replay \
  tests/data/rounds/06-topiary.replay \
  tests/data/rounds/07-baths.replay \
  tests/data/rounds/08-fort.replay \
  tests/data/rounds/09-glasshouse.replay \
  tests/data/rounds/10-rectory.replay \
  tests/data/rounds/11-gaol.replay \
  tests/data/rounds/12-palace.replay \
  tests/data/rounds/lost-to-ghost.map \
  tests/data/rounds/lost-to-ghost.replay \
  tests/data/rounds/lost-to-ghost.script \
  tests/data/rounds/lost-to-guards.map \
  tests/data/rounds/lost-to-guards.replay \
  tests/data/rounds/lost-to-guards.script \
  tests/data/rounds/lost-to-seeker.map \
  tests/data/rounds/lost-to-seeker.replay \
  tests/data/rounds/lost-to-seeker.script \
  tests/coverage.sh \
  tests/fuzz.sh \
  tests/mutants.sh \
  tests/portable.sh \
  tests/record.sh \
  tests/support/build.sh \
  tests/support/tap.sh
