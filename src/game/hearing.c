#include "game/hearing.h"

/* A Ghost cares only for running feet, and nobody is surprised by their own noise. */
static bool might_hear(const struct stage *stage, const struct world *world, int32_t id,
                       const struct noise *noise)
{
    return point_within(world->enemies[id].at, noise->at, noise->reach) && id != noise->who &&
           (stage->level->enemies[id].kind != ENEMY_GHOST || noise->kind == NOISE_RUN);
}

static void act_on(struct stage *stage, struct world *world, int32_t id, const struct noise *noise)
{
    stage->percepts[id].noise = noise->at;
    stage->percepts[id].noise_is_mine = true;
    world_tell(world, (struct event){EVENT_HEARD, id, noise->at, (int32_t)noise->kind, 0});
}

static void deliver(struct stage *stage, struct world *world, const struct noise *noise)
{
    bool has_spread = false;
    int32_t nearest_idle = -1;
    uint32_t shortest = NOISE_UNHEARD;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        const struct enemy *enemy = &world->enemies[id];
        if (!might_hear(stage, world, id, noise))
            continue;
        if (!has_spread)
            noise_spread(&stage->noise, world_terrain(stage, world), &stage->rules->sight,
                         noise->at, noise->reach);
        has_spread = true;

        uint32_t length = noise_length(&stage->noise, enemy->at);
        if (length == NOISE_UNHEARD)
            continue;
        if (enemy->state == STATE_STALKING ||
            (enemy->state == STATE_INVESTIGATE && stage->level->enemies[id].kind == ENEMY_GUARD))
            act_on(stage, world, id, noise);
        else if (!stage->percepts[id].noise_is_mine)
            stage->percepts[id].noise = noise->at;
        if (enemy->state == STATE_IDLE && length < shortest) {
            shortest = length;
            nearest_idle = id;
        }
    }
    if (nearest_idle >= 0)
        act_on(stage, world, nearest_idle, noise);
}

void hearing_deliver(struct stage *stage, struct world *world)
{
    for (int32_t i = 0; i < world->noise_count; i++)
        deliver(stage, world, &world->noises[i]);
    world->noise_count = 0;
}
