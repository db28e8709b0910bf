/* A map file that is being edited. It is the file's own text: all else here is worked out from the
 * lines, by the loader's own layout, and again after each change. It may have any faults. */
#ifndef FOOTPAD_EDIT_DOCUMENT_H
#define FOOTPAD_EDIT_DOCUMENT_H

#include <stdbool.h>
#include <stdint.h>

#include "edit/lines.h"
#include "edit/sheet.h"
#include "mapfile/layout.h"

/* What a line is to the editor. */
enum part {
    PART_OTHER,
    PART_HEADING,
    PART_SETTING,
    PART_ROW,
    PART_LEGEND,
    PART_THING,
    PART_ROOM,
    PART_ENEMY,
    PART_HINT,
};

struct line_meaning {
    enum part part;
    enum map_section section;
    char *text;    /* without trailing blanks, or a spreadsheet's padding; NULL for PART_OTHER */
    size_t offset; /* of that in the line */
};

/* {0} is fit to be freed. */
struct document {
    struct file_lines lines;
    struct line_meaning *meanings; /* one for each line */
    int32_t body_end;              /* the index of a closing fence, or else the number of lines */
    int32_t *rows;                 /* the index of each row's line */
    struct sheet sheet;            /* 0 by 0 if there is no grid */
    struct map_legend legend;
    char separator; /* of a spreadsheet's cells, or 0 */
};

/* Returns NULL, or else why the bytes cannot be edited, and then there is nothing to free. */
const char *document_read(struct document *document, struct span bytes);

struct document document_copy(const struct document *document);
void document_free(struct document *document);

static inline enum part document_part(const struct document *document, int32_t index)
{
    return document->meanings[index].part;
}

static inline bool part_is_about_a_tile(enum part part)
{
    return part >= PART_THING;
}

static inline const char *document_text(const struct document *document, int32_t index)
{
    return document->meanings[index].text;
}

/* The whole line, were that its text. The caller frees it. */
char *document_line_with(const struct document *document, int32_t index, const char *text);

/* Takes the lines over, in place of its own. */
void document_take_lines(struct document *document, struct file_lines lines);

void document_replace(struct document *document, int32_t index, const char *text);
void document_insert(struct document *document, int32_t index, const char *text);
void document_remove(struct document *document, int32_t index);

/* Adds a line after the others of its part, under a new heading if need be. Returns its index. */
int32_t document_add(struct document *document, enum part part, const char *text);

#endif
