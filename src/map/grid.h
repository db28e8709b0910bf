/* The tiles of a level, and its fixtures: the doors, lamps and things that stand on them.
 *
 * A grid never changes once built. What does change in play is one byte for each fixture, which the
 * world owns; a `terrain` is the two together. Everything beyond the grid is wall. */
#ifndef FOOTPAD_MAP_GRID_H
#define FOOTPAD_MAP_GRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/rules.h"

enum { GRID_MOST_SIDE = 1024 };

/* Those from TILE_DOOR on can stop sight, which lets a line test most tiles in one comparison. */
enum tile { TILE_FLOOR, TILE_FOLIAGE, TILE_ARCH, TILE_WINDOW, TILE_DOOR, TILE_CRATE, TILE_WALL };

enum fixture_kind {
    FIXTURE_DOOR,
    FIXTURE_LOCK,
    FIXTURE_LAMP,
    FIXTURE_LOOT,
    FIXTURE_KEY,
    FIXTURE_BATTERY,
    FIXTURE_PEBBLE,
    FIXTURE_EXIT,
    FIXTURE_PRIZE,
    FIXTURE_NOTE,
    /* Passages, which let a thief or a Ghost into a tile that is solid to watchers and to sight. */
    FIXTURE_HIDING_PLACE, /* on TILE_CRATE */
    FIXTURE_CRAWLWAY,     /* on TILE_WALL */
    FIXTURE_SECRET_DOOR,  /* on TILE_WALL: it swings shut by itself */
    FIXTURE_KIND_COUNT
};

/* Saves and replays hold these numbers. */
enum fixture_state {
    FIXTURE_AS_DRAWN = 0, /* a door shut, a lock locked, a lamp burning, a thing lying there */
    FIXTURE_CHANGED = 1,  /* open, out or taken; a note read; a secret door found */
    FIXTURE_UNLOCKED = 2, /* a lock that was opened and has been shut again */
    FIXTURE_FORGED = 3,   /* loot or a prize taken, with a painted copy in its place */
    FIXTURE_STATE_COUNT
};

/* Keys are numbered, and 0 is the one with no name. A set of keys has a bit for each. */
enum { MOST_KEYS = 27, EVERY_KEY = (1 << MOST_KEYS) - 1 };

enum { VALUE_USUAL = -1, MOST_VALUE = 9999 };

struct fixture {
    struct point at;
    enum fixture_kind kind;
    int32_t key;   /* of a key or a lock */
    int32_t value; /* of loot or a prize, or VALUE_USUAL */
    char *name,
        *text; /* what a thing is called and what a note says, or NULL; the grid's to free */
};

/* Whose feet: it decides which tiles can be stood on. */
enum feet { FEET_WATCHER, FEET_THIEF /* also a Ghost's, and a noise's */ };

struct grid {
    int32_t width, height;
    bool daylight;            /* every tile is lit, whatever the lamps do */
    uint8_t *tiles;           /* enum tile, in reading order */
    uint8_t *surfaces;        /* enum surface */
    int32_t *fixture_slots;   /* for each tile, its fixture's id plus one */
    struct fixture *fixtures; /* in reading order; an id is an index here */
    int32_t fixture_count;
    int32_t *ids[FIXTURE_KIND_COUNT]; /* those of each kind, in reading order */
    int32_t counts[FIXTURE_KIND_COUNT];
};

struct terrain {
    const struct grid *grid;
    const uint8_t *states; /* enum fixture_state, by fixture id */
};

/* A new grid is all stone floor. Add its fixtures in reading order, at most one to a tile. */
void grid_init(struct grid *grid, int32_t width, int32_t height);
void grid_add_fixture(struct grid *grid, struct point at, enum fixture_kind kind);
void grid_free(struct grid *grid);

static inline size_t grid_area(const struct grid *grid)
{
    return (size_t)grid->width * (size_t)grid->height;
}

static inline bool grid_contains(const struct grid *grid, struct point p)
{
    return p.x >= 0 && p.y >= 0 && p.x < grid->width && p.y < grid->height;
}

