#include "support/live_win.h"

#include <stdlib.h>

#include "base/random.h"
#include "bot/bot.h"
#include "game/round.h"
#include "os/clock.h"
#include "support/pty_player.h"
#include "view/camera.h"

enum {
    TICK_US = TICK_MS * 1000,
    MOST_SEEDS = 100,
    MOST_TRIES = 3,
    JITTER_TICKS = 2,
    LOOT_MARGIN_MS = 400,
    SPARE_TICKS = 2 * TICKS_PER_SECOND,
    /* In play the game writes at least every 240 ms, and the tests' relay may add 60. */
    TRUE_SILENCE_US = 400000,
};

/* Plays the tape `shift` ticks late with some jitter, each step waiting for the one before. */
static bool wins_shifted(const struct heist *heist, int32_t shift)
{
    struct round *round = round_new(heist->level, rules_newest(), heist->setup);
    const struct command_log *commands = &heist->commands;
    struct random random = random_seeded((uint32_t)shift, STREAM_BOTS);
    int32_t lag = shift;
    bool on_course = true;

    for (int32_t next = 0;
         !round_is_over(round) && round->world->tick < commands->ticks + SPARE_TICKS;
         round_tick(round)) {
        for (; next < commands->count && commands->entries[next].tick + lag <= round->world->tick;
             next++) {
            struct command command = commands->entries[next].command;
            enum verdict verdict = round_command(round, command);

            if (verdict == VERDICT_BUSY)
                break;
            on_course &= verdict == VERDICT_DONE || !verb_is_step(command.verb);
            lag = shift + random_between(&random, 0, JITTER_TICKS);
        }
    }

    bool won = on_course && round->world->status == STATUS_WON;
    round_free(round);
    return won;
}

static bool is_sturdy(const struct heist *heist)
{
    for (int32_t shift = -2; shift <= 12; shift++)
        if (!wins_shifted(heist, shift))
            return false;
    return true;
}

/* The bot is given no breath, since a run is latched at the keyboard and could not be kept to a
 * plan over a slow link; and slow hands, so that jitter cannot take it off the loot too soon. */
static struct command_log walk_through(const struct level *level, struct setup setup)
{
    struct rules rules = *rules_newest();

    rules.player.breath_ms = 1;
    rules.player.loot_ms += LOOT_MARGIN_MS;

    struct bot_task task = {.level = level,
                            .rules = &rules,
                            .setup = setup,
                            .bot = BOT_SEARCH,
                            .most_work = BOT_QUICK_WORK};
    struct command_log commands = bot_play(&task).commands;
    for (int32_t i = 0; i < commands.count; i++)
        if (commands.entries[i].command.verb == VERB_RUN)
            commands.entries[i].command.verb = VERB_MOVE;
    return commands;
}

struct heist heist_plan(const struct level *level)
{
    struct heist heist = {.level = level,
                          .size = {int_max(TILE_COLUMNS * level->grid.width, 80),
                                   int_max(level->grid.height + HUD_ROWS, 24)}};

    for (uint32_t seed = 1; seed <= MOST_SEEDS; seed++) {
        heist.setup = (struct setup){.difficulty = DIFFICULTY_EASY, .seed = seed};
        heist.commands = walk_through(level, heist.setup);
        if (is_sturdy(&heist))
            return heist;
        command_log_free(&heist.commands);
    }
    ck_abort_msg("no seed gives a win at a walk that allows for a slow link");
    return heist;
}

struct run {
    struct pty *pty;
    const struct heist *heist;
    struct point tile; /* where the keys so far lead */
    int64_t began_us, heard_us, longest_silence_us;
};

static void type_command(struct pty *pty, struct command command)
{
    static const char *const verbs[VERB_COUNT] = {
        [VERB_MOVE] = "",   [VERB_FACE] = "x",  [VERB_LIGHT_ON] = "f", [VERB_LIGHT_OFF] = "f",
        [VERB_PAINT] = "c", [VERB_THROW] = "t", [VERB_USE] = "e"};
    static const char *const dirs[DIR_COUNT] = {
        [DIR_E] = "\033[C", [DIR_SE] = "n", [DIR_S] = "\033[B", [DIR_SW] = "b",
        [DIR_W] = "\033[D", [DIR_NW] = "y", [DIR_N] = "\033[A", [DIR_NE] = "u"};

    pty_type(pty, verbs[command.verb]);
    if (verb_has_dir(command.verb))
        pty_type(pty, dirs[command.dir]);
}

