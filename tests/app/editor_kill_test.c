/* The editor is killed at random moments, and must lose nothing that it had saved or kept. */
#include <signal.h>
#include <stdlib.h>

#include "base/random.h"
#include "os/clock.h"
#include "support/pty_player.h"

#define RIGHT "\033[C"
#define CUE_EDITING "r room"
#define WALL "########################\n"
#define FLOOR "...................."
#define LOOT "$$$$$$$$$$$$$$$$$$$$"

enum { FLOOR_TILES = sizeof FLOOR - 1, KILLS = 12, LATEST_KILL_US = 4000 };

/* The map once this much loot has been drawn from the left. The caller frees it. */
static char *map_with(int32_t loot)
{
    return string_printf("%s#@%.*s%.*s>#\n%s", WALL, (int)loot, LOOT, (int)(FLOOR_TILES - loot),
                         FLOOR, WALL);
}

static struct pty *edit_bare_map(const struct sandbox *box)
{
    char *map = map_with(0);

    sandbox_write(box, "house.map", map);
    free(map);

    struct pty *pty = pty_run("./footpad edit %s/house.map", box->path);
    pty_await(pty, CUE_EDITING);
    return pty;
}

/* It fails unless the file is, byte for byte, one of the maps that were drawn. */
static int32_t loot_in_file(const struct sandbox *box)
{
    char *saved = sandbox_read(box, "house.map");
    int32_t loot = strstr(saved, "@") ? (int32_t)strspn(strstr(saved, "@") + 1, "$") : 0;
    char *wanted = map_with(loot);

    ck_assert_str_eq(saved, wanted);
    free(wanted);
    free(saved);
    return loot;
}

static void kill_outright(struct pty *pty)
{
    kill(pty->pid, SIGKILL);
    pty_wait(pty);
    pty_free(pty);
}

/* Opens the map again, takes up any work that is offered, and saves it. */
static int32_t loot_recovered(const struct sandbox *box)
{
    struct pty *pty = pty_run("./footpad edit %s/house.map", box->path);

    PTY_UNTIL(pty, pty_shows(pty, "Unsaved work") || pty_shows(pty, CUE_EDITING));
    if (pty_shows(pty, "Unsaved work")) {
        pty_type(pty, "\rs");
        pty_await(pty, "Saved");
    }
    pty_player_leave(pty);
    return loot_in_file(box);
}

START_TEST(a_kill_amid_saves_leaves_a_whole_map_and_no_older_one)
{
    struct random random = random_seeded(1, STREAM_COSMETICS);

    for (int32_t i = 0; i < KILLS; i++) {
        struct sandbox box = sandbox_open();
        struct pty *pty = edit_bare_map(&box);
        int32_t sure = random_between(&random, 1, FLOOR_TILES / 2);

        for (int32_t drawn = 0; drawn < FLOOR_TILES; drawn++) {
            pty_type(pty, RIGHT "$s");
            PTY_UNTIL(pty, drawn + 1 != sure || loot_in_file(&box) == sure);
        }
        for (int64_t due_us = clock_now_us() + random_below(&random, LATEST_KILL_US);
             clock_now_us() < due_us;)
            pty_take(pty, 0);
        kill_outright(pty);

        int32_t saved = loot_in_file(&box);
        ck_assert_int_ge(saved, sure);
        ck_assert_int_ge(loot_recovered(&box), saved);
        sandbox_close(&box);
    }
}
END_TEST

START_TEST(a_kill_spares_the_work_of_one_whose_keys_never_rest)
{
    struct sandbox box = sandbox_open();
    struct pty *pty = edit_bare_map(&box);

    pty_type(pty, RIGHT "$" RIGHT "$" RIGHT "$");
    for (int64_t give_up_us = pty_patience();
         sandbox_run(&box, NULL, "find $BOX -path '*/unsaved/[0-9a-f]*' | grep -q .") != 0;) {
        pty_type(pty, RIGHT);
        pty_pump(pty, give_up_us, "the work to be kept");
        pty_idle(pty, 50);
    }
    kill_outright(pty);
    ck_assert_int_eq(loot_in_file(&box), 0);
    ck_assert_int_eq(loot_recovered(&box), 3);
    sandbox_close(&box);
}
END_TEST

PTY_SUITE(a_kill_amid_saves_leaves_a_whole_map_and_no_older_one,
          a_kill_spares_the_work_of_one_whose_keys_never_rest)
