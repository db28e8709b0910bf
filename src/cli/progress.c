#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

void progress_show(void *line, int32_t percent)
{
    struct progress_line *progress = line;

    progress->shown = isatty(STDERR_FILENO);
    if (progress->shown)
        fprintf(stderr, "\r%s: %d%%", progress->doing, percent);
}

void progress_erase(struct progress_line *line)
{
    if (line->shown)
        fprintf(stderr, "\r%40s\r", "");
    line->shown = false;
}

const struct flag flag_effort = {.name = "effort",
                                 .value = "N",
                                 .help = "let the bot work N times as long before it gives up",
                                 .least = 1,
                                 .most = 1000};

struct bot_run play_with_progress(const struct call *call, struct bot_task task)
{
    struct progress_line line = {.doing = "searching, work spent"};

    task.most_work = bot_usual_work(task.level) * call_number(call, &flag_effort, 1);
    task.progress = progress_show;
    task.context = &line;

    struct bot_run run = bot_play(&task);
    progress_erase(&line);
    return run;
}
