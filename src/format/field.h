/* The members of a struct, described once, so that one table writes, reads, checks and hashes it.
 * A field is stored as NAME=VALUE, with no sign if the name is one letter. Its name never changes,
 * whatever the member is called.
 *
 * Each field says in which format it first appeared. A file holds only the fields of its own
 * format, so a new one is neither written to an old file, read from it, nor compared with it. */
#ifndef FOOTPAD_FORMAT_FIELD_H
#define FOOTPAD_FORMAT_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/report.h"
#include "game/level.h"

/* From this format on, fields are written by their letters, and rows without their last zeros. */
enum { FIELDS_TERSE_SINCE = 2 };

enum field_type {
    FIELD_NUMBER,     /* int32_t or an enum, from `low` to `high` */
    FIELD_HUNDREDTHS, /* fixed, rounded down; likewise */
    FIELD_WORD,       /* an enum, as one of `words` */
    FIELD_STATE,      /* enum enemy_state, by its name */
    FIELD_FLAG,       /* bool, as 0 or 1 */
    FIELD_ENEMY,      /* int32_t: an enemy's id, or -1 */
    FIELD_TILE,       /* struct point, as X:Y on the grid */
    FIELD_ANY_TILE,   /* the same, or NOWHERE as "-" */
    FIELD_SEED,       /* uint32_t */
    FIELD_DATE,       /* int64_t: seconds since 1970 */
    FIELD_BITS,       /* uint64_t, in hexadecimal */
    FIELD_TEXT,       /* an array of `high` chars */
};

/* A table of these ends with {0}. */
struct field {
    const char *name;
    size_t offset;
    int32_t since; /* the first format that has it */
    enum field_type type;
    int32_t low, high;
    const char *const *words;
    const char *letter; /* a second name, or NULL */
};

/* A table's rows are made by these, with RECORD defined as the struct that it describes. */
#define FIELD_ROW(since, name, member, type, low, high, words)              \
    {                                                                       \
        name, offsetof(RECORD, member), since, type, low, high, words, NULL \
    }
#define FIELD_LETTERED(since, name, letter, member, type, high)            \
    {                                                                      \
        name, offsetof(RECORD, member), since, type, 0, high, NULL, letter \
    }
#define FIELD(since, name, member, type) FIELD_ROW(since, name, member, type, 0, 0, NULL)
#define FIELD_IN(since, name, member, low, high) \
    FIELD_ROW(since, name, member, FIELD_NUMBER, low, high, NULL)
#define FIELD_OF(since, name, member, words) FIELD_ROW(since, name, member, FIELD_WORD, 0, 0, words)
#define FIELD_UP_TO(since, name, member, type, high) \
    FIELD_ROW(since, name, member, type, 0, high, NULL)

/* What values are checked against, and where faults go. */
struct field_reader {
    const struct level *level; /* may be NULL for a table with no tiles or enemies */
    struct report *report;     /* may be NULL for text that is known to be sound */
    int32_t format;            /* of the file being read */
};

/* Reports an error at a place in the report's source. Returns false. */
bool field_fault(struct field_reader reader, struct span at, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Adds each field as `lead`, NAME=VALUE and `tail`. Given `before`, only those that differ. */
void fields_write(const struct field *table, int32_t format, const void *record, const void *before,
                  const char *lead, const char *tail, struct text *out);

/* Reads one NAME=VALUE, or a line of them. A name that the format lacks is passed over.
 * A member whose field is not given keeps its value. */
bool field_read(struct field_reader reader, const struct field *table, struct span pair,
                void *record);
bool fields_read(struct field_reader reader, const struct field *table, struct span line,
                 void *record);

/* The values alone, in order, with commas between. */
void fields_write_row(const struct field *table, int32_t format, const void *record,
                      struct text *out);
bool fields_read_row(struct field_reader reader, const struct field *table, struct span row,
                     void *record);

/* Sets the optional tiles and enemies that are newer than the format to "none". Other members that
 * the format lacks stay as they are. */
void fields_blank_newer(const struct field *table, int32_t format, void *record);

/* Of every field, whatever its format. The same on every machine. */
uint64_t fields_hash(uint64_t hash, const struct field *table, const void *record);

/* Whether two records would be stored alike. */
bool fields_equal(const struct field *table, int32_t format, const void *a, const void *b);

#endif
