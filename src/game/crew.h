/* The rules of a crew: what they share, captives and their rescue, and getting away. */
#ifndef FOOTPAD_GAME_CREW_H
#define FOOTPAD_GAME_CREW_H

#include <stdint.h>

#include "game/world.h"

/* What the crew has between them. What lies at a captive's feet is in nobody's hands. */
struct takings {
    int32_t loot, prizes, purse;
};

struct takings crew_takings(const struct world *world);

/* Gives each of them every key that any has. */
void crew_share_keys(struct world *world);

/* Enemy `captor` holds its quarry on the spot. */
void crew_lose_member(struct world *world, int32_t captor);

/* After the enemies have acted: rescues, departures, and the end of the round. */
void crew_tick(const struct context *context, struct world *world);

#endif
