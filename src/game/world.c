#include "game/world.h"

#include <string.h>

#include "base/alloc.h"

const char *const status_names[STATUS_COUNT + 1] = {"playing", "won", "lost", NULL};

size_t world_size(const struct world *world)
{
    return sizeof *world + (size_t)world->enemy_count * sizeof(struct enemy) +
           (size_t)world_most_noises(world) * sizeof(struct noise) +
           2 * (size_t)world->fixture_count;
}

struct world *world_clone(const struct world *world)
{
    return alloc_copy(world, world_size(world));
}

void world_copy(struct world *to, const struct world *from)
{
    memcpy(to, from, world_size(from));
}

bool world_alarmed(const struct context *context, const struct world *world)
{
    for (int32_t id = 0; id < world->enemy_count; id++)
        if (world->enemies[id].meter >= FIXED_ONE &&
            enemy_kind_watches(context->level->enemies[id].kind))
            return true;
    return false;
}

int32_t world_watcher_at(const struct context *context, const struct world *world,
                         struct point tile, int32_t except)
{
    for (int32_t id = 0; id < world->enemy_count; id++)
        if (point_equal(world->enemies[id].at, tile) && id != except &&
            enemy_kind_watches(context->level->enemies[id].kind))
            return id;
    return -1;
}

int32_t world_thief_at(const struct world *world, struct point tile)
{
    for (int32_t id = 0; id < world->thief_count; id++)
        if (point_equal(world->thieves[id].at, tile))
            return id;
    return -1;
}

enum importance { IMPORTANCE_CHATTER, IMPORTANCE_USUAL, IMPORTANCE_NEWS };

static enum importance importance_of(const struct event *event)
{
    if (event->type == EVENT_SPEECH || (event->type == EVENT_DOOR && event->who != BY_PLAYER))
        return IMPORTANCE_CHATTER;
    return event->type == EVENT_EVIDENCE || event->type == EVENT_ALARM ? IMPORTANCE_NEWS
                                                                       : IMPORTANCE_USUAL;
}

void world_tell(struct world *world, struct event event)
{
    struct event *least = &event;

    if (world->event_count < MOST_EVENTS) {
        world->events[world->event_count++] = event;
        return;
    }
    for (int32_t i = world->stale_events; i < MOST_EVENTS; i++)
        if (importance_of(&world->events[i]) < importance_of(least))
            least = &world->events[i];
    *least = event;
}

/* With no limit on their number, a noise is heard once however often it is made in one tick. */
static bool would_be_heard(const struct noise_rules *rules, const struct world *world,
                           struct noise noise)
{
    if (rules->most_at_once > 0)
        return world->noise_count < rules->most_at_once;
    for (int32_t i = 0; i < world->noise_count; i++) {
        const struct noise *other = world_noise(world, i);
        if (other->kind == noise.kind && other->who == noise.who &&
            point_equal(other->at, noise.at))
            return false;
    }
    return world->noise_count < world_most_noises(world);
}

void world_make_noise(const struct context *context, struct world *world, struct noise noise)
{
    if (noise.reach <= 0)
        return;
    if (would_be_heard(&context->rules->noise, world, noise))
        world_noises(world)[world->noise_count++] = noise;
    world_tell(world,
               (struct event){EVENT_NOISE, noise.who, noise.at, (int32_t)noise.kind, noise.reach});
}
