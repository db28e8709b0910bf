#include "game/stage.h"

#include <stdlib.h>

#include "base/alloc.h"

struct stage *stage_new(const struct level *level, const struct rules *rules)
{
    struct stage *stage = alloc_zeroed(1, sizeof *stage);

    stage->level = level;
    stage->rules = rules;
    pathfinder_init(&stage->walkers, &level->grid);
    if (level_count_enemies(level, ENEMY_GHOST) > 0) {
        pathfinder_init(&stage->drifters, &level->grid);
        access_set_locks(&stage->drifters.access, NULL);
    }
    noise_field_init(&stage->noise);
    stage->percepts = alloc_zeroed((size_t)level->enemy_count, sizeof *stage->percepts);
    return stage;
}

void stage_free(struct stage *stage)
{
    if (!stage)
        return;
    pathfinder_free(&stage->walkers);
    pathfinder_free(&stage->drifters);
    noise_field_free(&stage->noise);
    free(stage->percepts);
    free(stage);
}
