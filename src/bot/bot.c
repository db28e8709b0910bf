#include "bot/bot.h"

#include <stdlib.h>

#include "bot/careful.h"
#include "bot/reckless.h"
#include "bot/search.h"

const char *const bot_names[BOT_COUNT + 1] = {"search", "careful", "reckless", NULL};

/* The careful bot is shown each frame late, and nothing else. */
static void let_careful_play(struct pilot *pilot, const struct bot_task *task)
{
    struct work_budget *budget = pilot->course->costs.budget;
    struct observer observer;

    observer_init(&observer, pilot->context, pilot->thief);

    struct careful *careful = careful_new(
        &observer.plan,
        (struct careful_brief){task->rules, task->setup.difficulty, task->bot_seed, task->without},
        budget);
    while (pilot_is_playing(pilot) && !work_budget_is_spent(budget)) {
        struct command command;
        if (!careful_tick(careful, observer_observe(&observer, pilot->world)))
            break;
        while (careful_command(careful, &command))
            pilot_give(pilot, command);
        pilot_wait(pilot, 1);
    }
    careful_free(careful);
    observer_free(&observer);
}

int64_t bot_usual_work(const struct level *level)
{
    enum { SMALL_AREA = 64 * 64, MOST_TIMES = 8 };
    int32_t area = int_clamp((int32_t)grid_area(&level->grid), SMALL_AREA, MOST_TIMES * SMALL_AREA);

    return (int64_t)BOT_USUAL_WORK * area / SMALL_AREA;
}

static bool has_earned(const struct pilot *pilot, int32_t medals)
{
    const struct context *context = pilot->context;
    struct frame *frame = frame_new(context->level);

    frame_capture(frame, context, pilot->world, pilot->thief);

    int32_t earned = score_medals(context->rules, context->level, frame);
    free(frame);
    return (earned & medals) == medals;
}

struct bot_run bot_play(const struct bot_task *task)
{
    struct work_budget budget = {
        .most = task->most_work > 0 ? task->most_work : bot_usual_work(task->level),
        .progress = task->progress,
        .is_cancelled = task->is_cancelled,
        .context = task->context,
    };
    struct bot_run run = {0};
    struct course course;
    struct context *context = context_new(task->level, task->rules);
    struct pilot pilot = {
        .context = context,
        .world = world_new(context, task->setup),
        .thief = FIRST_THIEF,
        .course = &course,
        .commands = &run.commands,
        .without = task->without,
    };

    course_init(&course, context, &budget);
    course.costs.shuns_hiding_places = !pilot_may(&pilot, TOOL_HIDE);
    if (task->bot == BOT_SEARCH)
        search_play(&pilot, task->medals);
    else if (task->bot == BOT_CAREFUL)
        let_careful_play(&pilot, task);
    else
        reckless_play(&pilot);
    run.won = pilot.world->status == STATUS_WON && has_earned(&pilot, task->medals);
    run.spotted = pilot.world->spotted;
    run.ticks = run.commands.ticks = pilot.world->tick;
    run.work = budget.spent;
    course_free(&course);
    free(pilot.world);
    context_free(context);
    return run;
}
