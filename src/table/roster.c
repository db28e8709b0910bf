#include "table/roster.h"

#include "format/field.h"

#define RECORD struct roster
static const struct field roster_fields[] = {
    FIELD_OF(2, "mode", mode, mode_names),
    FIELD_UP_TO(2, "map", map, FIELD_TEXT, LABEL_SIZE),
    FIELD_IN(2, "round", round, 0, INT32_MAX),
    FIELD_IN(2, "rounds", rounds, 0, INT32_MAX),
    FIELD(2, "playing", is_playing, FIELD_FLAG),
    FIELD_IN(2, "countdown", countdown, 0, INT32_MAX),
    FIELD_IN(2, "seats", count, 1, MOST_THIEVES),
    FIELD_IN(2, "own", own, 0, MOST_THIEVES - 1),
    {0},
};
#undef RECORD

#define RECORD struct roster_seat
static const struct field seat_fields[] = {
    FIELD_UP_TO(2, "name", name, FIELD_TEXT, LABEL_SIZE),
    FIELD_IN(2, "sitter", sitter, 0, SITTER_COUNT - 1),
    FIELD(2, "ready", is_ready, FIELD_FLAG),
    FIELD_IN(2, "gained", gained, 0, INT32_MAX),
    FIELD_IN(2, "points", points, 0, INT32_MAX),
    {0},
};
#undef RECORD

bool roster_equal(const struct roster *a, const struct roster *b)
{
    bool is_equal = fields_equal(roster_fields, STORED_NEWEST, a, b);

    for (int32_t id = 0; id < a->count && is_equal; id++)
        is_equal = fields_equal(seat_fields, STORED_NEWEST, &a->seats[id], &b->seats[id]);
    return is_equal;
}

/* A field on each line, and a blank line before each seat's. */
void roster_write(const struct roster *roster, struct text *out)
{
    fields_write(roster_fields, STORED_NEWEST, roster, NULL, "", "\n", out);
    for (int32_t id = 0; id < roster->count; id++) {
        text_add_char(out, '\n');
        fields_write(seat_fields, STORED_NEWEST, &roster->seats[id], NULL, "", "\n", out);
    }
}

static bool read_record(struct span *lines, const struct field *table, void *record)
{
    const struct field_reader reader = {NULL, NULL, STORED_NEWEST};

    for (struct span line; (line = span_cut(lines, "\n")).length > 0;)
        if (!field_read(reader, table, line, record))
            return false;
    return true;
}

bool roster_read(struct span lines, struct roster *roster)
{
    struct roster read = {0};
    bool is_sound = read_record(&lines, roster_fields, &read) && read.own < read.count;

    for (int32_t id = 0; id < read.count && is_sound; id++)
        is_sound = read_record(&lines, seat_fields, &read.seats[id]);
    if (is_sound)
        *roster = read;
    return is_sound;
}

int32_t roster_seats_of(const struct roster *roster, enum sitter sitter)
{
    int32_t seats = 0;

    for (int32_t id = 0; id < roster->count; id++)
        seats |= roster->seats[id].sitter == sitter ? thief_bit(id) : 0;
    return seats;
}

int32_t roster_count_people(const struct roster *roster)
{
    int32_t count = 0;

    for (int32_t id = 0; id < roster->count; id++)
        count += roster->seats[id].sitter != SITTER_BOT;
    return count;
}

/* NULL if it is no news. */
static const char *words_for(enum sitter before, enum sitter now)
{
    if (now == before)
        return NULL;
    if (before == SITTER_BOT)
        return "has joined";
    if (now == SITTER_BOT)
        return "has left";
    if (now == SITTER_AWAY)
        return "has lost the link";
    return before == SITTER_AWAY ? "is back" : NULL;
}

void roster_describe_change(const struct roster *before, const struct roster *now, struct text *out)
{
    for (int32_t id = 0; id < int_min(before->count, now->count); id++) {
        const char *words = words_for(before->seats[id].sitter, now->seats[id].sitter);
        const struct roster *seated = now->seats[id].sitter == SITTER_BOT ? before : now;
        if (words && id != now->own)
            text_printf(out, "%s%s %s.", out->length ? " " : "", seated->seats[id].name, words);
    }
}
