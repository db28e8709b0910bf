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

/* Any noise brings an idle Guard. Only a knock brings a Seeker, and never one from its post. */
static bool would_come(const struct context *context, const struct world *world, int32_t id,
                       const struct noise *noise)
{
    enum enemy_state state = world->enemies[id].state;

    return state == STATE_IDLE || (state == STATE_PATROL && noise->kind == NOISE_KNOCK &&
                                   !context->level->enemies[id].post);
}

static void tell_kind(struct percept *percept, const struct noise *noise)
{
    if (noise->kind == NOISE_KNOCK)
        percept->knock = noise->at;
    else if (noise->kind == NOISE_SHOT || noise->kind == NOISE_WHISTLE)
        percept->outcry = noise->at;
}

static void deliver(struct context *context, struct world *world, const struct noise *noise)
{
    int32_t spread = -1;
    int32_t nearest = -1;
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
        tell_kind(&context->percepts[id], noise);
        if (enemy->state == STATE_STALKING ||
            (enemy->state == STATE_INVESTIGATE && context->level->enemies[id].kind == ENEMY_GUARD))
            act_on(context, world, id, noise);
        else if (!context->percepts[id].noise_is_mine)
            context->percepts[id].noise = noise->at;
        if (would_come(context, world, id, noise) && length < shortest) {
            shortest = length;
            nearest = id;
        }
    }
    if (nearest >= 0)
        act_on(context, world, nearest, noise);
}

void hearing_deliver(struct context *context, struct world *world)
{
    for (int32_t i = 0; i < world->noise_count; i++)
        deliver(context, world, world_noise(world, i));
    world->noise_count = 0;
}
