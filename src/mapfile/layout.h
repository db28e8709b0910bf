/* Tells what each line of a map's text is, without building a level. The loader reads a map through
 * it, and so can anything that edits the text in place. Nothing here allocates or reports. */
#ifndef FOOTPAD_MAPFILE_LAYOUT_H
#define FOOTPAD_MAPFILE_LAYOUT_H

#include <stdbool.h>
#include <stdint.h>

#include "mapfile/legend.h"
#include "mapfile/line.h"

/* Format 1 has no spreadsheet grids, and none of the settings from MAP_SETTING_ENDING on. */
enum { MAP_FIRST_FORMAT = 1, MAP_FORMAT = 2 };

enum map_section {
    SECTION_MAP,
    SECTION_ENEMIES,
    SECTION_HINTS,
    SECTION_THINGS,
    SECTION_ROOMS,
    SECTION_LEGEND,
    SECTION_TOP,     /* before any heading */
    SECTION_UNKNOWN, /* after an unknown heading, or a second [map] */
};

enum map_setting {
    MAP_SETTING_NAME,
    MAP_SETTING_AUTHOR,
    MAP_SETTING_BRIEF,
    MAP_SETTING_GOAL,
    MAP_SETTING_HEADSTART,
    MAP_SETTING_PAR,
    MAP_SETTING_LIGHT,
    MAP_SETTING_FORMAT,
    MAP_SETTING_ENDING,
    MAP_SETTING_KIT,
    MAP_SETTING_PLAN,
    MAP_SETTING_ALARM,
};

/* Both end with NULL. */
extern const char *const map_section_names[];
extern const char *const map_setting_names[];

enum line_role {
    LINE_BLANK,   /* between two rows of the grid, it counts as a row too */
    LINE_COMMENT, /* or a code fence */
    LINE_HEADING,
    LINE_SETTING, /* known or not */
    LINE_ROW,
    LINE_ENTRY, /* in any section but the grid's */
    LINE_STRAY, /* words where the grid or a setting should be */
};

struct map_layout {
    struct span body; /* the source, less a "~~~" fence around it */
    int32_t lines_before;
    int32_t format;
    enum map_section grid_section; /* SECTION_MAP, or SECTION_TOP if there is no such heading */
    char separator;                /* for mapfile/cells.h */
    bool has_legend;
    struct map_legend legend;
};

/* `source` is decoded text, which must outlast the layout. */
void map_layout_init(struct map_layout *layout, struct span source, int32_t format);

/* The setting that a line gives, or -1. */
int32_t map_layout_setting(const struct map_layout *layout, struct span line);

/* Visits the lines of the body in order:
 *
 *     for (struct map_cursor at = map_cursor_start(&layout); map_cursor_next(&at);)
 */
struct map_cursor {
    struct map_line line; /* outside the grid, without a spreadsheet's quotes and empty cells */
    enum line_role role;
    enum map_section section; /* a heading is in the section that it opens */
    const struct map_layout *layout;
    struct span rest;
    bool had_map, had_row;
};

struct map_cursor map_cursor_start(const struct map_layout *layout);
bool map_cursor_next(struct map_cursor *cursor);

#endif
