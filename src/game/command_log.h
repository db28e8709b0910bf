/* All that a player did in a round, and when. With the level and the setup, it fixes the round. */
#ifndef FOOTPAD_GAME_COMMAND_LOG_H
#define FOOTPAD_GAME_COMMAND_LOG_H

#include <stdint.h>

#include "game/command.h"

struct logged_command {
    int32_t tick; /* the command was given after this tick and before the next */
    struct command command;
    int32_t thief;
};

/* Start from {0}. */
struct command_log {
    struct logged_command *entries; /* in order of time */
    int32_t count;
    int32_t ticks; /* how long the round has run */
};

/* The first is for a round alone. */
void command_log_add(struct command_log *commands, int32_t tick, struct command command);
void command_log_append(struct command_log *commands, struct logged_command entry);

/* The index of the first command given after this tick, or `count`. */
int32_t command_log_find(const struct command_log *commands, int32_t tick);

/* Forgets all that came after this tick. */
void command_log_rewind(struct command_log *commands, int32_t tick);

void command_log_free(struct command_log *commands);

#endif
