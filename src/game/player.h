/* The thief's body: breath, paint, battery and what the hands pick up. */
#ifndef FOOTPAD_GAME_PLAYER_H
#define FOOTPAD_GAME_PLAYER_H

#include <stdbool.h>
#include <stdint.h>

#include "game/world.h"

struct player player_spawn(const struct stage *stage, enum difficulty difficulty);

/* One tick of everything that takes the player time. */
void player_tick(const struct stage *stage, struct world *world);

/* Takes a key, battery or pebble from underfoot. */
void player_pick_up(const struct stage *stage, struct world *world);

/* What the paint alone gives on the surface underfoot. */
int32_t player_paint_here(const struct stage *stage, const struct player *player);

/* The blend that watchers reckon with, from 0 to 100. */
int32_t player_blend(const struct stage *stage, const struct player *player);

static inline bool player_moving(const struct rules *rules, const struct player *player)
{
    return player->has_stepped && player->still_ms <= rules->suspicion.motion_ms;
}

static inline bool player_can_step(const struct player *player)
{
    return player->stride_us <= 0;
}

/* The ticks until the feet are free. */
int32_t player_stride_ticks(const struct player *player);

/* The longest that the player has kept within a tile of any one spot. */
int32_t player_shuffle_ms(const struct player *player);

/* Moves the loitering clocks along with a step. */
void player_shift_loiter(struct player *player, enum dir dir);

#endif
