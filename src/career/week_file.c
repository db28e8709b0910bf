#include "career/week_file.h"

#include "format/summary.h"

#define RECORD struct week
static const struct field week_fields[] = {
    FIELD(2, "seed", seed, FIELD_SEED),
    FIELD_IN(2, "rules", rules_version, 1, INT32_MAX),
    FIELD_OF(2, "difficulty", difficulty, difficulty_names),
    FIELD_IN(2, "purse", purse, 0, MOST_PURSE),
    FIELD_IN(2, "house", house, NO_HOUSE, WEEK_MOST_OFFERS - 1),
    FIELD(2, "had_lockpick", has_had_lockpick, FIELD_FLAG),
    FIELD_IN(2, "best", best, 0, MOST_PURSE),
    {0},
};
#undef RECORD

#define RECORD struct night
static const struct field night_fields[] = {
    FIELD_IN(2, "house", house, 0, WEEK_MOST_OFFERS - 1), FIELD(2, "won", is_won, FIELD_FLAG),
    FIELD(2, "spotted", was_spotted, FIELD_FLAG),         FIELD_IN(2, "pay", pay, 0, INT32_MAX),
    FIELD_IN(2, "ticks", ticks, 0, STORED_MOST_TICKS),    {0},
};
#undef RECORD

static void write_line(const char *word, const struct field *table, const void *record,
                       struct text *out)
{
    text_add(out, word);
    fields_write(table, stored_newest(STORED_WEEK), record, NULL, " ", "", out);
    text_add_char(out, '\n');
}

void week_write(const struct week *week, struct text *out)
{
    size_t start = stored_begin(STORED_WEEK, STORED_NEWEST, out);

    write_line("week", week_fields, week, out);
    write_line("kit", gear_fields, &week->gear, out);
    for (int32_t i = 0; i < week->night; i++)
        write_line("night", night_fields, &week->nights[i], out);
    stored_end(start, out);
}

static bool read_night(struct field_reader reader, struct span line, struct week *week)
{
    if (week_is_over(week))
        return field_fault(reader, line, "the week was over before this night");

    struct night *night = &week->nights[week->night];
    if (!fields_read(reader, night_fields, line, night))
        return false;
    return night->house < week_offer_count(week->night++) ||
           field_fault(reader, line, "that night had no such house");
}

static bool read_line(struct field_reader reader, struct span line, struct week *week)
{
    struct span word = span_word(&line);

    if (span_is(word, "week"))
        return fields_read(reader, week_fields, line, week);
    if (span_is(word, "kit"))
        return fields_read(reader, gear_fields, line, &week->gear);
    return !span_is(word, "night") || read_night(reader, line, week);
}

static enum stored_state check_whole(const struct week *week, struct report *report)
{
    const struct rules *rules = rules_of_version(week->rules_version);

    if (week->rules_version > rules_newest()->version) {
        report_error(report, WHOLE_FILE, "it was begun by a newer footpad, under rules version %d",
                     week->rules_version);
        return STORED_NEWER;
    }
    if (!rules || !rules->reads_heist_maps)
        report_error(report, WHOLE_FILE, "it names no rules that have a week's work");
    else if (week->house != NO_HOUSE &&
             (week_is_over(week) || week->house >= week_offer_count(week->night)))
        report_error(report, WHOLE_FILE, "there is no such house tonight");
    else
        return STORED_SOUND;
    return STORED_DAMAGED;
}

enum stored_state week_parse(struct span bytes, struct week *week, struct report *report)
{
    struct stored_body body = {0};

    *week = (struct week){.house = NO_HOUSE};
    if (!report_read(report, bytes))
        return STORED_DAMAGED;

    enum stored_state state =
        stored_take_all(text_span(&report->source), STORED_WEEK, &body, report);
    while (state == STORED_SOUND && body.lines.length)
        if (!read_line((struct field_reader){NULL, report, body.format},
                       span_cut(&body.lines, "\n"), week))
            state = STORED_DAMAGED;
    return state == STORED_SOUND ? check_whole(week, report) : state;
}
