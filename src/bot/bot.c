#include "bot/bot.h"

#include <stdlib.h>

#include "bot/careful.h"
#include "bot/reckless.h"
#include "bot/search.h"

const char *const bot_names[BOT_COUNT + 1] = {"search", "careful", "reckless", NULL};

/* The careful bot is shown each frame late, and nothing else. */
static void let_careful_play(struct pilot *pilot, uint32_t bot_seed)
{
    struct work_budget *budget = pilot->course->costs.budget;
    struct careful *careful =
        careful_new(floor_plan_of(pilot->context->level), pilot->context->rules,
                    pilot->world->setup.difficulty, bot_seed, budget);
    struct observer observer;

    observer_init(&observer, pilot->context, pilot->thief);
    while (pilot_is_playing(pilot) && !work_budget_is_spent(budget)) {
        struct command command;
        if (!careful_tick(careful, observer_observe(&observer, pilot->world)))
            break;
        while (careful_command(careful, &command))
            pilot_give(pilot, command);
        pilot_wait(pilot, 1);
    }
    observer_free(&observer);
    careful_free(careful);
}

struct bot_run bot_play(const struct bot_task *task)
{
    struct work_budget budget = {
        .most = task->most_work > 0 ? task->most_work : BOT_USUAL_WORK,
        .progress = task->progress,
        .context = task->context,
    };
    struct bot_run run = {0};
    struct course course;
    struct context *context = context_new(task->level, task->rules);
    struct pilot pilot = {context,      world_new(context, task->setup), FIRST_THIEF, &course, 0,
                          &run.commands};

    course_init(&course, context, &budget);
    if (task->bot == BOT_SEARCH)
        search_play(&pilot);
    else if (task->bot == BOT_CAREFUL)
        let_careful_play(&pilot, task->bot_seed);
    else
        reckless_play(&pilot);
    run.won = pilot.world->status == STATUS_WON;
    run.spotted = pilot.world->spotted;
    run.ticks = run.commands.ticks = pilot.world->tick;
    run.work = budget.spent;
    course_free(&course);
    free(pilot.world);
    context_free(context);
    return run;
}
