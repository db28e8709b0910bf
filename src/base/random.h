/* A PCG generator (XSH-RR, 64 bits of state). What a seed gives is the same on every machine.
 * Draw once a statement: compilers evaluate arguments in different orders. */
#ifndef FOOTPAD_BASE_RANDOM_H
#define FOOTPAD_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state;
};

/* One seed gives each stream an unrelated sequence, so that a new spoken line changes no round. */
enum random_stream { STREAM_RULES, STREAM_GENERATION, STREAM_COSMETICS, STREAM_BOTS };

struct random random_seeded(uint32_t seed, enum random_stream stream);
uint32_t random_next(struct random *random);

/* From 0 to `bound` - 1; `bound` must be positive. */
int32_t random_below(struct random *random, int32_t bound);

/* From `low` to `high`, both included. */
int32_t random_between(struct random *random, int32_t low, int32_t high);

bool random_chance(struct random *random, int32_t percent);

#endif
