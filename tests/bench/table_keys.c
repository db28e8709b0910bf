/* How long a step takes to show on its own screen and on another's, at a real table on ptys, with
 * the same step in a round alone beside it. The bots have left the house. */
#include <stdio.h>
#include <stdlib.h>

#include "os/clock.h"
#include "support/pty_player.h"
#include "support/table_player.h"

enum { STEPS = 30, STRIDE_MS = 310 };

static int by_value(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static void print_row(const char *label, int64_t *times_us)
{
    enum { MEDIAN = STEPS / 2, NINE_TENTHS = STEPS * 9 / 10 };

    qsort(times_us, STEPS, sizeof *times_us, by_value);
    fprintf(stderr, "%-24s median %6.2f ms   90%% %6.2f ms   worst %6.2f ms\n", label,
            (double)times_us[MEDIAN] / 1000, (double)times_us[NINE_TENTHS] / 1000,
            (double)times_us[STEPS - 1] / 1000);
}

/* The wait ends at a read, so the time includes the emulator's. */
static int64_t time_until_moved(struct pty *pty, const char *glyphs, struct point was,
                                int64_t began_us)
{
    PTY_UNTIL(pty, point_exists(pty_find(pty, glyphs)) && !point_equal(pty_find(pty, glyphs), was));
    return clock_now_us() - began_us;
}

/* `other` may be NULL. Each idle is a little longer, so that keys fall all through a tick. */
static void measure(struct pty *own, struct pty *other, int64_t *own_us, int64_t *other_us)
{
    for (int32_t i = 0; i < STEPS; i++) {
        for (int32_t ms = 0; ms < STRIDE_MS + i; ms += 10) {
            pty_idle(own, 5);
            pty_idle(other ? other : own, 5);
        }

        struct point theirs = other ? pty_find(other, "@1") : NOWHERE;
        int64_t began_us = clock_now_us();
        pty_type(own, i % 2 ? "a" : "d");
        own_us[i] = time_until_moved(own, i % 2 ? "@<" : "@>", NOWHERE, began_us);
        other_us[i] = other ? time_until_moved(other, "@1", theirs, began_us) : 0;
    }
}

START_TEST(a_step_is_timed)
{
    struct sandbox box = pty_player_sandbox();
    struct pty *ada = pty_player_play(&box, (struct pty_options){0});
    int64_t own_us[STEPS];
    int64_t other_us[STEPS];

    pty_player_move(ada, "d", 1);
    pty_player_move(ada, "a", -1);
    measure(ada, NULL, own_us, other_us);
    print_row("alone", own_us);
    pty_player_leave(ada);

    sandbox_write(&box, "yard.map", YARD_MAP);
    ada = pty_run("./footpad table den %s/yard.map", box.path);
    pty_await(ada, CUE_LOBBY);

    struct pty *bob = pty_run("./footpad table den");
    table_player_until(PTYS(ada, bob), "\r", CUE_AT_TABLE);
    table_player_until(PTYS(ada), ">", "Go!");
    table_player_until(PTYS(ada, bob), "", ">3Moss >4Nib");
    table_player_until(PTYS(ada), "a", "@<");
    while (pty_shows(bob, "Go!") || pty_shows(bob, "stalled")) {
        pty_idle(ada, 5);
        pty_idle(bob, 5);
    }
    measure(ada, bob, own_us, other_us);
    print_row("at a table, own screen", own_us);
    print_row("at a table, another's", other_us);
    pty_type(ada, "q");
    table_player_leave(ada);
    pty_type(bob, "q");
    table_player_leave(bob);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(a_step_is_timed)