static bool has_arrived(const struct run *run)
{
    struct camera camera = {0};

    camera_follow(&camera, &run->heist->level->grid, run->tile, run->heist->size.x,
                  run->heist->size.y);

    struct point cell = camera_cell(&camera, run->tile);
    return emulator_cell(run->pty->emulator, cell.x, cell.y).glyph == '@';
}

static bool is_on(const struct run *run)
{
    return !pty_shows(run->pty, CUE_STALLED) && !pty_shows(run->pty, CUE_CAUGHT) &&
           !pty_shows(run->pty, CUE_ENDING) && !pty_shows(run->pty, CUE_WON);
}

static void watch(struct run *run, int64_t give_up_us)
{
    size_t before = run->pty->output.length;

    pty_pump(run->pty, give_up_us, "the next part of the plan");
    if (run->pty->output.length == before)
        return;
    if (clock_now_us() - run->heard_us > run->longest_silence_us)
        run->longest_silence_us = clock_now_us() - run->heard_us;
    run->heard_us = clock_now_us();
}

static void follow_plan(struct run *run)
{
    const struct command_log *commands = &run->heist->commands;

    for (int32_t i = 0; i < commands->count && is_on(run); i++) {
        struct logged_command entry = commands->entries[i];
        int64_t due_us = run->began_us + (int64_t)entry.tick * TICK_US;

        for (int64_t give_up_us = pty_patience();
             is_on(run) && (clock_now_us() < due_us || !has_arrived(run));)
            watch(run, give_up_us);
        if (clock_now_us() - due_us >
            JITTER_TICKS * TICK_US) /* or the next wait would be cut short */
            run->began_us += clock_now_us() - due_us;
        if (is_on(run))
            type_command(run->pty, entry.command);
        if (entry.command.verb == VERB_MOVE)
            run->tile = point_step(run->tile, entry.command.dir);
    }
    for (int64_t give_up_us = pty_patience();
         is_on(run) &&
         clock_now_us() < run->began_us + (int64_t)(commands->ticks + SPARE_TICKS) * TICK_US;)
        watch(run, give_up_us);
}

static bool try_plan(struct pty *pty, const struct heist *heist, const char *start_key)
{
    struct run run = {pty, heist, heist->level->start, clock_now_us(), 0, 0};

    pty_player_press(pty, start_key, CUE_PLAYING);
    run.heard_us = clock_now_us();
    follow_plan(&run);
    if (pty_shows(pty, CUE_STALLED))
        ck_assert_msg(run.longest_silence_us >= TRUE_SILENCE_US,
                      "a false pause: the link was never silent for more than %d ms",
                      (int)(run.longest_silence_us / 1000));
    if (pty_shows(pty, CUE_ENDING))
        pty_player_press(pty, "\r", CUE_WON);
    return pty_shows(pty, CUE_WON);
}

/* Returns the key that then starts the round afresh. */
static const char *prepare_retry(struct pty *pty)
{
    if (pty_shows(pty, CUE_STALLED))
        pty_player_press(pty, "", CUE_PLAYING);
    if (!pty_shows(pty, CUE_CAUGHT))
        pty_type(pty, "p");
    PTY_UNTIL(pty, pty_shows(pty, CUE_PAUSED) || pty_shows(pty, "retry"));
    return pty_shows(pty, CUE_PAUSED) ? "0" : "\r";
}

void heist_play(struct pty *pty, const struct heist *heist)
{
    const char *start_key = "\r";

    for (int32_t tries = 1; !try_plan(pty, heist, start_key); tries++) {
        ck_assert_msg(tries < MOST_TRIES, "the plan failed every time:\n%.3000s", pty_screen(pty));
        start_key = prepare_retry(pty);
    }
}
