/* Grids in other people's formats: finding one in a file, telling its style, and reading its
 * terrain as standard glyphs. All spans lie in text that report_read has decoded. */
#ifndef FOOTPAD_IMPORT_FOREIGN_H
#define FOOTPAD_IMPORT_FOREIGN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"
#include "mapfile/drawing.h"

enum style {
    STYLE_AUTO,
    STYLE_MOVINGAI,
    STYLE_NETHACK,
    STYLE_CRAWL,
    STYLE_SOKOBAN,
    STYLE_PLAN,
    STYLE_COUNT
};

extern const char *const style_names[STYLE_COUNT + 1]; /* "auto", "movingai"... then NULL */
extern const char *const style_titles[STYLE_COUNT];    /* "a NetHack map" */

/* One grid, without the headers, titles and code around it. */
struct excerpt {
    struct span rows;
    int32_t line; /* of its first row */
    enum style style;
    bool may_unfold; /* a maze that shares rows between its walls and passages may be given more */
    bool marked;     /* a header or wrapper set it off */
    int32_t nth, count; /* its number among the file's grids, from 1, and how many there are */
};

/* Finds the nth grid. With 0 it takes a Sokoban collection's first, and otherwise the largest. If
 * there is no such grid, only `count` is set. */
struct excerpt foreign_find(struct span text, int32_t nth);

/* For a file that has failed to load. If it was not drawn for this game, one error that says so
 * and gives the command to import it replaces all the report's faults, and the result is true. */
bool foreign_refuse(struct report *report);

/* The same for a Moving AI scenario, which lists journeys and has no grid. */
bool foreign_refuse_scenario(struct report *report);

/* Warns in the same way of a foreign file that has nothing but this game's glyphs: a Sokoban level,
 * or a drawing of bare walls. */
void foreign_warn(struct report *report);

/* Reads the terrain, tile for character, and any start, loot or exit that the style marks. It
 * leaves no spaces, and adds a line to `notes` for each assumption. If the grid is past a limit, it
 * reports that and the drawing has no glyphs. */
struct drawing foreign_read(const struct excerpt *excerpt, struct report *report,
                            struct text *notes);

/* A '+' that the loader would take for a wall's corner becomes an open doorway. */
void foreign_keep_doors_open(struct drawing *drawing);

#endif
