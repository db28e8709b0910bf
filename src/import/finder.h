/* The ways in which rows_find looks for grids, and the scanner that they share. */
#ifndef FOOTPAD_IMPORT_FINDER_H
#define FOOTPAD_IMPORT_FINDER_H

#include "import/rows.h"

struct scanner {
    struct span rest;
    int32_t line;     /* the line feeds that have been passed */
    enum style style; /* as far as the headers have told */
};

static inline struct span scanner_take(struct scanner *scanner)
{
    scanner->line++;
    return span_cut(&scanner->rest, "\n");
}

static inline struct span scanner_peek(struct scanner scanner)
{
    return scanner_take(&scanner);
}

/* Empties the rows, for a grid that begins where the scanner stands. */
static inline void rows_begin(struct rows *rows, const struct scanner *scanner)
{
    text_truncate(&rows->text, 0);
    *rows =
        (struct rows){.text = rows->text, .place = {scanner->line + 1, 1}, .style = scanner->style};
}

static inline void rows_add(struct rows *rows, struct span row)
{
    text_add_span(&rows->text, row);
    text_add_char(&rows->text, '\n');
    rows->extent += row.length + 1;
}

/* Each finds the next grid, or returns false. */
typedef bool finder(struct scanner *scanner, struct rows *rows);

/* Under the header of a known format. */
finder find_benchmark;
finder find_des_map;
finder find_lua_map;
finder find_scene;

/* In a program's source, or in JSON. */
finder find_strings;
finder find_lists;
finder find_long_string;

/* Wherever lines of drawing follow one another. */
finder find_drawing;

#endif
