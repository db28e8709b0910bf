/* A line on standard error that counts through long work, if that is a terminal. */
#ifndef FOOTPAD_CLI_PROGRESS_H
#define FOOTPAD_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/bot.h"

struct progress_line {
    const char *doing; /* "searching" */
    bool shown;
};

/* This fits the callbacks of the bots and the forge, with the line as their context. */
void progress_show(void *line, int32_t percent);
void progress_erase(struct progress_line *line);

/* As bot_play, with such a line. */
struct bot_run play_with_progress(struct bot_task task);

#endif
