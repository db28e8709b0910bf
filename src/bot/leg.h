/* One stretch of a bot's way through the house, and a list of them. */
#ifndef FOOTPAD_BOT_LEG_H
#define FOOTPAD_BOT_LEG_H

#include <stdbool.h>
#include <stdint.h>

#include "game/world.h"

enum leg_kind {
    LEG_TAKE,   /* the thing that lies at `to` */
    LEG_POCKET, /* what `carrier` has, who was at `to` */
    LEG_VISIT,  /* just be at `to` */
    LEG_EXIT,   /* any of them; `to` is NOWHERE */
};

struct leg {
    enum leg_kind kind;
    struct point to;
    int32_t carrier;
    int32_t keys; /* held on setting out */
    uint32_t length;
    int64_t after; /* the length of all the later legs */
};

/* Start from {0}. */
struct legs {
    struct leg *list;
    int32_t count;
};

void legs_add(struct legs *legs, struct leg leg);
void legs_clear(struct legs *legs);

/* Fills in each leg's `after`. */
void legs_total(struct legs *legs);

bool leg_is_done(const struct leg *leg, const struct context *context, const struct world *world,
                 const struct thief *thief);

/* The keys that finishing it adds. */
int32_t leg_keys_gained(const struct leg *leg, const struct level *level);

/* The keys that some lock of the level takes. */
int32_t keys_with_locks(const struct level *level);

/* How many things a thief has got: it goes up with each stop that is worth making. */
int32_t stops_made(const struct thief *thief);

#endif
