#include "bot/bot.h"

#include <stdlib.h>

#include "bot/careful.h"
#include "bot/reckless.h"
#include "bot/search.h"

const char *const bot_names[BOT_COUNT + 1] = {"search", "careful", "reckless", NULL};

/* The screen's side of the careful bot: it is shown each frame late, and nothing else. */
static void let_careful_play(struct pilot *pilot, uint32_t whim)
{
    struct effort *effort = pilot->course->survey.effort;
    struct careful *careful = careful_new(floor_plan_of(pilot->stage->level), pilot->stage->rules,
                                          pilot->world->setup.difficulty, whim, effort);
    struct screen screen;

    screen_init(&screen, pilot->stage);
    while (pilot_is_playing(pilot) && !effort_is_spent(effort)) {
        struct command command;
        if (!careful_tick(careful, screen_show(&screen, pilot->world)))
            break;
        while (careful_command(careful, &command))
            pilot_give(pilot, command);
        pilot_wait(pilot, 1);
    }
    screen_free(&screen);
    careful_free(careful);
}

struct bot_run bot_play(const struct bot_task *task)
{
    struct effort effort = {
        .most = task->most_work > 0 ? task->most_work : BOT_USUAL_WORK,
        .progress = task->progress,
        .context = task->context,
    };
    struct bot_run run = {0};
    struct course course;
    struct stage *stage = stage_new(task->level, task->rules);
    struct pilot pilot = {stage, world_new(stage, task->setup), &course, 0, &run.tape};

    course_init(&course, stage, &effort);
    if (task->bot == BOT_SEARCH)
        search_play(&pilot);
    else if (task->bot == BOT_CAREFUL)
        let_careful_play(&pilot, task->whim);
    else
        reckless_play(&pilot);
    run.won = pilot.world->status == STATUS_WON;
    run.spotted = pilot.world->spotted;
    run.ticks = run.tape.ticks = pilot.world->tick;
    run.work = effort.spent;
    course_free(&course);
    free(pilot.world);
    stage_free(stage);
    return run;
}
