#include "bot/search.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "bot/search_tree.h"
#include "game/score.h"

enum {
    LIT_TOLL = 8,
    POST_TOLL = 40,
    SETBACK_TOLL = 20,
    SHORTEST_RETREAT = 6 * TICKS_PER_SECOND,
    SETBACKS_PER_FRESH_START = 32,
    SETBACKS_PER_PATIENCE = 16,
    LONGEST_DAWDLE_SECONDS = 30,
    HASTY_DAWDLE_SECONDS = 4,
    SECONDS_PER_SETBACK = 10,
    SECONDS_TO_GET_CLEAR = 3,
};

/* One for each setback in turn. */
static const struct search_weights weight_cycle[] = {
    {.suspicion = 8000, .alarm = 30000, .wound = 30000, .patience = 500},
    {.suspicion = 4000, .alarm = 30000, .wound = 30000, .patience = 500},
    {.suspicion = 2000, .alarm = 2000, .wound = 6000, .patience = 500},
    {.suspicion = 500, .alarm = 500, .wound = 2500, .patience = 800},
    {.suspicion = 4000, .alarm = 6000, .wound = 20000, .patience = 1200},
};

/* Many short attempts find more than a few long ones, so patience starts low and grows slowly. */
static struct search_weights weights_after(int32_t setbacks)
{
    struct search_weights weights = weight_cycle[setbacks % (int32_t)COUNT_OF(weight_cycle)];

    weights.patience *= 1 + setbacks / SETBACKS_PER_PATIENCE;
    return weights;
}

static void reset_tolls(struct pilot *pilot, const struct world *start)
{
    const struct level *level = pilot->context->level;

    course_toll_plan(pilot->course, world_terrain(pilot->context, start),
                     level->enemy_count > 0 ? LIT_TOLL : 0);
    if (pilot->course->sweeps)
        course_toll_exits(pilot->course);
    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        if (orders->post)
            course_toll_view(pilot->course, world_terrain(pilot->context, start), orders->start,
                             orders->facing, POST_TOLL);
    }
}

/* Replays the log from the start, less its last ticks. */
static void take_back(struct pilot *pilot, const struct world *start, int32_t ticks)
{
    struct command_log *commands = pilot->commands;
    int32_t decided = -PILOT_PAUSE_TICKS;

    command_log_rewind(commands, int_max(commands->ticks - ticks, 0));
    world_copy(pilot->world, start);
    pilot->commands = NULL;
    for (int32_t i = 0; i < commands->count; i++) {
        decided = commands->entries[i].tick;
        pilot_wait(pilot, decided - pilot->world->tick);
        pilot_give(pilot, commands->entries[i].command);
    }
    pilot_wait(pilot, commands->ticks - pilot->world->tick);
    pilot->commands = commands;
    pilot_settle(pilot, decided);
    pilot_act(pilot, VERB_LIGHT_OFF);
}

/* Most retreats are short, and each longer one is half as common: 1 2 1 4 1 2 1 8. */
static int32_t retreat_ticks(int32_t setbacks)
{
    if (setbacks % SETBACKS_PER_FRESH_START == 0)
        return INT32_MAX;
    return SHORTEST_RETREAT * (setbacks & -setbacks);
}

static bool is_at_ease(const struct pilot *pilot, int32_t health)
{
    const struct world *world = pilot->world;

    for (int32_t id = 0; id < world->enemy_count; id++)
        if (world->enemies[id].meter > FIXED_ONE / 2)
            return false;
    return pilot_is_playing(pilot) && pilot_thief(pilot)->health == health;
}

/* Waits that long, or while it is safe, so that the next attempt meets everyone somewhere else. */
static void dawdle(struct pilot *pilot, int32_t seconds)
{
    struct pilot scout = pilot_in(pilot, world_clone(pilot->world));
    int32_t safe = -SECONDS_TO_GET_CLEAR;

    for (; safe < seconds; safe++) {
        pilot_wait(&scout, TICKS_PER_SECOND);
        if (!is_at_ease(&scout, pilot_thief(pilot)->health))
            break;
    }
    pilot_wait(pilot, int_max(safe, 0) * TICKS_PER_SECOND);
    free(scout.world);
}

void search_play(struct pilot *pilot, int32_t medals)
{
    struct work_budget *budget = pilot->course->costs.budget;
    struct world *start = world_clone(pilot->world);
    struct search_tree *tree = search_tree_new(pilot, medals);
    struct random random = random_seeded(0, STREAM_BOTS);
    int32_t setbacks = 0;
    int32_t most_stops = 0;
    int32_t longest_dawdle =
        (medals & medal_bit(MEDAL_SWIFT)) ? HASTY_DAWDLE_SECONDS : LONGEST_DAWDLE_SECONDS;

    pilot->course->sweeps = medals & medal_bit(MEDAL_SWEEP);
    pilot->tidies = medals & medal_bit(MEDAL_TRACELESS);
    reset_tolls(pilot, start);
    while (pilot_plot(pilot)) {
        bool is_from_start = pilot->world->tick == 0;
        enum search_tree_end end = search_tree_search(tree, pilot, weights_after(setbacks));
        if (end == SEARCH_TREE_WON || work_budget_is_spent(budget) ||
            (end == SEARCH_TREE_DOOMED && is_from_start))
            break;
        if (stops_made(pilot_thief(pilot)) > most_stops)
            setbacks = 0;
        most_stops = int_max(most_stops, stops_made(pilot_thief(pilot)));
        if (end == SEARCH_TREE_FULL) {
            take_back(pilot, start, SHORTEST_RETREAT);
            continue;
        }
        course_toll_around(pilot->course, pilot_thief(pilot)->at, SETBACK_TOLL);
        take_back(pilot, start, retreat_ticks(++setbacks));
        dawdle(pilot,
               random_below(&random, int_min(setbacks * SECONDS_PER_SETBACK, longest_dawdle)));
    }
    search_tree_free(tree);
    free(start);
}
