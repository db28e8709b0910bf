/* What reading a map gives, whether or not the map is sound. */
#ifndef FOOTPAD_MAPFILE_MAP_DRAFT_H
#define FOOTPAD_MAPFILE_MAP_DRAFT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"
#include "game/level.h"

enum { MAP_MOST_BYTES = 8 << 20 };

/* The name of a level whose map gives none. */
#define MAP_UNTITLED "Untitled"

/* A line below the grid, and the tile that it speaks of. */
struct entry_tile {
    int32_t line;
    struct point tile;
};

/* A map that may have errors, and where its parts are in the file, for a checker to add to them. */
struct map_draft {
    struct level *level; /* as much as was understood; NULL if there was no grid to read */
    int32_t *row_lines;  /* the line that each row of the grid is on */
    int32_t *columns; /* for each tile of a spreadsheet's grid, where its cell starts; else NULL */
    struct entry_tile *entries;
    int32_t entry_count;
    struct place *order_places; /* each enemy's line under [enemies], or else its glyph */
    struct place *hint_places;
    struct point leak;        /* where floor drawn as spaces reaches the outside, or NOWHERE */
    struct point blind_door;  /* a '+' that seems meant as a door but counts as wall, or NOWHERE */
    struct point odd_row_end; /* of a row that seems too long or too short, or NOWHERE */
    int32_t usual_width;      /* of the rows beside that one */
    bool is_text;             /* the file was within the limit, and could be decoded */
    bool has_heading;         /* any that only this format has */
    bool goal_given, light_given, par_given;
    bool route_given[LEVEL_MOST_ENEMIES];
};

/* Frees the level too, unless the caller has taken it and left NULL. */
void map_draft_free(struct map_draft *draft);

/* Frees the draft, and gives its level if it is sound; otherwise NULL. */
struct level *map_draft_finish(struct map_draft *draft, bool sound);

/* Where a tile is in the file. */
struct place map_draft_place(const struct map_draft *draft, struct point tile);

/* The tile that a fault at this place is about, or NOWHERE: the one that is drawn there, or the one
 * that its line names. The draft must have a level. */
struct point map_draft_tile(const struct map_draft *draft, struct place place);

#endif
