/* The second stage of an import: splitting rows into cells. A cell is a character, or what stands
 * between commas, semicolons, tabs or spaces. Nothing here knows what a cell means. */
#ifndef FOOTPAD_IMPORT_CELLS_H
#define FOOTPAD_IMPORT_CELLS_H

#include "import/fields.h"
#include "import/rows.h"
#include "mapfile/drawing.h"

/* A printable ASCII character is its own symbol, and an empty cell is a space. Others are numbered
 * from FIRST_NAMED as they are met. When those run out, the rest share two symbols. */
enum { SYMBOL_SOME_WALL = 1, SYMBOL_SOME_OTHER, FIRST_NAMED = 128, SYMBOL_COUNT = 256 };

struct symbol {
    char name[LONGEST_FIELD + 1];
    uint32_t character; /* 0 for a word, or a number of several digits */
    int32_t count, on_edge;
    struct point first;
};

struct cells {
    struct drawing grid; /* of symbols' numbers */
    struct symbol symbols[SYMBOL_COUNT];
    int32_t named;         /* the next number to give */
    int32_t marks;         /* cells that are not spaces */
    int32_t inner_spaces;  /* those with a mark on either side in their row */
    const char *separator; /* as in "commas"; NULL if each character is a cell */
    bool had_tabs;         /* which were taken as spaces */
    bool had_headings;     /* numbers or letters over the columns or beside the rows */
};

/* NULL, with an error, if the grid is past a limit or not of the shape that it should be. */
struct cells *cells_split(const struct rows *rows, struct report *report);
void cells_free(struct cells *cells);

enum { TAB_COLUMNS = 8 };

/* Beyond the grid is a space. */
static inline uint8_t cells_at(const struct cells *cells, struct point p)
{
    return (uint8_t)(drawing_contains(&cells->grid, p) ? drawing_at(&cells->grid, p) : ' ');
}

#endif
