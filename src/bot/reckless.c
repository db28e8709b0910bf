#include "bot/reckless.h"

#include "game/thief.h"

/* How long it stands at a shut exit, or pushes at a watcher, before it gives up. */
enum { MOST_STUCK_TICKS = 120 * TICKS_PER_SECOND };

void reckless_play(struct pilot *pilot)
{
    const struct thief *thief = pilot_thief(pilot);
    enum verb gait = pilot->world->setup.seed % 2 ? VERB_RUN : VERB_MOVE;
    bool hides = pilot->context->level->goal == GOAL_SURVIVE;

    if (!pilot_plot(pilot))
        return;
    while (pilot_is_playing(pilot) && !work_budget_is_spent(pilot->course->costs.budget) &&
           (hides || thief->still_ms < MOST_STUCK_TICKS * TICK_MS)) {
        if (!hides && thief_can_step(thief))
            pilot_press_on(pilot, gait);
        pilot_wait(pilot, 1);
    }
}
