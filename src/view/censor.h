/* Takes out of a frame what the player's screen does not show of the enemies, so that the rest can
 * be sent to someone else and still draws the same. A hidden enemy whose cone does not show is
 * withheld: it stands still where it was last known to be. Doors and lamps are left whole, because
 * light and cones depend on them. */
#ifndef FOOTPAD_VIEW_CENSOR_H
#define FOOTPAD_VIEW_CENSOR_H

#include "game/frame.h"

/* Whether a cone shows on this tile even if its watcher does not. A crew shares these. */
bool censor_shows_any_cone(const struct level *level, const struct sight_rules *rules,
                           const struct frame *frame, struct point tile);

/* `before` is the frame before as it was censored, or NULL at tick 0. `rules` may be NULL for a
 * frame that will be remembered but not drawn, which saves looking for cones. */
void censor_frame(const struct level *level, const struct sight_rules *rules,
                  const struct frame *before, struct frame *frame);

/* A withheld enemy is marked as heading for its own tile, which no other is. */
static inline bool censor_withholds(const struct frame_enemy *enemy)
{
    return point_equal(enemy->target, enemy->at);
}

/* For hide and seek, takes out the players whom the viewer does not see, and for a seeker every
 * change to the house that they have not noticed. `before` is the frame before, as censored, or a
 * blank one. */
void censor_party(const struct level *level, const struct sight_rules *rules,
                  const struct frame *before, struct frame *frame);

#endif
