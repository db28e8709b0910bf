/* The first stage of an import: finding the rows of a grid among whatever else is in a file. The
 * text is what report_read has decoded. */
#ifndef FOOTPAD_IMPORT_ROWS_H
#define FOOTPAD_IMPORT_ROWS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/report.h"
#include "import/style.h"

/* One grid, without the headers, titles, quotes and margins around it. */
struct rows {
    struct text text;    /* each row ends with a line feed */
    size_t extent;       /* how much of the file it takes up */
    struct place place;  /* of its first cell */
    bool shares_lines;   /* the file does not give each row one line */
    enum style style;    /* as far as the file has told; otherwise STYLE_AUTO */
    bool is_all;         /* the file has too little else to make another row */
    bool has_header;     /* of a known format */
    const char *wrapper; /* what was taken off each row, as in "quotes"; or NULL */
    struct point size;   /* as the header gives it, or 0 by 0 */
    bool redefined[128]; /* characters that the header may turn into walls */
    int32_t nth, count;  /* its number among the file's grids, from 1, and how many there are */
};

/* Finds the nth grid. With 0 it takes a Sokoban collection's first, and otherwise the largest. If
 * there is no such grid, only `count` is set. */
struct rows rows_find(struct span text, int32_t nth);
void rows_free(struct rows *rows);

/* Where a cell is in the file, as nearly as can be told. */
struct place rows_place(const struct rows *rows, struct point cell);

#endif
