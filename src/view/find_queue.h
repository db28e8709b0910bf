/* The house's latest finds. Those that come close together take turns to be told. */
#ifndef FOOTPAD_VIEW_FIND_QUEUE_H
#define FOOTPAD_VIEW_FIND_QUEUE_H

#include <stdint.h>

#include "game/event.h"

enum { FIND_QUEUE_SIZE = 16 };

struct told_find {
    int32_t tick;      /* when it was made */
    int32_t told_tick; /* when its turn begins */
    struct event event;
};

/* Start from {0}. The oldest comes first. */
struct find_queue {
    struct told_find finds[FIND_QUEUE_SIZE];
    int32_t count;
};

/* A shot, a sighting or a footprint is not queued behind another of its kind. */
void find_queue_add(struct find_queue *queue, int32_t tick, const struct event *find);

/* The latest whose turn has begun, or NULL. */
const struct told_find *find_queue_telling(const struct find_queue *queue, int32_t tick);

#endif
