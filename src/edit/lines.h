/* A text file as lines that can be changed one at a time. Written out again, it has the bytes that
 * were read, but for those changes: the same encoding, byte-order mark and line ends. */
#ifndef FOOTPAD_EDIT_LINES_H
#define FOOTPAD_EDIT_LINES_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { LINES_MOST = 100000 };

struct file_line {
    char *text;         /* as unicode_decode gives it, which is what a parser sees */
    char *raw;          /* the file's own bytes; UTF-16 is held as UTF-8 */
    const char *ending; /* empty for a last line that has none */
};

struct file_lines {
    struct file_line *at;
    int32_t count;
    const char *marked;   /* the encoding that a byte-order mark named, or NULL */
    bool is_windows_1252; /* so text that is added should be too */
};

/* Returns NULL, or else why the bytes cannot be edited, and then there is nothing to free. */
const char *lines_read(struct file_lines *lines, struct span bytes);
void lines_write(const struct file_lines *lines, struct text *bytes);

/* Adds every line's `text` and a '\n'. */
void lines_decode(const struct file_lines *lines, struct text *out);

struct file_lines lines_copy(const struct file_lines *lines);
void lines_free(struct file_lines *lines);

/* `text` is UTF-8 with no line end. What it shares with the start and the end of the old line keeps
 * its bytes. */
void lines_replace(struct file_lines *lines, int32_t index, const char *text);

/* The new line takes that index, and ends as its neighbour does. */
void lines_insert(struct file_lines *lines, int32_t index, const char *text);
void lines_remove(struct file_lines *lines, int32_t index);

#endif
