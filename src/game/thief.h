/* The thief's body: breath, paint, battery, eyes, and what the hands pick up. */
#ifndef FOOTPAD_GAME_THIEF_H
#define FOOTPAD_GAME_THIEF_H

#include <stdbool.h>
#include <stdint.h>

#include "game/target.h"
#include "game/world.h"

struct thief thief_spawn(const struct context *context, enum difficulty difficulty);

/* One tick of everything that takes the player time. */
void thief_tick(const struct context *context, struct world *world, struct thief *thief);

/* Takes a key, battery or pebble from underfoot, or reads a note. */
void thief_pick_up(const struct context *context, struct world *world, struct thief *thief);

/* What the paint alone gives on the surface underfoot. */
int32_t thief_paint_here(const struct context *context, const struct thief *thief);

/* The blend that watchers reckon with, from 0 to 100. */
int32_t thief_blend(const struct context *context, const struct thief *thief);

bool thief_is_crawling(const struct context *context, const struct thief *thief);

/* Whether they are out of every watcher's sight, in a hiding place or a crawlway. */
bool thief_is_concealed(const struct context *context, const struct thief *thief);

/* The shut door whose keyhole they are looking through, or NOWHERE. */
struct point thief_keyhole(const struct context *context, const struct world *world,
                           const struct thief *thief);

/* What they could do with `use` just now. */
struct reach thief_reach(const struct context *context, const struct world *world,
                         const struct thief *thief);

/* What they start with. */
int32_t thief_full_health(const struct level *level, const struct rules *rules,
                          enum difficulty difficulty);

static inline bool thief_moving(const struct rules *rules, const struct thief *thief)
{
    return thief->has_stepped && thief->still_ms <= rules->suspicion.motion_ms;
}

static inline bool thief_can_step(const struct thief *thief)
{
    return thief->stride_us <= 0;
}

/* The ticks until the feet are free. */
int32_t thief_stride_ticks(const struct thief *thief);

/* The longest that the player has kept within a tile of any one spot. */
int32_t thief_shuffle_ms(const struct thief *thief);

/* Moves the loitering clocks along with a step. */
void thief_shift_loiter(struct thief *thief, enum dir dir);

#endif
