#include "support/bots.h"

#include "support/levels.h"
#include "support/suite.h"

struct bot_run bot_on(const struct level *level, enum bot bot, struct setup setup)
{
    struct bot_task task = {.level = level, .rules = rules_newest(), .setup = setup, .bot = bot};

    return bot_play(&task);
}

struct bot_run bot_on_map(const char *map, enum bot bot, struct setup setup)
{
    struct level *level = level_from(map);
    struct bot_run run = bot_on(level, bot, setup);

    level_free(level);
    return run;
}

int32_t count_verb(const struct command_log *commands, enum verb verb)
{
    int32_t count = 0;

    for (int32_t i = 0; i < commands->count; i++)
        count += commands->entries[i].command.verb == verb;
    return count;
}

static bool is_same_command(struct command a, struct command b)
{
    return a.verb == b.verb && a.dir == b.dir;
}

static int32_t tick_of(const struct command_log *commands, int32_t i)
{
    return i < commands->count ? commands->entries[i].tick : INT32_MAX;
}

int32_t logs_differ_at(const struct command_log *a, const struct command_log *b)
{
    int32_t i = 0;

    while (i < a->count && tick_of(a, i) == tick_of(b, i) &&
           is_same_command(a->entries[i].command, b->entries[i].command))
        i++;
    return int_min(tick_of(a, i), tick_of(b, i));
}

void assert_human_pace(const struct command_log *commands)
{
    int32_t decided = tick_of(commands, 0);

    for (int32_t i = 1; i < commands->count; i++) {
        struct command before = commands->entries[i - 1].command;
        struct logged_command now = commands->entries[i];
        if ((verb_is_step(before.verb) && is_same_command(before, now.command)) ||
            (before.verb == VERB_FACE && now.command.verb == VERB_LIGHT_ON))
            continue;
        ASSERT_QUIETLY((now.tick - decided) * TICK_MS >= 250, "decisions on ticks %d and %d",
                       decided, now.tick);
        decided = now.tick;
    }
}
