#include "game/command_log.h"

#include <stdlib.h>

#include "base/alloc.h"

void command_log_add(struct command_log *commands, int32_t tick, struct command command)
{
    commands->entries =
        alloc_grow(commands->entries, (size_t)commands->count, sizeof *commands->entries);
    commands->entries[commands->count++] = (struct logged_command){tick, command};
}

void command_log_rewind(struct command_log *commands, int32_t tick)
{
    while (commands->count > 0 && commands->entries[commands->count - 1].tick >= tick)
        commands->count--;
    commands->ticks = int_min(commands->ticks, tick);
}

void command_log_free(struct command_log *commands)
{
    free(commands->entries);
    *commands = (struct command_log){0};
}
