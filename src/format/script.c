#include "format/script.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "game/thief.h"

enum word {
    WORD_MOVE,
    WORD_RUN,
    WORD_FACE,
    WORD_LIGHT,
    WORD_PAINT,
    WORD_THROW,
    WORD_USE,
    WORD_KNOCK,
    WORD_WAIT
};

static const char *const words[] = {"move",  "run", "face",  "light", "paint",
                                    "throw", "use", "knock", "wait",  NULL};

enum { MOST_TILES = 1000000 };

static int32_t read_word(struct report *report, struct span *rest, const char *what,
                         const char *const *choices)
{
    struct span word = span_word(rest);
    int32_t found = span_lookup(word, choices);

    if (found >= 0)
        return found;
    if (word.length == 0)
        report_error(report, report_place(report, word.at), "a %s is missing", what);
    else
        report_error(report, report_place(report, word.at), "unknown %s '%.*s'", what,
                     SPAN_ARGS(word));
    report_suggest_word(report, word.length > 2 ? word : span_of("?????"), choices);
    return -1;
}

/* Decimal seconds as whole ticks, rounded up. */
static bool parse_ticks(struct span word, int32_t *ticks)
{
    struct span whole = span_cut(&word, ".");
    int32_t hundredths = 0;
    bool has_more = false;

    if (whole.length > 0
            ? !char_is_digit(whole.at[0]) || !span_int32(whole, 0, LEVEL_MOST_SECONDS, &hundredths)
            : word.length == 0)
        return false;
    for (size_t i = 0; i < word.length || i < 2; i++) {
        if (i < word.length && !char_is_digit(word.at[i]))
            return false;
        int32_t digit = i < word.length ? word.at[i] - '0' : 0;
        if (i < 2)
            hundredths = 10 * hundredths + digit;
        else
            has_more |= digit > 0;
    }
    *ticks = (10 * hundredths + has_more + TICK_MS - 1) / TICK_MS;
    return true;
}

static bool read_wait(struct report *report, struct span *rest, struct script_line *line)
{
    struct span word = span_word(rest);

    line->is_wait = true;
    if (parse_ticks(word, &line->count))
        return true;
    report_error(report, report_place(report, word.at), "expected 0 to %d seconds, not '%.*s'",
                 LEVEL_MOST_SECONDS, SPAN_ARGS(word));
    report_suggest(report, "write it as in 'wait 1.5'");
    return false;
}

static bool read_heading(struct report *report, struct span *rest, struct script_line *line)
{
    int32_t dir = read_word(report, rest, "direction", dir_names);

    if (dir < 0)
        return false;
    line->command.dir = (enum dir)dir;
    if (line->command.verb == VERB_FACE || rest->length == 0)
        return true;

    struct span tiles = span_word(rest);
    if (span_int32(tiles, 0, MOST_TILES, &line->count))
        return true;
    report_error(report, report_place(report, tiles.at), "expected 0 to %d tiles, not '%.*s'",
                 MOST_TILES, SPAN_ARGS(tiles));
    return false;
}

static bool read_command(struct report *report, struct span *rest, struct script_line *line)
{
    static const enum verb verbs[] = {VERB_MOVE,  VERB_RUN,   VERB_FACE, VERB_LIGHT_ON,
                                      VERB_PAINT, VERB_THROW, VERB_USE,  VERB_KNOCK};
    static const char *const switches[] = {"on", "off", NULL};
    int32_t word = read_word(report, rest, "command", words);

    if (word < 0)
        return false;
    if (word == WORD_WAIT)
        return read_wait(report, rest, line);
    line->command.verb = verbs[word];
    if (word == WORD_LIGHT) {
        int32_t position = read_word(report, rest, "switch", switches);
        line->command.verb = position == 0 ? VERB_LIGHT_ON : VERB_LIGHT_OFF;
        return position >= 0;
    }
    return !verb_has_dir(line->command.verb) || read_heading(report, rest, line);
}

static void read_line(struct report *report, struct span text, struct script *script)
{
    struct script_line line = {.count = 1, .background = text.at[text.length - 1] == '&'};
    struct span rest = span_trim_end((struct span){text.at, text.length - line.background});

    if (!read_command(report, &rest, &line))
        return;
    rest = span_trim(rest);
    if (rest.length > 0) {
        report_error(report, report_place(report, rest.at), "'%.*s' is left over", SPAN_ARGS(rest));
        report_suggest(report, "write one command on a line");
        return;
    }
    script->lines = alloc_grow(script->lines, (size_t)script->count, sizeof line);
    script->lines[script->count++] = line;
}

bool script_parse(struct span bytes, struct script *script, struct report *report)
{
    int32_t errors_before = report->errors;

    *script = (struct script){0};
    if (!report_read(report, bytes))
        return false;
    for (struct span rest = text_span(&report->source); rest.length > 0;) {
        struct span line = span_cut(&rest, "\n");
        struct span text = span_trim(span_cut(&line, ";"));
        if (text.length > 0)
            read_line(report, text, script);
    }
    return report->errors == errors_before;
}

void script_free(struct script *script)
{
    free(script->lines);
    *script = (struct script){0};
}

/* A step into an obstacle takes no time, and nor would those after it. */
static void move_feet(struct actor *actor, struct round *round)
{
    if (actor->steps_left > 0 && thief_can_step(round_thief(round)))
        actor->steps_left =
            round_command(round, actor->step) == VERDICT_DONE ? actor->steps_left - 1 : 0;
}

static bool is_waiting(const struct actor *actor, const struct round *round)
{
    return round->world->tick < actor->until_tick ||
           (actor->awaits_feet && (actor->steps_left > 0 || !thief_can_step(round_thief(round))));
}

/* False if the feet are still busy with an earlier line. */
static bool start_line(struct actor *actor, struct round *round, const struct script_line *line)
{
    int32_t ticks = line->is_wait ? line->count : 0;

    actor->awaits_feet = false;
    if (!line->is_wait && verb_is_step(line->command.verb)) {
        if (actor->steps_left > 0)
            return false;
        actor->step = line->command;
        actor->steps_left = line->count;
        actor->awaits_feet = !line->background;
        move_feet(actor, round);
    } else if (!line->is_wait) {
        round_command(round, line->command);
        if (line->command.verb == VERB_PAINT) {
            ticks = round_thief(round)->painting_ms / TICK_MS;
            actor->steps_left = ticks > 0 ? 0 : actor->steps_left;
        }
    }
    actor->until_tick = round->world->tick + (line->background ? 0 : ticks);
    return true;
}

bool actor_tick(struct actor *actor, struct round *round)
{
    const struct script *script = actor->script;
    int32_t commands_before = round->commands.count;

    if (round_is_over(round))
        return false;
    if (actor->next < script->count || is_waiting(actor, round))
        move_feet(actor, round);
    while (actor->next < script->count && !is_waiting(actor, round) &&
           start_line(actor, round, &script->lines[actor->next]))
        actor->next++;
    if (actor->next == script->count && !is_waiting(actor, round) &&
        round->commands.count == commands_before)
        return false;
    round_tick(round);
    return true;
}