static inline int32_t grid_index(const struct grid *grid, struct point p)
{
    return p.y * grid->width + p.x;
}

static inline struct point grid_point(const struct grid *grid, int32_t index)
{
    return (struct point){index % grid->width, index / grid->width};
}

static inline enum tile grid_tile(const struct grid *grid, struct point p)
{
    return grid_contains(grid, p) ? (enum tile)grid->tiles[grid_index(grid, p)] : TILE_WALL;
}

/* `p` must be on the grid. */
static inline enum surface grid_surface(const struct grid *grid, struct point p)
{
    return (enum surface)grid->surfaces[grid_index(grid, p)];
}

/* The id of the fixture on a tile, or -1. */
static inline int32_t grid_fixture(const struct grid *grid, struct point p)
{
    return grid_contains(grid, p) ? grid->fixture_slots[grid_index(grid, p)] - 1 : -1;
}

static inline bool grid_has(const struct grid *grid, struct point p, enum fixture_kind kind)
{
    int32_t id = grid_fixture(grid, p);
    return id >= 0 && grid->fixtures[id].kind == kind;
}

static inline int32_t key_bit(int32_t key)
{
    return 1 << key;
}

static inline bool fixture_is_treasure(enum fixture_kind kind)
{
    return kind == FIXTURE_LOOT || kind == FIXTURE_PRIZE;
}

static inline bool fixture_is_passage(enum fixture_kind kind)
{
    return kind == FIXTURE_HIDING_PLACE || kind == FIXTURE_CRAWLWAY || kind == FIXTURE_SECRET_DOOR;
}

/* Whether anyone could stand here, given an open door. */
static inline bool grid_walkable(const struct grid *grid, struct point p)
{
    enum tile tile = grid_tile(grid, p);
    return tile <= TILE_ARCH || tile == TILE_DOOR;
}

/* Whether a thief or a Ghost could: the tile is walkable, or holds a passage. */
static inline bool grid_passable(const struct grid *grid, struct point p)
{
    return grid_walkable(grid, p) ||
           (grid_fixture(grid, p) >= 0 &&
            fixture_is_passage(grid->fixtures[grid_fixture(grid, p)].kind));
}

/* Whether a step lands on a walkable tile and, if diagonal, has one on both sides. */
bool grid_allows_step(const struct grid *grid, struct point from, enum dir dir);

/* The same, but it may land in a passage. */
bool grid_allows_thief(const struct grid *grid, struct point from, enum dir dir);

/* The same, but it may cut a passage's corner too, as a Ghost does and a noise. */
bool grid_allows_drift(const struct grid *grid, struct point from, enum dir dir);

/* Whether two tiles are one, or neighbours with nothing solid between them. */
bool grid_adjacent(const struct grid *grid, struct point a, struct point b);

/* The direction with the most open floor before it. */
enum dir grid_longest_view(const struct grid *grid, struct point from);

/* The place in `ids[kind]` of the first fixture on row `y` or below. */
int32_t grid_first_from_row(const struct grid *grid, enum fixture_kind kind, int32_t y);

/* Whether a fixture of this kind is on the tile, untouched: a burning lamp, loot not yet taken, a
 * lock still locked. */
bool terrain_has(struct terrain terrain, struct point p, enum fixture_kind kind);

static inline bool terrain_shut_door(struct terrain terrain, struct point p)
{
    return grid_tile(terrain.grid, p) == TILE_DOOR &&
           terrain.states[grid_fixture(terrain.grid, p)] != FIXTURE_CHANGED;
}

static inline bool terrain_opaque(struct terrain terrain, struct point p)
{
    return grid_tile(terrain.grid, p) > TILE_DOOR || terrain_shut_door(terrain, p);
}

/* Whether a step meets or brushes past a locked door that none of `keys` opens. */
bool terrain_locked_against(struct terrain terrain, int32_t keys, struct point from, enum dir dir);

/* As grid_allows_step, but a locked door counts as a wall. */
bool terrain_allows_step(struct terrain terrain, struct point from, enum dir dir);

#endif
