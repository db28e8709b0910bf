#include "game/context.h"

#include <stdlib.h>

#include "base/alloc.h"

struct context *context_new(const struct level *level, const struct rules *rules)
{
    struct context *context = alloc_zeroed(1, sizeof *context);

    context->level = level;
    context->rules = rules;
    pathfinder_init(&context->walkers, &level->grid, FEET_WATCHER);
    if (level_count_enemies(level, ENEMY_GHOST) > 0) {
        pathfinder_init(&context->drifters, &level->grid, FEET_THIEF);
        access_set_locks(&context->drifters.access, NULL);
    }
    noise_field_init(&context->noise);
    context->percepts = alloc_zeroed((size_t)level->enemy_count, sizeof *context->percepts);
    return context;
}

void context_free(struct context *context)
{
    if (!context)
        return;
    pathfinder_free(&context->walkers);
    pathfinder_free(&context->drifters);
    noise_field_free(&context->noise);
    free(context->percepts);
    free(context);
}
