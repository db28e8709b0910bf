/* Terrain that is being furnished, and marks for what has been put on it so far.
 *
 * Only the tiles within reach are used: those that can be walked to from the start, and on a very
 * large grid only the nearest of them, so that a round still takes minutes and not hours. */
#ifndef FOOTPAD_FORGE_FURNISHING_H
#define FOOTPAD_FORGE_FURNISHING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/random.h"
#include "forge/furnish_job.h"
#include "forge/tier.h"
#include "game/level.h"
#include "map/access.h"
#include "mapfile/drawing.h"

enum { FURNISHING_MOST_TILES = 12000, FURNISHING_MOST_IMPORTED_TILES = 2500 };

/* The tiles that a walk from one of them comes to, nearest first. */
struct flood {
    struct point *tiles;
    int32_t count, most;
    int32_t *steps; /* for each tile of the grid; -1 if it is not among them */
};

struct mark {
    struct point at;
    char glyph; /* a thing, an enemy, or MARK_STOP */
};

#define MARK_STOP '0'

enum { MOST_STOPS = 4, MOST_PLACED_ENEMIES = 48, LONGEST_NAME = 40 };

struct route {
    struct point stops[MOST_STOPS]; /* the first is where it starts */
    int32_t count;
};

enum duty { DUTY_ROUND, DUTY_POST, DUTY_GUEST, DUTY_ROAM };

struct placed_enemy {
    char glyph;
    enum duty duty;
    struct route route;
    struct point guarded; /* or NOWHERE */

    /* These stay empty outside a heist. */
    char name[LONGEST_NAME];
    char carries[LONGEST_NAME]; /* as [enemies] writes it */
    int32_t pace_percent;
    bool is_watchful; /* it stops to look at what it guards, or at a post it looks about */
};

struct furnishing {
    struct level *bare;        /* the terrain alone */
    struct access access;      /* with every lock shut */
    uint8_t *as_drawn;         /* the states of its doors */
    const char *given;         /* the glyphs as they came, things and all */
    bool is_authored;          /* as in the job */
    bool *outdoors;            /* for each room */
    const struct heist *heist; /* or NULL */
    const struct rules *rules;
    const struct tier *tier;
    struct random random;
    struct point start;
    struct flood reach;  /* from the start, through locks */
    struct flood nearby; /* from wherever furnishing_look_around was last asked */
    struct mark *marks;
    int32_t mark_count;
    struct placed_enemy enemies[MOST_PLACED_ENEMIES];
    int32_t enemy_count;
};

/* Chooses the start. False, with nothing to free, if no two open tiles lie side by side. */
bool furnishing_open(struct furnishing *furnishing, const struct furnish_job *job);
void furnishing_free(struct furnishing *furnishing);

/* Takes away every mark but the start, and what an author placed. */
void furnishing_clear(struct furnishing *furnishing);
void furnishing_mark(struct furnishing *furnishing, struct point at,
                     char glyph); /* NOWHERE is ignored */
void furnishing_unmark(struct furnishing *furnishing, struct point at);
int32_t furnishing_count(const struct furnishing *furnishing, const char *glyphs);

/* The nth mark with one of these glyphs, or NOWHERE. */
struct point furnishing_find(const struct furnishing *furnishing, const char *glyphs, int32_t nth);

/* The steps to the nearest such mark as the crow flies, or `most` if that is less. */
int32_t furnishing_gap(const struct furnishing *furnishing, struct point p, const char *glyphs,
                       int32_t most);

/* Scales one of the tier's counts to the floor within reach. */
int32_t furnishing_quota(const struct furnishing *furnishing, int32_t usual);

char furnishing_given(const struct furnishing *furnishing, struct point p);
int32_t furnishing_depth(const struct furnishing *furnishing,
                         struct point p); /* steps from the start, or -1 */
int32_t furnishing_deepest(const struct furnishing *furnishing);
bool furnishing_is_vacant(const struct furnishing *furnishing,
                          struct point p); /* of things and enemies */
bool furnishing_is_outdoors(const struct furnishing *furnishing, struct point p);

/* Whether a tile can be walked to from the start without the key. */
bool furnishing_is_unlocked(const struct furnishing *furnishing, struct point p);

/* Whether a tile has a line of sight to the start, with the doors shut. */
bool furnishing_overlooks_start(const struct furnishing *furnishing, struct point p);

/* Fills `nearby`, and returns it. */
const struct flood *furnishing_look_around(struct furnishing *furnishing, struct point from,
                                           int32_t most_steps, bool through_locks);

#endif
