#include "bench/speed/typist.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bot/bot.h"
#include "format/bindings.h"
#include "store/missions.h"

enum { PREFIX_TICKS = 3 };

struct command_log typist_rehearse(int32_t mission)
{
    struct level *level = mission_open(mission);
    struct bot_task task = {
        level, rules_newest(), {.difficulty = DIFFICULTY_NORMAL, .seed = 1}, .bot = BOT_SEARCH};
    struct bot_run run = bot_play(&task);

    level_free(level);
    return run.commands;
}

static char key_for(enum action action)
{
    const keycode *key = standard_bindings.keys[action];

    while (*key > '~')
        key++;
    return (char)*key;
}

/* Midway between two ticks, so that the game takes each command when the bot gave it. */
static double moment_after(int32_t tick)
{
    return (tick + 0.5) / TICKS_PER_SECOND;
}

/* A key that asks for a direction goes a little ahead of it, as a hand's would. Each step of a run
 * is latched and let go at once, since a latch left on would stop and go by its own rules. */
static void type_entry(struct timetable *timetable, struct logged_command entry,
                       struct logged_command before)
{
    static const enum action actions[VERB_COUNT] = {
        [VERB_RUN] = ACTION_RUN,        [VERB_FACE] = ACTION_FACE,
        [VERB_LIGHT_ON] = ACTION_LIGHT, [VERB_LIGHT_OFF] = ACTION_LIGHT,
        [VERB_PAINT] = ACTION_PAINT,    [VERB_THROW] = ACTION_THROW,
        [VERB_USE] = ACTION_USE,        [VERB_KNOCK] = ACTION_KNOCK,
    };
    enum verb verb = entry.command.verb;
    char keys[] = {key_for(actions[verb]),
                   verb_has_dir(verb) ? key_for((enum action)entry.command.dir) : '\0',
                   verb == VERB_RUN ? key_for(ACTION_STOP) : '\0', '\0'};
    bool asks = verb == VERB_FACE || (verb == VERB_RUN && before.command.verb != VERB_RUN);

    if (asks)
        timetable_add(timetable, moment_after(int_max(entry.tick - PREFIX_TICKS, before.tick)),
                      (char[]){keys[0], '\0'}, false);
    timetable_add(timetable, moment_after(entry.tick), keys + (asks || verb == VERB_MOVE),
                  verb_is_step(verb));
}

static struct timetable timetable_of(const struct command_log *commands, double most_seconds)
{
    struct timetable timetable = {.seconds = fmin(moment_after(commands->ticks), most_seconds)};

    timetable_add(&timetable, 0, "\r", false);
    for (int32_t i = 0; i < commands->count; i++)
        type_entry(&timetable, commands->entries[i],
                   i > 0 ? commands->entries[i - 1] : (struct logged_command){0});
    return timetable;
}

/* A hint or a note's text would pause the round, and put the typing out of step. */
static char *map_without_reading(int32_t mission)
{
    struct text map = {0};
    bool in_hints = false;

    for (struct span rest = span_of(missions[mission].map); rest.length > 0;) {
        struct span line = span_cut(&rest, "\n");
        char *own = string_printf("%.*s\n", (int)line.length, line.at);
        in_hints = own[0] == '[' ? span_is(line, "[hints]") : in_hints;
        if (!in_hints && !strstr(own, " text="))
            text_add(&map, own);
        free(own);
    }
    return text_release(&map);
}

struct probe typist_sit_down(struct bench *bench, struct sitting sitting)
{
    struct probe probe = probe_new(timetable_of(sitting.commands, sitting.most_seconds));
    char *map = map_without_reading(sitting.mission);
    char *path = string_printf("%s/mission.map", probe.home);

    probe.ends_with_queries = true;
    probe_write_file(&probe, "mission.map", map);
    probe_launch(&probe, (const char *[]){bench->game, "play", path, "--seed", "1", "--colors",
                                          sitting.colors, NULL});
    if (isnan(probe_await(&probe, "leave")))
        summary_table_fail(&bench->summary, "%s showed no briefing", bench->game);
    free(path);
    free(map);
    return probe;
}
