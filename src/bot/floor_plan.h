/* The level as a player knows it: no enemies, no words, no values, and only the things that are on
 * the house's plan or have been seen. Where the plan is unknown, a tile is open floor until seen.
 */
#ifndef FOOTPAD_BOT_FLOOR_PLAN_H
#define FOOTPAD_BOT_FLOOR_PLAN_H

#include <stdbool.h>
#include <stdint.h>

#include "game/level.h"

struct floor_plan {
    struct level level; /* a fixture keeps its id; one not yet known is on no tile and in no list */
    bool *known;        /* for each tile */
    int32_t revision;   /* goes up with each thing learnt */
};

void floor_plan_init(struct floor_plan *plan, const struct level *truth);
void floor_plan_free(struct floor_plan *plan);

bool floor_plan_has_fixture(const struct floor_plan *plan, const struct level *truth, int32_t id);
void floor_plan_learn_fixture(struct floor_plan *plan, const struct level *truth, int32_t id);
void floor_plan_learn_tile(struct floor_plan *plan, const struct level *truth, struct point tile);

#endif
