#include "format/field.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "format/stored.h"

_Static_assert(sizeof(enum dir) == sizeof(int32_t), "enums are read and written as int32_t");

/* The end of the year 9999. */
#define LATEST_DATE INT64_C(253402300799)

bool field_fault(struct field_reader reader, struct span at, const char *format, ...)
{
    struct text message = {0};
    va_list arguments;

    if (!reader.report)
        return false;
    va_start(arguments, format);
    text_vprintf(&message, format, arguments);
    va_end(arguments);
    report_error(reader.report, report_place(reader.report, at.at), "%s", text_string(&message));
    text_free(&message);
    return false;
}

static const char *name_in(int32_t format, const struct field *field)
{
    return field->letter && format >= FIELDS_TERSE_SINCE ? field->letter : field->name;
}

static bool is_named(int32_t format, const struct field *field, struct span name)
{
    const char *known = name.length == 1 ? name_in(format, field) : field->name;

    return field->since <= format && span_starts(name, known) && span_is(name, known);
}

static const void *member_of(const struct field *field, const void *record)
{
    return (const char *)record + field->offset;
}

/* All that is stored of a field, as one number. */
static int64_t value_of(const struct field *field, const void *record)
{
    const void *member = member_of(field, record);
    const struct point *tile = NULL;

    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_WORD:
    case FIELD_STATE:
    case FIELD_ENEMY:
        return *(const int32_t *)member;
    case FIELD_HUNDREDTHS:
        return *(const fixed *)member / HUNDREDTHS(1);
    case FIELD_FLAG:
        return *(const bool *)member;
    case FIELD_TILE:
    case FIELD_ANY_TILE:
        tile = member;
        return (int64_t)tile->y * (INT64_C(1) << 32) + (uint32_t)tile->x;
    case FIELD_SEED:
        return *(const uint32_t *)member;
    case FIELD_DATE:
    case FIELD_BITS:
        return *(const int64_t *)member;
    case FIELD_TEXT:
        break;
    }
    return (int64_t)hash_bytes(HASH_START, member, strlen(member));
}

static int32_t state_named(struct span name)
{
    for (int32_t state = 0; state < STATE_COUNT; state++)
        if (span_is(name, enemy_states[state].name))
            return state;
    return -1;
}

static void write_tile(const struct point *tile, struct text *out)
{
    if (!point_exists(*tile)) {
        text_add_char(out, '-');
        return;
    }
    text_add(out, numeral(tile->x).text);
    text_add_char(out, ':');
    text_add(out, numeral(tile->y).text);
}

static void write_value(const struct field *field, const void *record, struct text *out)
{
    int64_t value = value_of(field, record);

    if (field->type == FIELD_WORD)
        text_add(out, field->words[value]);
    else if (field->type == FIELD_STATE)
        text_add(out, enemy_states[value].name);
    else if (field->type == FIELD_TILE || field->type == FIELD_ANY_TILE)
        write_tile(member_of(field, record), out);
    else if (field->type == FIELD_BITS)
        text_printf(out, "%016" PRIx64, (uint64_t)value);
    else if (field->type == FIELD_TEXT)
        text_add(out, member_of(field, record));
    else
        text_add(out, numeral(value).text);
}

void fields_write(const struct field *table, int32_t format, const void *record, const void *before,
                  const char *lead, const char *tail, struct text *out)
{
    for (const struct field *field = table; field->name; field++) {
        if (field->since > format || (before && value_of(field, record) == value_of(field, before)))
            continue;

        const char *name = name_in(format, field);
        text_add(out, lead);
        text_add(out, name);
        if (name[1])
            text_add_char(out, '=');
        write_value(field, record, out);
        text_add(out, tail);
    }
}

static bool may_end_row_unwritten(int32_t format, const struct field *field)
{
    return format >= FIELDS_TERSE_SINCE && field->type == FIELD_NUMBER && field->low == 0;
}

void fields_write_row(const struct field *table, int32_t format, const void *record,
                      struct text *out)
{
    size_t needed = out->length;

    for (const struct field *field = table; field->name; field++) {
        if (field->since > format)
            continue;
        text_add(out, field == table ? "" : ",");
        write_value(field, record, out);
        if (field == table || !may_end_row_unwritten(format, field) || value_of(field, record) != 0)
            needed = out->length;
    }
    text_truncate(out, needed);
}

