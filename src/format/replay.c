#include "format/replay.h"

#include "base/alloc.h"
#include "format/command_text.h"
#include "format/field.h"
#include "mapfile/map.h"
#include "sense/sight_field.h"

enum { MOST_SIGHT_RANGE = 64 };

#define RECORD struct sight_rules
static const struct field sight_fields[] = {
    FIELD_IN(1, "cone_percent", cone_percent, 0, 100),
    FIELD_IN(1, "lit_range", lit_range, 1, SIGHT_FIELD_MOST_RANGE),
    FIELD_IN(1, "dark_range", dark_range, 1, MOST_SIGHT_RANGE),
    FIELD_IN(1, "foliage_range", foliage_range, 1, MOST_SIGHT_RANGE),
    FIELD_IN(1, "lamp_range", lamp_range, 1, MOST_SIGHT_RANGE),
    FIELD_IN(1, "beam_percent", beam_percent, 0, 100),
    FIELD_IN(1, "beam_range", beam_range, 1, MOST_SIGHT_RANGE),
    FIELD_IN(1, "night_vision", night_vision, 1, MOST_SIGHT_RANGE),
    FIELD_IN(1, "door_muffle", door_muffle, 0, MOST_SIGHT_RANGE),
    {0},
};
#undef RECORD

_Static_assert(sizeof(struct sight_rules) == (COUNT_OF(sight_fields) - 1) * sizeof(int32_t),
               "a replay must carry every number of sight");

/* A bar begins each line, so that none of the map's can be taken for one of the replay's. */
static void write_map(const struct level *level, struct text *out)
{
    for (struct span rest = span_of(level->source); rest.length;) {
        text_add_char(out, '|');
        text_add_span(out, span_cut(&rest, "\n"));
        text_add_char(out, '\n');
    }
}

static void write_commands(const struct command_log *commands, struct text *out)
{
    for (int32_t i = 0; i < commands->count; i++) {
        const struct logged_command *entry = &commands->entries[i];
        text_printf(out, "%d ", entry->tick);
        if (entry->thief != FIRST_THIEF)
            text_printf(out, "%d:", entry->thief + 1);
        command_text_write(entry->command, out);
        text_add_char(out, '\n');
    }
}

void replay_write_body(const struct summary *summary, const struct round *round,
                       const struct recording *recording, struct text *out)
{
    int32_t format = recording->layout.format;

    summary_write(summary, format, out);
    text_add(out, "[map]\n");
    write_map(round->level, out);
    text_add(out, "[sight]\n");
    fields_write(sight_fields, format, &round->context->rules->sight, NULL, "", "\n", out);
    text_add(out, "[commands]\n");
    write_commands(&round->commands, out);
    text_add(out, "[frames]\n");
    text_add_span(out, text_span(&recording->lines));
}

void replay_write(const struct summary *summary, const struct round *round,
                  const struct recording *recording, struct text *out)
{
    size_t start = stored_begin(STORED_REPLAY, recording->layout.format, out);

    replay_write_body(summary, round, recording, out);
    stored_end(start, out);
}

void replay_write_score(const struct summary *summary, const struct round *round,
                        const struct recording *recording, struct text *out)
{
    size_t start = stored_begin(STORED_SCORE, recording->layout.format, out);

    summary_write(summary, recording->layout.format, out);
    stored_end(start, out);
    replay_write(summary, round, recording, out);
}

static const char *first_error(const struct report *report)
{
    for (int32_t i = 0; i < report->kept; i++)
        if (report->faults[i].is_error)
            return report->faults[i].message;
    return "";
}

/* Its own, or for a replay from a later release the newest. */
static const struct rules *nearest_rules(const struct replay *replay)
{
    return rules_of_version(int_min(replay->summary.rules_version, RULES_NEWEST));
}

/* How maps were read when a stored format was the newest. */
static int32_t map_format_in(int32_t format)
{
    static const int32_t map_formats[] = {[1] = MAP_FIRST_FORMAT, [2] = MAP_FORMAT};

    _Static_assert(COUNT_OF(map_formats) == STORED_NEWEST + 1, "each format needs a row");
    return map_formats[format];
}

static bool read_map(struct span lines, int32_t format, struct replay *replay,
                     struct report *report)
{
    struct text source = {0};
    struct report faults;

