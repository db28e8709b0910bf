#include "bot/reckless.h"

#include "game/thief.h"

/* How long it stands at a shut exit, or pushes at a watcher, before it gives up. */
enum { MOST_STUCK_TICKS = 120 * TICKS_PER_SECOND };

static void press_on(struct pilot *pilot, enum verb gait)
{
    const struct thief *thief = pilot_thief(pilot);
    enum dir dir =
        distance_field_downhill(course_field(pilot->course, pilot->leg), thief->at, thief->facing);

    if (dir != DIR_COUNT)
        pilot_give(pilot, (struct command){gait, dir});
}

void reckless_play(struct pilot *pilot)
{
    const struct thief *thief = pilot_thief(pilot);
    enum verb gait = pilot->world->setup.seed % 2 ? VERB_RUN : VERB_MOVE;
    bool hides = pilot->context->level->goal == GOAL_SURVIVE;

    if (!course_plot(pilot->course, pilot->world, pilot_thief(pilot)))
        return;
    while (pilot_is_playing(pilot) && !work_budget_is_spent(pilot->course->costs.budget) &&
           (hides || thief->still_ms < MOST_STUCK_TICKS * TICK_MS)) {
        if (!hides && thief_can_step(thief))
            press_on(pilot, gait);
        pilot_wait(pilot, 1);
    }
}
