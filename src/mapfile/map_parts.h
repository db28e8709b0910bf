/* The readers of a map's parts, for map.c alone. Each reports its faults and carries on. */
#ifndef FOOTPAD_MAPFILE_MAP_PARTS_H
#define FOOTPAD_MAPFILE_MAP_PARTS_H

#include <stdbool.h>
#include <stdint.h>

#include "mapfile/details.h"
#include "mapfile/drawing.h"
#include "mapfile/layout.h"
#include "mapfile/map_draft.h"

struct map_reader {
    struct report *report;
    struct map_layout layout;
    struct map_draft draft;
    struct level *level;
    uint32_t settings_seen;                    /* a bit for each */
    uint16_t details_seen[LEVEL_MOST_ENEMIES]; /* likewise */
    struct place goal_place;
    bool daylight; /* as the 'light' setting has it */
};

/* Reads all of the report's source. False if it has no grid, or one that is past a limit. */
bool map_read_lines(struct map_reader *reader);

/* Words for the player as a new string, made harmless. It warns of a "{key}" that names none. */
char *map_read_prose(struct map_reader *reader, struct map_line line, struct span words);

/* Warns of each "{key}" among the words that names none. */
void map_check_braces(struct map_reader *reader, struct map_line line, struct span words);

/* Records, if it is the first, something that the first rules do not have. `what` is a literal. */
static inline void map_note_need(struct map_reader *reader, struct place place, const char *what)
{
    if (!reader->level->needs.what)
        reader->level->needs = (struct heist_feature){what, place.line, place.column};
}

void map_read_kit(struct map_reader *reader, struct map_line line, struct span value);
void map_read_setting(struct map_reader *reader, struct map_line line);

/* The rows as standard glyphs, with their spaces settled. It has no glyphs if it is past a limit.
 */
struct drawing map_read_rows(struct map_reader *reader, const struct map_line *rows,
                             int32_t height);

/* False if the grid is past a limit. */
bool map_read_grid(struct map_reader *reader, const struct map_line *rows, int32_t height);

/* The rest need the grid. This reads "X:Y". It reports a tile that is malformed or off the grid,
 * and gives NOWHERE. */
struct point map_read_tile(struct map_reader *reader, struct map_line line, struct span word);

/* Records which tile a line is about. */
void map_note_entry(struct map_reader *reader, struct map_line line, struct point tile);

/* Takes the tile that a line opens with, and records it. */
struct point map_read_subject(struct map_reader *reader, struct map_line line, struct span *rest);

/* Takes a key's name, and gives its number; or reports a fault, and gives 0. */
int32_t map_read_key_name(struct map_reader *reader, struct details *details);

/* The notch that a compass point names, or -1. The second reports that. */
int32_t map_notch_named(struct span word);
int32_t map_read_notch(struct details *details, struct span word);

/* Takes a route's points, or the tiles that a Ghost haunts. */
void map_read_route(struct map_reader *reader, struct details *details, struct orders *orders);

void map_read_thing(struct map_reader *reader, struct map_line line);
void map_read_room_name(struct map_reader *reader, struct map_line line);
void map_read_orders(struct map_reader *reader, struct map_line line);
void map_read_hint(struct map_reader *reader, struct map_line line);

#endif
