#include <stdlib.h>

#include "base/alloc.h"
#include "format/script.h"
#include "game/thief.h"

/* The ticks for which a script would wait on a command that has just been given. */
static int32_t ticks_taken(const struct thief *player, struct command command)
{
    if (verb_is_step(command.verb))
        return thief_stride_ticks(player);
    return command.verb == VERB_PAINT ? player->painting_ms / TICK_MS : 0;
}

/* Plays the commands to learn when each ends. */
static int32_t *find_ends(struct round *round, const struct command_log *commands)
{
    int32_t *ends = alloc_zeroed((size_t)commands->count, sizeof *ends);

    for (int32_t i = 0; i < commands->count; i++) {
        const struct logged_command *entry = &commands->entries[i];
        while (round->world->tick < entry->tick && !round_is_over(round))
            world_tick(round->context, round->world);
        world_command(round->context, round->world, round->thief, entry->command);
        ends[i] = entry->tick + ticks_taken(round_thief(round), entry->command);
    }
    return ends;
}

static void write_wait(int32_t ticks, struct text *out)
{
    if (ticks > 0)
        text_printf(out, "wait %d.%02d\n", ticks / TICKS_PER_SECOND,
                    ticks % TICKS_PER_SECOND * TICK_MS / 10);
}

static void write_command(struct command command, int32_t tiles, bool background, struct text *out)
{
    static const char *const verbs[VERB_COUNT] = {
        "move", "run",   "face",      "light on",  "light off", "paint",    "throw",
        "use",  "knock", "call here", "call wait", "call go",   "call help"};

    text_add(out, verbs[command.verb]);
    if (verb_has_dir(command.verb))
        text_printf(out, " %s", dir_names[command.dir]);
    if (tiles > 1)
        text_printf(out, " %d", tiles);
    text_add(out, background ? " &\n" : "\n");
}

static bool overlaps_next(const struct command_log *commands, const int32_t *ends, int32_t i)
{
    return i + 1 < commands->count && commands->entries[i + 1].tick < ends[i];
}

static bool next_is_same_stride(const struct command_log *commands, const int32_t *ends, int32_t i)
{
    const struct logged_command *entry = &commands->entries[i];

    return i + 1 < commands->count && verb_is_step(entry->command.verb) && ends[i] > entry->tick &&
           entry[1].tick == ends[i] && entry[1].command.verb == entry->command.verb &&
           entry[1].command.dir == entry->command.dir && !overlaps_next(commands, ends, i + 1);
}

void script_write(const struct level *level, const struct rules *rules, struct setup setup,
                  const struct command_log *commands, struct text *out)
{
    struct round *round = round_new(level, rules, setup);
    int32_t *ends = find_ends(round, commands);
    int32_t now = 0;

    for (int32_t i = 0; i < commands->count; i++) {
        int32_t tiles = 1;
        write_wait(commands->entries[i].tick - now, out);
        for (; next_is_same_stride(commands, ends, i); i++)
            tiles++;
        write_command(commands->entries[i].command, tiles, overlaps_next(commands, ends, i), out);
        now = overlaps_next(commands, ends, i) ? commands->entries[i].tick : ends[i];
    }
    write_wait(commands->ticks - now, out);
    free(ends);
    round_free(round);
}
