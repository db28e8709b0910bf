/* Terrain that is being furnished, and marks for what has been put on it so far.
 *
 * Only the tiles within reach are used: those that can be walked to from the start, and on a very
 * large grid only the nearest of them, so that a round still takes minutes and not hours. */
#ifndef FOOTPAD_FORGE_VENUE_H
#define FOOTPAD_FORGE_VENUE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/random.h"
#include "forge/sketch.h"
#include "forge/tier.h"
#include "game/level.h"
#include "map/access.h"

enum { VENUE_MOST_TILES = 12000 };

/* The tiles that a walk from one of them comes to, nearest first. */
struct flood {
    struct point *tiles;
    int32_t count;
    int32_t *steps; /* for each tile of the grid; -1 if it is not among them */
};

struct mark {
    struct point at;
    char glyph; /* a thing, an enemy, or MARK_STOP */
};

#define MARK_STOP '0'

struct venue {
    struct level *bare;   /* the terrain alone */
    struct access access; /* with every lock shut */
    uint8_t *as_drawn;    /* the states of its doors */
    const char *given;    /* the glyphs as they came, things and all */
    bool *outdoors;       /* for each room */
    const struct tier *tier;
    struct random random;
    struct point start;
    struct flood reach;  /* from the start, through locks */
    struct flood nearby; /* from wherever venue_look_around was last asked */
    struct mark *marks;
    int32_t mark_count;
};

/* Chooses the start. False, with nothing to free, if no two open tiles lie side by side. */
bool venue_open(struct venue *venue, const char *glyphs, int32_t width, int32_t height,
                const struct tier *tier, uint32_t seed);
void venue_free(struct venue *venue);

/* Takes away every mark but the start. */
void venue_clear(struct venue *venue);
void venue_mark(struct venue *venue, struct point at, char glyph); /* NOWHERE is ignored */
int32_t venue_count(const struct venue *venue, const char *glyphs);

/* The nth mark with one of these glyphs, or NOWHERE. */
struct point venue_find(const struct venue *venue, const char *glyphs, int32_t nth);

/* The steps to the nearest such mark as the crow flies, or `most` if that is less. */
int32_t venue_gap(const struct venue *venue, struct point p, const char *glyphs, int32_t most);

/* Scales one of the tier's counts to the floor within reach. */
int32_t venue_quota(const struct venue *venue, int32_t usual);

char venue_given(const struct venue *venue, struct point p);
int32_t venue_depth(const struct venue *venue, struct point p); /* steps from the start, or -1 */
int32_t venue_deepest(const struct venue *venue);
bool venue_is_vacant(const struct venue *venue, struct point p); /* of things and enemies */
bool venue_is_outdoors(const struct venue *venue, struct point p);

/* Whether a tile can be walked to from the start without the key. */
bool venue_is_unlocked(const struct venue *venue, struct point p);

/* Whether a tile has a line of sight to the start, with the doors shut. */
bool venue_overlooks_start(const struct venue *venue, struct point p);

/* Fills `nearby`, and returns it. */
const struct flood *venue_look_around(struct venue *venue, struct point from, int32_t most_steps,
                                      bool through_locks);

#endif
