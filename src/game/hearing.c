#include "game/hearing.h"

/* How far off an enemy hears a noise, or -1. A Ghost cares only for running feet, but has a keener
 * ear for them; and nobody is surprised by their own noise. */
static int32_t earshot(const struct context *context, int32_t id, const struct noise *noise)
{
    if (context->level->enemies[id].kind != ENEMY_GHOST)
        return id == noise->who ? -1 : noise->reach;
    return noise->kind == NOISE_RUN ? noise->reach * context->rules->ghost.hearing_factor : -1;
}

static void act_on(struct context *context, struct world *world, int32_t id,
                   const struct noise *noise)
{
    context->percepts[id].noise = noise->at;
    context->percepts[id].noise_is_mine = true;
    world_tell(world, (struct event){EVENT_HEARD, id, noise->at, (int32_t)noise->kind, 0});
}

static void deliver(struct context *context, struct world *world, const struct noise *noise)
{
    int32_t spread = -1;
    int32_t nearest_idle = -1;
    uint32_t shortest = NOISE_UNHEARD;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        const struct enemy *enemy = &world->enemies[id];
        int32_t reach = earshot(context, id, noise);
        if (reach < 0 || !point_within(enemy->at, noise->at, reach))
            continue;
        if (spread < reach) {
            spread = reach;
            noise_spread(&context->noise, world_terrain(context, world), &context->rules->sight,
                         noise->at, reach);
        }

        uint32_t length = noise_length(&context->noise, enemy->at);
        if (length > (uint32_t)reach * LENGTH_STRAIGHT)
            continue;
        if (enemy->state == STATE_STALKING ||
            (enemy->state == STATE_INVESTIGATE && context->level->enemies[id].kind == ENEMY_GUARD))
            act_on(context, world, id, noise);
        else if (!context->percepts[id].noise_is_mine)
            context->percepts[id].noise = noise->at;
        if (enemy->state == STATE_IDLE && length < shortest) {
            shortest = length;
            nearest_idle = id;
        }
    }
    if (nearest_idle >= 0)
        act_on(context, world, nearest_idle, noise);
}

void hearing_deliver(struct context *context, struct world *world)
{
    for (int32_t i = 0; i < world->noise_count; i++)
        deliver(context, world, &world->noises[i]);
    world->noise_count = 0;
}
