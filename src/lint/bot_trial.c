#include "lint/bot_trial.h"

#include <stdlib.h>

static struct setup normal_setup(uint32_t seed)
{
    return (struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = seed};
}

bool bot_trial_start_is_calm(const struct level *level, const struct rules *rules, uint32_t seed)
{
    struct context *context = context_new(level, rules);
    struct world *world = world_new(context, normal_setup(seed));
    bool calm = true;

    for (int32_t tick = 0; calm && tick < BOT_TRIAL_CALM_SECONDS * TICKS_PER_SECOND; tick++) {
        world_tick(context, world);
        for (int32_t id = 0; id < level->enemy_count; id++)
            calm &= !(enemy_kind_watches(level->enemies[id].kind) && world->enemies[id].in_view);
    }
    free(world);
    context_free(context);
    return calm;
}

int32_t bot_trial_win_ticks(const struct level *level, const struct rules *rules, enum bot bot,
                            uint32_t seed, int64_t most_work)
{
    struct bot_run run = bot_play(&(struct bot_task){
        .level = level,
        .rules = rules,
        .setup = normal_setup(seed),
        .bot = bot,
        .most_work = most_work,
    });

    command_log_free(&run.commands);
    return run.won ? int_max(run.ticks, 1) : 0;
}

/* The bot knows what the dice will do and never hesitates, so a person needs half as long again,
 * and a moment to look round. */
int32_t bot_trial_par(int32_t ticks)
{
    enum { LOOK_SECONDS = 10, ROUNDED_TO = 5 };
    int32_t seconds = 3 * ticks / 2 / TICKS_PER_SECOND + LOOK_SECONDS;

    return (seconds + ROUNDED_TO - 1) / ROUNDED_TO * ROUNDED_TO;
}
