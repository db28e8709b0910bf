/* What the player sees and remembers, worked out from frames alone. The screen draws this, and the
 * careful bot may know no more. */
#ifndef FOOTPAD_GAME_VISION_H
#define FOOTPAD_GAME_VISION_H

#include <stdbool.h>
#include <stdint.h>

#include "game/frame.h"
#include "sense/light_map.h"

enum acquaintance { TILE_UNKNOWN, TILE_REMEMBERED, TILE_SEEN };

/* A tile's marks have a bit for ever having been seen, and above it one for each vantage that has
 * it in sight. So when one of a crew moves, only that one's view is worked out again. */
static inline enum acquaintance acquaintance_of(uint8_t marks)
{
    return marks < TILE_SEEN ? (enum acquaintance)marks : TILE_SEEN;
}

/* All of a thief that decides what they see. */
struct vantage {
    struct point at, keyhole;
    enum dir beam; /* DIR_COUNT while the flashlight is off */
};

struct vision {
    const struct level *level;
    struct sight_rules rules;
    uint8_t *tiles; /* marks */
    struct light_map light;
    uint8_t *fixtures; /* each one's state when last seen */
    bool *found;       /* for each fixture, whether the player knows that it is there */
    struct vantage vantages[MOST_THIEVES]; /* that the view was last worked out from */
    int32_t vantage_count;
};

void vision_init(struct vision *vision, const struct level *level, const struct sight_rules *rules);
struct vision vision_clone(const struct vision *vision);
void vision_free(struct vision *vision);

/* Cheap when the player has not moved and no door or lamp has changed. */
void vision_update(struct vision *vision, const struct frame *frame);

static inline enum acquaintance vision_at(const struct vision *vision, struct point tile)
{
    const struct grid *grid = &vision->level->grid;

    return grid_contains(grid, tile) ? acquaintance_of(vision->tiles[grid_index(grid, tile)])
                                     : TILE_UNKNOWN;
}

/* Whether the player knows what the tile is: from the house's plan, or by having seen it. */
static inline bool vision_knows_tile(const struct vision *vision, struct point tile)
{
    return vision->level->plan_unknown ? vision_at(vision, tile) != TILE_UNKNOWN
                                       : grid_contains(&vision->level->grid, tile);
}

/* Whether the house's plan has fixtures of this kind: all that is built in, keys, and the things
 * that the goal needs. */
bool vision_plan_has(const struct level *level, enum fixture_kind kind);

/* Whether a frame shows the player this fixture. It needs no `struct vision`. */
bool vision_shows_fixture(const struct level *level, const struct sight_rules *rules,
                          const struct frame *frame, int32_t id);

/* False for a Ghost, and for a player of hide and seek who is not seeking. */
bool vision_has_cone(const struct level *level, const struct frame *frame, int32_t id);

/* Whether an enemy would have the player in view on that tile: the cone that is drawn. */
bool vision_watched_by(const struct vision *vision, const struct frame *frame, int32_t id,
                       struct point tile);

/* Whether any watcher that the player can see would. None would a seeker. */
bool vision_watched(const struct vision *vision, const struct frame *frame, struct point tile);

#endif
