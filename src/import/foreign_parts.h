/* What the files behind foreign.h share. */
#ifndef FOOTPAD_IMPORT_FOREIGN_PARTS_H
#define FOOTPAD_IMPORT_FOREIGN_PARTS_H

#include "import/foreign.h"

/* What a grid is drawn with. */
struct census {
    int32_t counts[128];
    int32_t boxes;     /* box-drawing and block characters */
    int32_t marks;     /* all but spaces */
    int32_t strangers; /* characters that are no glyph of this game */
    int32_t inner_spaces;
    bool plus_corners;
    bool opens_with_floor; /* its first mark is a '.' */
    struct span first_stranger;
    struct point first_stranger_at;
};

/* Takes a line, without the tags that Sokoban's XML files put around it. */
struct span foreign_take_row(struct span *rows);

struct census census_take(struct span rows);
int32_t census_count(const struct census *census, const char *characters);
enum style census_style(const struct census *census);

/* The name of the map that a Moving AI scenario is for; empty if the text is no such thing. */
struct span foreign_scenario_map(struct span text);

/* Stand-ins for what is not ASCII, while a drawing holds a foreign grid's own characters. A flat
 * piece of box drawing has no stroke downwards. */
enum { RAW_BOX = 1, RAW_FLAT_BOX = 2, RAW_OTHER = 3 };

/* Gives each row of a compact maze two, of walls and spaces. False, with the drawing untouched, if
 * it is no such maze. */
bool maze_unfold(struct drawing *drawing, const struct census *census);

/* Turns a floor plan's own characters into glyphs and spaces. */
void plan_translate(struct drawing *drawing, const struct census *census, struct text *notes);

/* Settles the spaces of a drawing whose outer wall may have gaps. Returns whether it has. */
bool plan_settle_spaces(struct drawing *drawing);

#endif
