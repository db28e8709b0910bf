/* What the player sees and remembers, worked out from frames alone. The screen draws this, and the
 * careful bot may know no more. */
#ifndef FOOTPAD_GAME_VISION_H
#define FOOTPAD_GAME_VISION_H

#include <stdbool.h>
#include <stdint.h>

#include "game/frame.h"

enum acquaintance { TILE_UNKNOWN, TILE_REMEMBERED, TILE_SEEN };

struct vision {
    const struct level *level;
    struct sight_rules rules;
    uint8_t *tiles;          /* enum acquaintance */
    uint8_t *lit;            /* for each tile, whether it was when last seen */
    uint8_t *fixtures;       /* each one's state when last seen */
    struct frame *looked_at; /* the frame that the view was last worked out from */
};

void vision_init(struct vision *vision, const struct level *level, const struct sight_rules *rules);
void vision_free(struct vision *vision);

/* Cheap when the player has not moved and no door or lamp has changed. */
void vision_update(struct vision *vision, const struct frame *frame);

static inline enum acquaintance vision_at(const struct vision *vision, struct point tile)
{
    const struct grid *grid = &vision->level->grid;

    return grid_contains(grid, tile) ? (enum acquaintance)vision->tiles[grid_index(grid, tile)]
                                     : TILE_UNKNOWN;
}

/* Whether an enemy would have the player in view on that tile: the cone that is drawn. */
bool vision_watched_by(const struct vision *vision, const struct frame *frame, int32_t id,
                       struct point tile);

/* Whether any watcher that the player can see would. */
bool vision_watched(const struct vision *vision, const struct frame *frame, struct point tile);

#endif
