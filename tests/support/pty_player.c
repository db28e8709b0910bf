#include "support/pty_player.h"

#include <stdlib.h>

#include "os/file.h"
#include "os/folder.h"
#include "view/camera.h"

enum { HALL_WIDTH = 27, RETRY_MS = 100, MOST_MENU_MOVES = 100, MOST_SAVE_BYTES = 1 << 24 };

struct sandbox pty_player_sandbox(void)
{
    struct sandbox box = sandbox_open();

    sandbox_write(&box, "hall.map", HALL_MAP);
    return box;
}

struct pty *pty_player_open(const struct sandbox *box, struct pty_options options)
{
    char *line = string_printf("./footpad %s/hall.map %s", box->path,
                               options.command ? options.command : "");

    options.command = line;

    struct pty *pty = pty_start(options);
    free(line);
    return pty;
}

struct pty *pty_player_play(const struct sandbox *box, struct pty_options options)
{
    struct pty *pty = pty_player_open(box, options);

    pty_player_begin(pty);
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

void pty_player_press(struct pty *pty, const char *keys, const char *cue)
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

void pty_player_choose(struct pty *pty, const char *label)
{
    PTY_UNTIL(pty, pty_shows(pty, label) && cursor_row(pty) >= 0);
    for (int32_t row = 0, moves = 0; (row = cursor_row(pty)) != pty_find(pty, label).y; moves++) {
        ASSERT_QUIETLY(moves < MOST_MENU_MOVES, "no entry '%s':\n%.3000s", label, pty_screen(pty));
        pty_type(pty, row < pty_find(pty, label).y ? "j" : "k");
        PTY_UNTIL(pty, cursor_row(pty) >= 0 && cursor_row(pty) != row);
    }
    pty_type(pty, "\r");
}

void pty_player_begin(struct pty *pty)
{
    pty_await(pty, CUE_BRIEFING);
    pty_player_press(pty, "\r", CUE_PLAYING);
}

void pty_player_continue(struct pty *pty)
{
    pty_await(pty, CUE_OFFER);
    pty_player_press(pty, "\r", CUE_PAUSED);
    pty_player_press(pty, "\r", CUE_PLAYING);
}

int32_t pty_player_progress(struct pty *pty)
{
    struct point player = pty_find(pty, "@");
    int32_t columns = pty_size(pty).x;

    return player.x < 0 ? -1
                        : player.x / TILE_COLUMNS - (columns / TILE_COLUMNS - HALL_WIDTH) / 2 - 1;
}

void pty_player_move(struct pty *pty, const char *keys, int32_t tiles)
{
    PTY_UNTIL(pty, pty_player_progress(pty) >= 0);

    int32_t goal = pty_player_progress(pty) + tiles;
    pty_type(pty, keys);
    for (int64_t give_up_us = pty_patience(); pty_player_progress(pty) != goal;) {
        if (outlast_stall(pty) && pty_player_progress(pty) != goal)
            pty_type(pty, keys);
        pty_pump(pty, give_up_us, "a step");
    }
}

void pty_player_leave(struct pty *pty)
{
    pty_type(pty, "\003");
    ck_assert_int_eq(pty_finish(pty), 0);
}

void pty_player_quit(struct pty *pty)
{
    pty_player_press(pty, "q", "save and quit");
    pty_type(pty, "\r");
    ck_assert_int_eq(pty_finish(pty), 0);
}

struct save pty_player_saved(const char *state)
{
    char *folder = string_printf("%s/saves", state);
    struct paths paths = folder_list(folder, ".save");
    struct text bytes = {0};
    struct report report;
    struct save save;

    ck_assert_int_eq(paths.count, 1);
    ck_assert(file_read(paths.at[0], MOST_SAVE_BYTES, &bytes));
    report_init(&report, paths.at[0]);
    ck_assert_int_eq(save_parse(text_span(&bytes), &save, &report), STORED_SOUND);
    report_free(&report);
    text_free(&bytes);
    paths_free(&paths);
    free(folder);
    return save;
}
