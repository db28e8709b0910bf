/* Playing on a real host through a relay that adds a round trip of 200 ms, with jitter.
 *
 * This takes as long as the first mission does, nearly all of it asleep. So its two players play at
 * once, and its folder is the first that `make check` comes to. */
#include <stdlib.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/file.h"
#include "os/process.h"
#include "store/input.h"
#include "store/missions.h"
#include "store/results.h"
#include "store/saves.h"
#include "support/hosting.h"
#include "support/live_win.h"
#include "support/loopback.h"
#include "support/pty_player.h"

enum { FREEZE_MS = 10000, LATE_KEYS = 20, STRIDE_MS = 400 };

static void keep_round(struct home *home, const struct attempt *attempt, const struct heist *heist,
                       bool played)
{
    struct round *round = round_new(heist->level, rules_newest(), heist->setup);
    struct recording recording;
    struct slot slot = {0};

    recording_start(&recording, round);
    for (int32_t next = 0;
         played && !round_is_over(round) && round->world->tick <= heist->commands.ticks;) {
        round_follow(round, &heist->commands, &next);
        recording_add(&recording, round->frame);
    }
    ck_assert(played ? results_keep(home, attempt, round, &recording).kept
                     : slot_save(home, &slot, attempt, round, &recording, SAVE_NOW));
    slot_release(&slot);
    recording_free(&recording);
    round_free(round);
}

/* A guest cannot name a seed, so it comes in a round saved before its first tick. An earlier win,
 * unscored, keeps the hints from pausing. */
static void prepare_home(const struct hosting *host, const char *name, const struct heist *heist)
{
    struct attempt attempt = input_attempt(missions[0].name, heist->level);
    struct sandbox folder = hosting_folder(host, name);
    struct home home;

    home_init_hosted(&home, sandbox_at(&host->box, "site").path, path_name(folder.path),
                     (struct caps){0});
    attempt.fixed_seed = true;
    keep_round(&home, &attempt, heist, false);
    attempt_unscore(&attempt, UNSCORED_REWOUND);
    keep_round(&home, &attempt, heist, true);
    home_free(&home);
    hosting_enrol(host, name, "name = Ada\ndifficulty = easy\n");
}

static void win_the_first_mission(struct hosting host)
{
    struct level *level = mission_open(0);
    struct heist heist = heist_plan(level);
    struct relay relay = relay_start(host.port);
    struct text board = {0};

    prepare_home(&host, "ada", &heist);

    struct hosting far = host;
    far.port = relay.port;
    far.size = heist.size;

    struct pty *pty = hosting_connect(&far, "ada", "01");
    pty_await(pty, CUE_OFFER);
    pty_player_press(pty, "\r", CUE_PAUSED);
    heist_play(pty, &heist);
    pty_player_leave(pty);
    ck_assert_int_eq(hosting_ssh(&host, "ada", "scores", &board), 0);
    ASSERT_SAYS(board, level->name);
    ASSERT_SAYS(board, "  Ada  ");
    relay_stop(relay);
    text_free(&board);
    command_log_free(&heist.commands);
    level_free(level);
}

/* Nothing outside the game knows its tick, but a step's is on the tape. So this takes a step and
 * then freezes the link, and returns how many ticks after the step that was. */
static int32_t step_and_freeze(struct pty *pty, struct relay relay)
{
    pty_idle(pty, STRIDE_MS);

    int64_t stepped_us = clock_now_us() + RELAY_DELAY_US + RELAY_JITTER_US;
    pty_player_move(pty, "d", 1);
    relay_freeze(relay, true);
    return (int32_t)((clock_now_us() - stepped_us) / 1000 / TICK_MS);
}

static void sit_out_a_freeze(struct hosting host)
{
    struct relay relay = relay_start(host.port);

    host.port = relay.port;

    struct pty *pty = hosting_connect(&host, "bob", "hall");
    pty_player_begin(pty);
    for (int32_t i = 0; i < 3; i++)
        pty_player_move(pty, "d", 1);

    int32_t ticks_before_freeze = step_and_freeze(pty, relay);
    for (int32_t i = 0; i < LATE_KEYS; i++) {
        pty_type(pty, i % 2 ? "d" : "\033[C");
        pty_idle(pty, FREEZE_MS / LATE_KEYS);
    }
    pty_type(pty, "d");
    relay_freeze(relay, false);
    pty_await(pty, CUE_STALLED);
    pty_idle(pty, 2000);
    ck_assert_msg(pty_shows(pty, CUE_STALLED), "a late key ended the pause");

    struct save save = pty_player_saved(hosting_folder(&host, "bob").path);
    const struct command_log *commands = &save.round->commands;
    ck_assert_int_eq(commands->count, 4);
    ck_assert_int_le(save.round->world->tick - commands->entries[3].tick - ticks_before_freeze,
                     TICKS_PER_SECOND);
    save_free(&save);

    pty_player_press(pty, "5", CUE_PLAYING);
    pty_idle(pty, 1000);
    ck_assert_int_eq(pty_player_progress(pty), 4);
    pty_player_move(pty, "d", 1);
    pty_player_quit(pty);
    relay_stop(relay);
}

START_TEST(a_slow_link_never_pauses_and_a_frozen_one_does_within_a_second)
{
    struct hosting host = hosting_open();

    hosting_serve(&host, "--open");
    hosting_add_map(&host, "hall.map", HALL_MAP);
    hosting_enrol(&host, "bob", "name = Bob\n");

    pid_t second = check_fork();
    if (second == 0) {
        sit_out_a_freeze(host);
        _exit(EXIT_SUCCESS);
    }
    win_the_first_mission(host);
    ck_assert_int_eq(process_wait(second), EXIT_SUCCESS);
    hosting_close(&host);
}
END_TEST

HOSTING_SUITE(a_slow_link_never_pauses_and_a_frozen_one_does_within_a_second)