    for (struct span rest = lines; rest.length;) {
        text_add_span(&source, span_after(span_cut(&rest, "\n"), 1));
        text_add_char(&source, '\n');
    }
    report_init(&faults, "map");
    replay->level = map_parse_stored(text_span(&source), map_format_in(format), &faults);
    if (replay->level && !map_fit_rules(replay->level, nearest_rules(replay), &faults)) {
        level_free(replay->level);
        replay->level = NULL;
    }
    if (replay->level)
        party_fit_level(replay->summary.party, nearest_rules(replay), replay->level);
    else
        report_error(report, report_place(report, lines.at), "its map does not load: %s",
                     first_error(&faults));
    report_free(&faults);
    text_free(&source);
    return replay->level != NULL;
}

/* A number that the file lacks is taken from its rules. */
static bool read_sight(struct field_reader reader, struct span lines, struct replay *replay)
{
    replay->sight = nearest_rules(replay)->sight;
    while (lines.length)
        if (!field_read(reader, sight_fields, span_cut(&lines, "\n"), &replay->sight))
            return false;
    return true;
}

/* In a party's round, "2:" comes before each command of any thief but the first. */
static bool read_entry(struct span line, struct party party, struct logged_command *entry)
{
    struct span rest = span_trim(line);
    int32_t number = 1;

    if (rest.length > 0 && char_is_digit(rest.at[0]) &&
        !span_int32(span_cut(&rest, ":"), 2, party.count, &number))
        return false;
    entry->thief = number - 1;
    return command_text_read(rest, &entry->command);
}

static bool read_commands(struct field_reader reader, struct span lines, struct party party,
                          struct command_log *commands)
{
    for (int32_t tick = 0; lines.length;) {
        struct span line = span_cut(&lines, "\n");
        struct span word = span_word(&line);
        struct logged_command entry = {0};
        if (!span_int32(word, tick, commands->ticks, &tick))
            return field_fault(reader, word, "expected a tick from %d to %d", tick,
                               commands->ticks);
        if (!read_entry(line, party, &entry))
            return field_fault(reader, line, "there is no such command");
        entry.tick = tick;
        command_log_append(commands, entry);
    }
    return true;
}

bool replay_read_body(struct stored_body body, struct replay *replay, struct report *report)
{
    const struct summary *summary = &replay->summary;

    if (!summary_read(body, &replay->summary, report) ||
        !read_map(stored_section(body.lines, "[map]"), body.format, replay, report))
        return false;

    struct field_reader reader = {replay->level, report, body.format};
    if (!read_sight(reader, stored_section(body.lines, "[sight]"), replay) ||
        !recording_read(&replay->recording, reader, stored_section(body.lines, "[frames]")))
        return false;

    const struct frame *last = replay->recording.last;
    if (last->tick != summary->ticks || last->status != summary->status)
        return field_fault(reader, body.lines,
                           "the frames do not end as the head of the file says");
    replay->commands.ticks = last->tick;
    return read_commands(reader, stored_section(body.lines, "[commands]"), summary->party,
                         &replay->commands);
}

static enum stored_state read_whole(struct span source, enum stored_kind kind,
                                    struct replay *replay, struct report *report)
{
    struct stored_body body = {0};
    enum stored_state state = stored_take_all(source, kind, &body, report);

    return state != STORED_SOUND || replay_read_body(body, replay, report) ? state : STORED_DAMAGED;
}

static enum stored_state read_score(struct span source, struct replay *replay,
                                    struct report *report)
{
    struct stored_body head = {0};
    struct summary claim;
    enum stored_state state = stored_take(&source, STORED_SCORE, &head, report);

    if (state == STORED_SOUND)
        state = read_whole(source, STORED_REPLAY, replay, report);
    if (state != STORED_SOUND)
        return state;
    if (!summary_read(head, &claim, report))
        return STORED_DAMAGED;
    if (summary_equal(STORED_NEWEST, &claim, &replay->summary))
        return STORED_SOUND;
    report_error(report, WHOLE_FILE, "the score is not that of the replay beneath it");
    return STORED_DAMAGED;
}

enum stored_state replay_parse(struct span bytes, struct replay *replay, struct report *report)
{
    *replay = (struct replay){0};
    if (!report_read(report, bytes))
        return STORED_DAMAGED;

    struct span source = text_span(&report->source);
    enum stored_kind kind = stored_format(source, STORED_SAVE) ? STORED_SAVE : STORED_REPLAY;
    enum stored_state state = stored_format(source, STORED_SCORE)
                                  ? read_score(source, replay, report)
                                  : read_whole(source, kind, replay, report);
    if (state != STORED_SOUND)
        replay_free(replay);
    return state;
}

void replay_free(struct replay *replay)
{
    recording_free(&replay->recording);
    command_log_free(&replay->commands);
    level_free(replay->level);
    *replay = (struct replay){0};
}
