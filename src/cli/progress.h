/* A line on standard error that counts through long work, if that is a terminal. */
#ifndef FOOTPAD_CLI_PROGRESS_H
#define FOOTPAD_CLI_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/bot.h"
#include "cli/call.h"

struct progress_line {
    const char *doing; /* "searching" */
    bool shown;
};

/* This fits the callbacks of the bots and the forge, with the line as their context. */
void progress_show(void *line, int32_t percent);
void progress_erase(struct progress_line *line);

extern const struct flag flag_effort;

/* As bot_play, with such a line, and with as much work as --effort allows. */
struct bot_run play_with_progress(const struct call *call, struct bot_task task);

#endif
