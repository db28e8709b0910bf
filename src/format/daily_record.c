#include "format/daily_record.h"

#include <string.h>
#include <time.h>

enum { SECONDS_PER_DAY = 86400, MOST_COUNT = 1000000 };

#define RECORD struct daily_record
static const struct field daily_fields[] = {
    FIELD_IN(2, "day", day, 0, MOST_COUNT),
    FIELD_IN(2, "tries", tries, 0, MOST_COUNT),
    FIELD_IN(2, "winning_try", winning_try, 0, MOST_COUNT),
    FIELD_IN(2, "score", score, 0, INT32_MAX),
    FIELD_IN(2, "ticks", ticks, 0, STORED_MOST_TICKS),
    FIELD_IN(2, "medals", medals, 0, EVERY_MEDAL),
    FIELD_OF(2, "difficulty", difficulty, difficulty_names),
    FIELD(2, "assisted", is_assisted, FIELD_FLAG),
    FIELD_IN(2, "streak", streak, 0, MOST_COUNT),
    FIELD_IN(2, "streak_day", streak_day, 0, MOST_COUNT),
    {0},
};
#undef RECORD

struct date daily_date(int32_t day)
{
    time_t when = (time_t)day * SECONDS_PER_DAY;
    struct tm utc = {0};
    struct date date = {""};

    gmtime_r(&when, &utc);
    strftime(date.text, sizeof date.text, "%Y-%m-%d", &utc);
    return date;
}

static bool is_date_of(const char *date, int32_t day)
{
    return strcmp(date, daily_date(day).text) == 0;
}

void daily_count_try(struct daily_record *record, const char *date, int32_t today)
{
    if (today > record->day && is_date_of(date, today))
        *record = (struct daily_record){
            .day = today, .streak = record->streak, .streak_day = record->streak_day};
    if (is_date_of(date, record->day))
        record->tries = int_min(record->tries + 1, MOST_COUNT);
}

bool daily_count_end(struct daily_record *record, const struct summary *summary)
{
    if (!summary_is_scored(summary) || record->winning_try > 0 ||
        !is_date_of(summary->attempt.name, record->day))
        return false;
    record->winning_try = int_max(record->tries, 1);
    record->score = summary->score.total;
    record->ticks = summary->ticks;
    record->medals = summary->score.medals;
    record->difficulty = summary->setup.difficulty;
    record->is_assisted = attempt_is_assisted(&summary->attempt);
    record->streak = int_min(daily_streak(record, record->day) + 1, MOST_COUNT);
    record->streak_day = record->day;
    return true;
}

int32_t daily_streak(const struct daily_record *record, int32_t today)
{
    return today <= record->streak_day + 1 ? record->streak : 0;
}

/* An x for each try that failed, and a $ for the win. */
static void write_tries(const struct daily_record *record, struct text *out)
{
    enum { MOST_MARKS = 6 };
    int32_t failed = record->winning_try > 0 ? record->winning_try - 1 : record->tries;

    if (failed > MOST_MARKS)
        text_printf(out, "x%d", failed);
    else
        text_printf(out, "%.*s", failed, "xxxxxx");
    text_add(out, record->winning_try > 0 ? "$" : "");
}

static void write_win(const struct daily_record *record, struct text *out)
{
    int32_t seconds = record->ticks / TICKS_PER_SECOND;

    text_printf(out, "%s%d in %d:%02d [", record->winning_try == 1 ? "first try! " : "",
                record->score, seconds / 60, seconds % 60);
    for (enum medal medal = 0; medal < MEDAL_COUNT; medal++)
        text_printf(out, "%c", (record->medals & medal_bit(medal)) ? "UTCS"[medal] : '-');
    text_printf(out, "] %s%s", difficulty_names[record->difficulty],
                record->is_assisted ? " assisted" : "");
}

void daily_write_result(const struct daily_record *record, int32_t today, struct text *out)
{
    text_printf(out, "footpad %s ", daily_date(record->day).text);
    write_tries(record, out);
    text_add_char(out, ' ');
    if (record->winning_try > 0)
        write_win(record, out);
    else
        text_add(out, "not yet");
    if (daily_streak(record, today) > 1)
        text_printf(out, ", streak %d", record->streak);
}

void daily_record_write(const struct daily_record *record, struct text *out)
{
    size_t start = stored_begin(STORED_DAILY, STORED_NEWEST, out);

    fields_write(daily_fields, stored_newest(STORED_DAILY), record, NULL, "", "\n", out);
    stored_end(start, out);
}

enum stored_state daily_record_parse(struct span bytes, struct daily_record *record,
                                     struct report *report)
{
    struct daily_record read = {0};
    struct stored_body body = {0};
    enum stored_state state =
        report_read(report, bytes)
            ? stored_take_all(text_span(&report->source), STORED_DAILY, &body, report)
            : STORED_DAMAGED;

    while (state == STORED_SOUND && body.lines.length)
        if (!field_read((struct field_reader){NULL, report, body.format}, daily_fields,
                        span_cut(&body.lines, "\n"), &read))
            state = STORED_DAMAGED;
    *record = state == STORED_SOUND ? read : (struct daily_record){0};
    return state;
}
