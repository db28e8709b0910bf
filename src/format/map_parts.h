/* The readers of a map's parts, for map.c alone. Each reports its faults and carries on. */
#ifndef FOOTPAD_FORMAT_MAP_PARTS_H
#define FOOTPAD_FORMAT_MAP_PARTS_H

#include <stdbool.h>
#include <stdint.h>

#include "format/map.h"

/* A line of the report's source, without its trailing spaces. */
struct map_line {
    struct span text;
    int32_t number;
};

struct map_reader {
    struct report *report;
    struct map_draft draft;
    struct level *level;
    uint32_t settings_seen; /* a bit for each */
    struct place goal_place;
};

/* The place of a part of the line. */
struct place map_place(struct map_line line, struct span part);

/* Reads "X:Y". It reports a tile that is malformed or off the grid, and gives NOWHERE. */
struct point map_read_tile(struct map_reader *reader, struct map_line line, struct span word);

/* The key of a line that has the shape "key: value" or "key = value"; otherwise empty. */
struct span map_setting_key(struct span line);

extern const char *const map_setting_names[];

void map_read_setting(struct map_reader *reader, struct map_line line);

/* False if the grid is past a limit. */
bool map_read_grid(struct map_reader *reader, const struct map_line *rows, int32_t height);

/* These need the grid. */
void map_read_orders(struct map_reader *reader, struct map_line line);
void map_read_hint(struct map_reader *reader, struct map_line line);

#endif
