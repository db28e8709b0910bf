#include "game/world.h"

#include <string.h>

#include "base/alloc.h"

const char *const status_names[STATUS_COUNT + 1] = {"playing", "won", "lost", NULL};

size_t world_size_for(int32_t enemies, int32_t fixtures)
{
    return sizeof(struct world) + (size_t)enemies * sizeof(struct enemy) + (size_t)fixtures;
}

size_t world_size(const struct world *world)
{
    return world_size_for(world->enemy_count, world->fixture_count);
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

static bool is_chatter(const struct event *event)
{
    return event->type == EVENT_SPEECH || (event->type == EVENT_DOOR && event->who != BY_PLAYER);
}

void world_tell(struct world *world, struct event event)
{
    if (world->event_count < MOST_EVENTS) {
        world->events[world->event_count++] = event;
        return;
    }
    for (int32_t i = world->stale_events; i < MOST_EVENTS && !is_chatter(&event); i++) {
        if (is_chatter(&world->events[i])) {
            world->events[i] = event;
            return;
        }
    }
}

void world_make_noise(struct world *world, struct noise noise)
{
    if (noise.reach <= 0)
        return;
    if (world->noise_count < MOST_NOISES)
        world->noises[world->noise_count++] = noise;
    world_tell(world,
               (struct event){EVENT_NOISE, noise.who, noise.at, (int32_t)noise.kind, noise.reach});
}
