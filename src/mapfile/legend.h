/* The lines under [legend], such as "x = #", which let a grid use its author's own characters. */
#ifndef FOOTPAD_MAPFILE_LEGEND_H
#define FOOTPAD_MAPFILE_LEGEND_H

#include <stdbool.h>
#include <stdint.h>

#include "mapfile/line.h"

enum { LEGEND_MOST_ENTRIES = 256 };

/* Start from {0}. */
struct map_legend {
    struct legend_entry {
        uint32_t character;
        char glyph;
    } entries[LEGEND_MOST_ENTRIES]; /* in the order of their characters */
    int32_t count;
};

/* Adds a line's entry, or reports why not. The report may be NULL. */
void map_legend_read(struct map_legend *legend, struct map_line line, struct report *report);

/* The standard glyph that the legend gives to a character, or 0. */
char map_legend_find(const struct map_legend *legend, uint32_t character);

/* The same, but a character that the legend leaves alone has its usual meaning. */
char map_legend_glyph(const struct map_legend *legend, uint32_t character);

#endif
