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

struct bot_run play_with_progress(struct bot_task task)
{
    struct progress_line line = {.doing = "searching, work spent"};

    task.progress = progress_show;
    task.context = &line;

    struct bot_run run = bot_play(&task);
    progress_erase(&line);
    return run;
}
