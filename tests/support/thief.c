#include "support/thief.h"

#include <stdlib.h>

#include "sys/file.h"
#include "sys/folder.h"
#include "view/camera.h"

enum { HALL_WIDTH = 27, RETRY_MS = 100, MOST_SAVE_BYTES = 1 << 24 };

struct sandbox thief_sandbox(void)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "hall.map", HALL_MAP);
    return box;
}

struct pty *thief_open(const struct sandbox *box, struct pty_options options)
{
    char *line = string_printf("./footpad %s/hall.map %s", box->path,
                               options.command ? options.command : "");

    options.command = line;

    struct pty *pty = pty_start(options);
    free(line);
    return pty;
}

struct pty *thief_play(const struct sandbox *box, struct pty_options options)
{
    struct pty *pty = thief_open(box, options);

    thief_begin(pty);
    return pty;
}

/* True if there was a stall, in which keys may have been dropped. */
static bool outlast_stall(struct pty *pty)
{
    if (!pty_shows(pty, CUE_STALLED))
        return false;
    for (int64_t give_up_us = pty_patience(); pty_shows(pty, CUE_STALLED);) {
        pty_type(pty, "5");
        pty_idle(pty, RETRY_MS);
        pty_pump(pty, give_up_us, "the end of a stall");
    }
    return true;
}

void thief_press(struct pty *pty, const char *keys, const char *cue)
{
    pty_type(pty, keys);
    for (int64_t give_up_us = pty_patience(); !pty_shows(pty, cue);) {
        if (outlast_stall(pty) && !pty_shows(pty, cue))
            pty_type(pty, keys);
        pty_pump(pty, give_up_us, cue);
    }
}

static int32_t cursor_row(struct pty *pty)
{
    return pty_find(pty, " > ").y;
}

void thief_choose(struct pty *pty, const char *label)
{
    PTY_UNTIL(pty, pty_shows(pty, label) && cursor_row(pty) >= 0);
    for (int32_t row = 0; (row = cursor_row(pty)) != pty_find(pty, label).y;) {
        pty_type(pty, row < pty_find(pty, label).y ? "j" : "k");
        PTY_UNTIL(pty, cursor_row(pty) >= 0 && cursor_row(pty) != row);
    }
    pty_type(pty, "\r");
}

void thief_begin(struct pty *pty)
{
    pty_await(pty, CUE_BRIEFING);
    thief_press(pty, "\r", CUE_PLAYING);
}

void thief_continue(struct pty *pty)
{
    pty_await(pty, CUE_OFFER);
    thief_press(pty, "\r", CUE_PAUSED);
    thief_press(pty, "\r", CUE_PLAYING);
}

int32_t thief_progress(struct pty *pty)
{
    struct point player = pty_find(pty, "@");
    int32_t columns = pty_size(pty).x;

    return player.x < 0 ? -1
                        : player.x / TILE_COLUMNS - (columns / TILE_COLUMNS - HALL_WIDTH) / 2 - 1;
}

void thief_move(struct pty *pty, const char *keys, int32_t tiles)
{
    PTY_UNTIL(pty, thief_progress(pty) >= 0);

    int32_t goal = thief_progress(pty) + tiles;
    pty_type(pty, keys);
    for (int64_t give_up_us = pty_patience(); thief_progress(pty) != goal;) {
        if (outlast_stall(pty) && thief_progress(pty) != goal)
            pty_type(pty, keys);
        pty_pump(pty, give_up_us, "a step");
    }
}

void thief_leave(struct pty *pty)
{
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_finish(pty), 0);
}

void thief_quit(struct pty *pty)
{
    thief_press(pty, "q", "save and quit");
    pty_type(pty, "\r");
    ck_assert_int_eq(pty_finish(pty), 0);
}

struct save thief_saved(const char *state)
{
    char *folder = string_printf("%s/saves", state);
    struct paths paths = folder_list(folder, ".save");
    struct text bytes = {0};
    struct report report;
    struct save save;

    ck_assert_int_eq(paths.count, 1);
    ck_assert(file_read(paths.at[0], MOST_SAVE_BYTES, &bytes));
    report_init(&report, paths.at[0]);
    ck_assert_int_eq(save_parse(text_span(&bytes), &standard_rules, &save, &report), STORED_SOUND);
    report_free(&report);
    text_free(&bytes);
    paths_free(&paths);
    free(folder);
    return save;
}
