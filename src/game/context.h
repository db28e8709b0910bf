/* All that a world needs around it in order to run: its level, its rules, and room to work in. One
 * context serves any number of worlds, one at a time, and carries nothing from tick to tick. */
#ifndef FOOTPAD_GAME_CONTEXT_H
#define FOOTPAD_GAME_CONTEXT_H

#include <stdint.h>

#include "ai/mind.h"
#include "game/level.h"
#include "map/path.h"
#include "sense/noise.h"

struct context {
    const struct level *level;
    const struct rules *rules;
    struct pathfinder walkers;  /* for Seekers and Guards, whom locks stop */
    struct pathfinder drifters; /* for Ghosts; set up only if the level has one */
    struct noise_field noise;
    struct percept *percepts; /* one for each enemy */
};

/* The level and the rules must outlive the context. */
struct context *context_new(const struct level *level, const struct rules *rules);
void context_free(struct context *context);

static inline struct pathfinder *context_finder(struct context *context, enum enemy_kind kind)
{
    return kind == ENEMY_GHOST ? &context->drifters : &context->walkers;
}

#endif
