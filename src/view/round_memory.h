/* What the screen remembers of a round: the tiles explored, what was just said and heard, and the
 * evidence that the debrief will need. It is a fold over the round's frames and nothing else, so a
 * resumed save or a replay rebuilds it by adding the frames again. */
#ifndef FOOTPAD_VIEW_ROUND_MEMORY_H
#define FOOTPAD_VIEW_ROUND_MEMORY_H

#include <stdbool.h>
#include <stdint.h>

#include "game/vision.h"
#include "view/capture_cause.h"
#include "view/find_queue.h"
#include "view/speech.h"

enum {
    REMEMBERED_NOISES = 4,
    REMEMBERED_PRINTS = 96,
    TICKS_PER_SAMPLE = 5,
    LONG_AGO_TICK = -1000000
};

/* What the route shows on a tile. */
enum footprint { FOOTPRINT_NONE, FOOTPRINT_UNSEEN, FOOTPRINT_SEEN };

struct dated_event {
    int32_t tick;
    struct event event;
};

/* Where and when an enemy was last seen. */
struct sighting {
    struct point at; /* or NOWHERE */
    int32_t tick;
};

enum sighting_age { SIGHTING_FRESH, SIGHTING_FADED, SIGHTING_GONE };

struct round_memory {
    const struct level *level;
    struct vision vision;
    struct sighting *sightings; /* for each enemy */
    struct frame *frame;        /* the latest to be added */
    struct dated_event noises[REMEMBERED_NOISES];
    struct dated_event prints[REMEMBERED_PRINTS]; /* wet footprints, a ring */
    int32_t next_print;
    /* The latest of each. News is what happened to the player. */
    struct dated_event speech, wound, news, alarm;
    struct find_queue finds;
    int32_t hint, hint_tick; /* the latest hint to be reached, or -1 */
    enum surface paint;      /* what the paint matches; SURFACE_COUNT once it is washed off */
    bool *hints_reached;
    uint8_t *footprints; /* enum footprint, for each tile */
    uint8_t *tension;    /* in hundredths: the highest in each TICKS_PER_SAMPLE */
    int32_t samples;
    struct speech voices;
    struct house_log log;
    struct capture_cause *cause; /* for each enemy */
};

void round_memory_init(struct round_memory *memory, const struct level *level,
                       const struct sight_rules *rules);
void round_memory_free(struct round_memory *memory);

/* Makes `to`, which is {0} or in use, a copy that shares nothing but the level. */
void round_memory_copy(struct round_memory *to, const struct round_memory *from);

/* Add each tick's frame once, in order, from tick 0. */
void round_memory_add(struct round_memory *memory, const struct frame *frame);

/* Shows it the world between two ticks, after a command. This moves the view and nothing else. */
void round_memory_preview(struct round_memory *memory, const struct frame *frame);

/* The line that is being spoken, or NULL. `speech.event.at` follows its speaker, in jumps. */
const char *round_memory_speech(const struct round_memory *memory);

/* Whether an enemy that the player can see or hear is hunting. */
bool round_memory_is_chase(const struct round_memory *memory);

/* A sighting is gone while that enemy is seen or heard. A sentry's at its post never fades. */
enum sighting_age round_memory_sighting_age(const struct round_memory *memory, int32_t id);

static inline int32_t round_memory_age(const struct round_memory *memory,
                                       const struct dated_event *dated)
{
    return memory->frame->tick - dated->tick;
}

#endif
