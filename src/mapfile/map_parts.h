/* The readers of a map's parts, for map.c alone. Each reports its faults and carries on. */
#ifndef FOOTPAD_MAPFILE_MAP_PARTS_H
#define FOOTPAD_MAPFILE_MAP_PARTS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/unicode.h"
#include "mapfile/map_draft.h"

/* A line of the report's source, without its trailing spaces. */
struct map_line {
    struct span text;
    int32_t number;
};

struct map_reader {
    struct report *report;
    struct map_draft draft;
    struct level *level;
    uint32_t settings_seen;                   /* a bit for each */
    uint8_t details_seen[LEVEL_MOST_ENEMIES]; /* likewise */
    struct place goal_place;
    bool daylight; /* as the 'light' setting has it */
};

/* The place of a part of the line. */
static inline struct place map_place(struct map_line line, struct span part)
{
    struct span before = {line.text.at, (size_t)(part.at - line.text.at)};

    return (struct place){line.number, 1 + (int32_t)unicode_length(before)};
}

/* Reads all of the report's source. False if it has no grid, or one that is past a limit. */
bool map_read_lines(struct map_reader *reader);

/* Words for the player as a new string, made harmless. It warns of a "{key}" that names none. */
char *map_read_prose(struct map_reader *reader, struct map_line line, struct span words);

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
