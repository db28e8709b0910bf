#include "game/command_log.h"

#include <stdlib.h>

#include "base/alloc.h"

void command_log_add(struct command_log *commands, int32_t tick, struct command command)
{
    command_log_append(commands, (struct logged_command){.tick = tick, .command = command});
}

void command_log_append(struct command_log *commands, struct logged_command entry)
{
    commands->entries =
        alloc_grow(commands->entries, (size_t)commands->count, sizeof *commands->entries);
    commands->entries[commands->count++] = entry;
}

int32_t command_log_find(const struct command_log *commands, int32_t tick)
{
    int32_t index = commands->count;

    while (index > 0 && commands->entries[index - 1].tick >= tick)
        index--;
    return index;
}

void command_log_rewind(struct command_log *commands, int32_t tick)
{
    commands->count = command_log_find(commands, tick);
    commands->ticks = int_min(commands->ticks, tick);
}

void command_log_free(struct command_log *commands)
{
    free(commands->entries);
    *commands = (struct command_log){0};
}