static bool read_tile(const struct level *level, struct span value, struct point *tile)
{
    return span_int32(span_cut(&value, ":"), 0, level->grid.width - 1, &tile->x) &&
           span_int32(value, 0, level->grid.height - 1, &tile->y);
}

static bool read_value(const struct level *level, const struct field *field, struct span value,
                       void *member)
{
    int64_t number = 0;
    bool valid = true;

    switch (field->type) {
    case FIELD_NUMBER:
        return span_int32(value, field->low, field->high, member);
    case FIELD_HUNDREDTHS:
        valid = span_integer(value, field->low, field->high, &number);
        *(fixed *)member = HUNDREDTHS(number);
        break;
    case FIELD_WORD:
    case FIELD_STATE:
        number = field->type == FIELD_STATE ? state_named(value) : span_lookup(value, field->words);
        valid = number >= 0;
        *(int32_t *)member = valid ? (int32_t)number : 0;
        break;
    case FIELD_FLAG:
        valid = span_integer(value, 0, 1, &number);
        *(bool *)member = number != 0;
        break;
    case FIELD_ENEMY:
        return span_int32(value, -1, level->enemy_count - 1, member);
    case FIELD_ANY_TILE:
        *(struct point *)member = NOWHERE;
        return span_is(value, "-") || read_tile(level, value, member);
    case FIELD_TILE:
        return read_tile(level, value, member);
    case FIELD_SEED:
        valid = span_integer(value, 0, UINT32_MAX, &number);
        *(uint32_t *)member = (uint32_t)number;
        break;
    case FIELD_DATE:
        return span_integer(value, 0, LATEST_DATE, member);
    case FIELD_BITS:
        return span_hex(value, member);
    case FIELD_TEXT:
        stored_set_text(member, (size_t)field->high, value);
        break;
    }
    return valid;
}

static bool read_field(struct field_reader reader, const struct field *field, struct span value,
                       void *record)
{
    return read_value(reader.level, field, value, (char *)record + field->offset) ||
           field_fault(reader, value, "'%s' cannot be '%.*s'", field->name, SPAN_ARGS(value));
}

bool field_read(struct field_reader reader, const struct field *table, struct span pair,
                void *record)
{
    struct span value = pair;
    struct span name = span_cut(&value, "=");

    if (pair.length < 2)
        return field_fault(reader, pair, "expected NAME=VALUE");
    if (name.length == pair.length) {
        name.length = 1;
        value = span_after(pair, 1);
    }
    for (const struct field *field = table; field->name; field++)
        if (is_named(reader.format, field, name))
            return read_field(reader, field, value, record);
    return true;
}

bool fields_read(struct field_reader reader, const struct field *table, struct span line,
                 void *record)
{
    for (struct span pair = span_word(&line); pair.length; pair = span_word(&line))
        if (!field_read(reader, table, pair, record))
            return false;
    return true;
}

bool fields_read_row(struct field_reader reader, const struct field *table, struct span row,
                     void *record)
{
    fields_blank_newer(table, reader.format, record);
    for (const struct field *field = table; field->name; field++) {
        if (field->since > reader.format)
            continue;
        if (row.length == 0 && may_end_row_unwritten(reader.format, field))
            *(int32_t *)((char *)record + field->offset) = 0;
        else if (!read_field(reader, field, span_cut(&row, ","), record))
            return false;
    }
    return row.length == 0 || field_fault(reader, row, "too many values");
}

void fields_blank_newer(const struct field *table, int32_t format, void *record)
{
    for (const struct field *field = table; field->name; field++) {
        void *member = (char *)record + field->offset;
        if (field->since > format && field->type == FIELD_ANY_TILE)
            *(struct point *)member = NOWHERE;
        if (field->since > format && field->type == FIELD_ENEMY)
            *(int32_t *)member = -1;
    }
}

uint64_t fields_hash(uint64_t hash, const struct field *table, const void *record)
{
    for (const struct field *field = table; field->name; field++)
        hash = hash_number(hash, value_of(field, record));
    return hash;
}

bool fields_equal(const struct field *table, int32_t format, const void *a, const void *b)
{
    for (const struct field *field = table; field->name; field++)
        if (field->since <= format && value_of(field, a) != value_of(field, b))
            return false;
    return true;
}
