/* The faults found in one input, in a compiler's form:
 *
 *     house.map:7:12: error: unknown glyph 'X' at 11:2
 *         #....'.....X...#
 *                    ^
 *         did you mean '#'?
 *
 * Whatever goes into a report comes out harmless to a terminal. */
#ifndef FOOTPAD_BASE_REPORT_H
#define FOOTPAD_BASE_REPORT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { REPORT_MOST_FAULTS = 20 };

/* Counted from 1, in characters. Line 0 stands for the file as a whole. */
struct place {
    int32_t line, column;
};

#define WHOLE_FILE ((struct place){0, 0})

struct fault {
    bool is_error;
    struct place place;
    char *message;
    char *suggestion; /* or NULL */
};

struct report {
    char *file;
    struct text source;       /* the input as report_read decoded it */
    int32_t errors, warnings; /* all that were found, kept or not */
    int32_t kept;
    struct fault faults[REPORT_MOST_FAULTS]; /* errors push out warnings once it is full */
    struct fault *latest;                    /* NULL if the latest was not kept */
};

void report_init(struct report *report, const char *file);
void report_free(struct report *report);

/* Drops every fault, for when one cause turns out to lie behind them all. */
void report_forget(struct report *report);

/* Decodes the input into `source`, which parsers read and messages quote. Reports an error and
 * returns false if it is not text. */
bool report_read(struct report *report, struct span bytes);

/* The place of a byte within `source`. It is WHOLE_FILE when no more faults can be kept, which
 * spares a file full of them a search for each. */
struct place report_place(const struct report *report, const char *at);

void report_error(struct report *report, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);
void report_warning(struct report *report, struct place place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* These add the mend to the latest fault. The second offers the word that `given` is a slip for,
 * or else the whole NULL-terminated list. */
void report_suggest(struct report *report, const char *format, ...) PRINTF_LIKE(2, 3);
void report_suggest_word(struct report *report, struct span given, const char *const *words);

/* Writes the faults in the order of their places. */
void report_write(const struct report *report, struct text *out);

#endif
