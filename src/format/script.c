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
    WORD_WAIT,
    WORD_CALL
};

static const char *const words[] = {"move", "run",   "face", "light", "paint", "throw",
                                    "use",  "knock", "wait", "call",  NULL};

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

static bool read_call(struct report *report, struct span *rest, struct script_line *line)
{
    int32_t call = read_word(report, rest, "call", &shout_names[SHOUT_HERE]);

    line->command.verb = (enum verb)(VERB_CALL_HERE + call);
    return call >= 0;
}

/* Takes a "2:" off the front, if there is one. */
static bool read_thief(struct report *report, int32_t thieves, struct span *rest,
                       struct script_line *line)
{
    struct span after = *rest;
    struct span number = span_trim(span_cut(&after, ":"));

    if (number.length == 0 || number.length == rest->length || !char_is_digit(number.at[0]))
        return true;
    if (span_int32(number, 1, thieves, &line->thief)) {
        line->thief--;
        *rest = span_trim(after);
        return true;
    }
    report_error(report, report_place(report, number.at), "there is no thief %.*s in a round of %d",
                 SPAN_ARGS(number), thieves);
    report_suggest(report, "thieves count from 1, and --thieves says how many there are");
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
    if (word == WORD_CALL)
        return read_call(report, rest, line);
    line->command.verb = verbs[word];
    if (word == WORD_LIGHT) {
        int32_t position = read_word(report, rest, "switch", switches);
        line->command.verb = position == 0 ? VERB_LIGHT_ON : VERB_LIGHT_OFF;
        return position >= 0;
    }
    return !verb_has_dir(line->command.verb) || read_heading(report, rest, line);
}

static void read_line(struct report *report, struct span text, int32_t thieves,
                      struct script *script)
{
    struct script_line line = {.count = 1, .background = text.at[text.length - 1] == '&'};
    struct span rest = span_trim_end((struct span){text.at, text.length - line.background});

    if (!read_thief(report, thieves, &rest, &line) || !read_command(report, &rest, &line))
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
    return script_parse_for(bytes, 1, script, report);
}

bool script_parse_for(struct span bytes, int32_t thieves, struct script *script,
                      struct report *report)
{
    int32_t errors_before = report->errors;

    *script = (struct script){0};
    if (!report_read(report, bytes))
        return false;
    for (struct span rest = text_span(&report->source); rest.length > 0;) {
        struct span line = span_cut(&rest, "\n");
        struct span text = span_trim(span_cut(&line, ";"));
        if (text.length > 0)
            read_line(report, text, thieves, script);
    }
    return report->errors == errors_before;
}

void script_free(struct script *script)
{
    free(script->lines);
    *script = (struct script){0};
}

static const struct thief *thief_of(const struct actor *actor, const struct round *round)
{
    return &round->world->thieves[actor->thief];
}

/* A step into an obstacle takes no time, and nor would those after it. */
static void move_feet(struct actor *actor, struct round *round)
{
    if (actor->steps_left > 0 && thief_can_step(thief_of(actor, round)))
        actor->steps_left = round_command_of(round, actor->thief, actor->step) == VERDICT_DONE
                                ? actor->steps_left - 1
                                : 0;
}

static bool is_waiting(const struct actor *actor, const struct round *round)
{
    return round->world->tick < actor->until_tick ||
           (actor->awaits_feet &&
            (actor->steps_left > 0 || !thief_can_step(thief_of(actor, round))));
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
        round_command_of(round, actor->thief, line->command);
        if (line->command.verb == VERB_PAINT) {
            ticks = thief_of(actor, round)->painting_ms / TICK_MS;
            actor->steps_left = ticks > 0 ? 0 : actor->steps_left;
        }
    }
    actor->until_tick = round->world->tick + (line->background ? 0 : ticks);
    return true;
}

static bool has_lines_left(struct actor *actor)
{
    const struct script *script = actor->script;

    while (actor->next < script->count && script->lines[actor->next].thief != actor->thief)
        actor->next++;
    return actor->next < script->count;
}

/* Gives the commands that are due. False if its part is over. */
static bool act(struct actor *actor, struct round *round)
{
    int32_t commands_before = round->commands.count;

    if (has_lines_left(actor) || is_waiting(actor, round))
        move_feet(actor, round);
    while (has_lines_left(actor) && !is_waiting(actor, round) &&
           start_line(actor, round, &actor->script->lines[actor->next]))
        actor->next++;
    return has_lines_left(actor) || is_waiting(actor, round) ||
           round->commands.count != commands_before;
}

bool actors_tick(struct actor *actors, int32_t count, struct round *round)
{
    bool goes_on = false;

    for (int32_t i = 0; i < count && !round_is_over(round); i++)
        goes_on |= act(&actors[i], round);
    if (goes_on)
        round_tick(round);
    return goes_on;
}

bool actor_tick(struct actor *actor, struct round *round)
{
    return actors_tick(actor, 1, round);
}
