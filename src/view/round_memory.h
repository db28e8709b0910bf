/* What the screen remembers of a round: the tiles explored, what was just said and heard, and the
 * evidence that the debrief will need. It is a fold over the round's frames and nothing else, so a
 * resumed save or a replay rebuilds it by adding the frames again. */
#ifndef FOOTPAD_VIEW_ROUND_MEMORY_H
#define FOOTPAD_VIEW_ROUND_MEMORY_H

#include <stdbool.h>
#include <stdint.h>

#include "game/vision.h"
#include "view/capture_cause.h"

enum { REMEMBERED_NOISES = 4, TICKS_PER_SAMPLE = 5, LONG_AGO_TICK = -1000000 };

/* What the route shows on a tile. */
enum footprint { FOOTPRINT_NONE, FOOTPRINT_UNSEEN, FOOTPRINT_SEEN };

struct dated_event {
    int32_t tick;
    struct event event;
};

struct round_memory {
    const struct level *level;
    struct vision vision;
    struct frame *frame; /* the latest to be added */
    struct dated_event noises[REMEMBERED_NOISES];
    struct dated_event speech, wound,
        news;                /* the latest of each; news is what happened to the player */
    int32_t hint, hint_tick; /* the latest hint to be reached, or -1 */
    bool *hints_reached;
    uint8_t *footprints; /* enum footprint, for each tile */
    uint8_t *tension;    /* in hundredths: the highest in each TICKS_PER_SAMPLE */
    int32_t samples;
    struct capture_cause *cause; /* for each enemy */
};

void round_memory_init(struct round_memory *memory, const struct level *level,
                       const struct sight_rules *rules);
void round_memory_free(struct round_memory *memory);

/* Add each tick's frame once, in order, from tick 0. */
void round_memory_add(struct round_memory *memory, const struct frame *frame);

/* Shows it the world between two ticks, after a command. This moves the view and nothing else. */
void round_memory_preview(struct round_memory *memory, const struct frame *frame);

static inline int32_t round_memory_age(const struct round_memory *memory,
                                       const struct dated_event *dated)
{
    return memory->frame->tick - dated->tick;
}

#endif
