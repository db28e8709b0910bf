/* How far a noise carries. It goes where a thief could, and through doors, locked or not. */
#ifndef FOOTPAD_SENSE_NOISE_H
#define FOOTPAD_SENSE_NOISE_H

#include <stdint.h>

#include "map/grid.h"
#include "map/queue.h"

enum { NOISE_MOST_REACH = 32 };

#define NOISE_UNHEARD UINT32_MAX

enum noise_kind {
    NOISE_STEP,
    NOISE_RUN,
    NOISE_PEBBLE,
    NOISE_WHISTLE,
    NOISE_SHOT,
    NOISE_KNOCK,
    NOISE_SNEEZE, /* a hider's, in hide and seek between players */
    NOISE_KIND_COUNT
};

extern const char *const noise_names[NOISE_KIND_COUNT + 1];

/* The spread of one noise. Reuse it for the next. */
struct noise_field {
    struct point source;
    int32_t reach;
    uint32_t *lengths; /* a square of side 2 * reach + 1 */
    struct queue queue;
};

void noise_field_init(struct noise_field *field);
void noise_field_free(struct noise_field *field);

void noise_spread(struct noise_field *field, struct terrain terrain,
                  const struct sight_rules *rules, struct point source, int32_t reach);

/* How far the noise travelled to a tile, in the units of LENGTH_STRAIGHT, or NOISE_UNHEARD. */
uint32_t noise_length(const struct noise_field *field, struct point tile);

#endif
