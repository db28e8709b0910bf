/* The shortest way through a few stops, some of which give keys, and then out (Held and Karp,
 * 1962). */
#ifndef FOOTPAD_BOT_TOUR_H
#define FOOTPAD_BOT_TOUR_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/distance_field.h"
#include "bot/leg.h"

/* A leg that might be walked. Its length and the keys held are not yet known. */
struct stop {
    struct leg leg;
    int32_t gives; /* keys */
    bool needed;   /* otherwise it is made only if its key pays */
};

struct stops {
    struct stop *list;
    int32_t count;
    struct point start;
    int32_t keys; /* held at the start */
};

/* Adds the legs, using `field` as room to work in. The goal must be within reach. False, with
 * nothing done, if there are no stops, or too many stops, keys or tiles. */
bool tour_plan(struct legs *legs, const struct stops *stops, struct walk_costs *costs,
               struct distance_field *field);

#endif
