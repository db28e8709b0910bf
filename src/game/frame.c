#include "game/frame.h"

#include <string.h>

#include "base/alloc.h"
#include "game/thief.h"
#include "sense/sight.h"

static size_t size_for(int32_t enemies, int32_t fixtures)
{
    return sizeof(struct frame) + (size_t)enemies * sizeof(struct frame_enemy) + (size_t)fixtures;
}

struct frame *frame_new(const struct level *level)
{
    struct frame *frame = alloc_zeroed(1, size_for(level->enemy_count, level->grid.fixture_count));

    frame->enemy_count = level->enemy_count;
    frame->fixture_count = level->grid.fixture_count;
    return frame;
}

void frame_copy(struct frame *to, const struct frame *from)
{
    memcpy(to, from, size_for(from->enemy_count, from->fixture_count));
}

/* `part` of `whole` on a scale from 0 to `full`, where anything at all counts as 1. */
static int32_t gauge(int32_t part, int32_t whole, int32_t full)
{
    return int_clamp((int32_t)(((int64_t)part * full + whole - 1) / whole), 0, full);
}

static struct frame_player capture_player(const struct context *context, const struct world *world,
                                          const struct thief *thief)
{
    const struct rules *rules = context->rules;

    return (struct frame_player){
        .at = thief->at,
        .facing = thief->facing,
        .blend = thief_blend(context, thief),
        .moving = thief_moving(rules, thief),
        .running = thief->running && thief_moving(rules, thief),
        .flashlight = thief->flashlight,
        .lit = sight_lit(world_terrain(context, world), &rules->sight, thief->at),
        .health = thief->health,
        .loot = thief->loot,
        .pebbles = thief->pebbles,
        .has_key = thief->has_key,
        .battery = gauge(thief->battery_ms, rules->player.battery_ms, GAUGE_FULL),
        .breath = gauge(thief->breath_us, 1000 * rules->player.breath_ms, GAUGE_FULL),
        .painting = thief->painting_ms ? gauge(rules->player.paint_ms - thief->painting_ms + 1,
                                               rules->player.paint_ms, 10)
                                       : 0,
        .looting = gauge(thief->looting_ms, rules->player.loot_ms, 10),
    };
}

/* Whatever could have the player in view is seen, in the dark too. A watcher is heard while it
 * walks nearby. A Ghost is felt from further off, and from anywhere when it rages. */
static enum presence presence_of(const struct context *context, const struct world *world,
                                 const struct thief *thief, int32_t id)
{
    const struct rules *rules = context->rules;
    const struct enemy *enemy = &world->enemies[id];

    if (enemy->in_view || (point_within(enemy->at, thief->at, rules->sight.lit_range) &&
                           sight_line(world_terrain(context, world), thief->at, enemy->at)))
        return PRESENCE_SEEN;

    bool heard = false;
    if (context->level->enemies[id].kind == ENEMY_GHOST)
        heard = enemy->state == STATE_HIGH_AGGRESSION ||
                point_within(enemy->at, thief->at, rules->ghost.dread_range);
    else if (enemy->movement.stride_um > 0 || state_is_hunting(enemy->state))
        heard = point_within(enemy->at, thief->at,
                             rules->player.hearing * (state_is_hunting(enemy->state) ? 2 : 1));
    return heard ? PRESENCE_HEARD : PRESENCE_HIDDEN;
}

static struct frame_enemy capture_enemy(const struct context *context, const struct world *world,
                                        const struct thief *thief, int32_t id)
{
    const struct enemy *enemy = &world->enemies[id];

    return (struct frame_enemy){
        .at = enemy->at,
        .facing = enemy->facing,
        .state = enemy->state,
        .meter = enemy->meter,
        .in_view = enemy->in_view,
        .presence = presence_of(context, world, thief, id),
        .target = point_equal(enemy->intent.goal, enemy->at) ? NOWHERE : enemy->intent.goal,
        .belief = enemy->belief,
        .striking = enemy->strike_ms > 0,
        .armed = enemy->armed,
        .ammo = enemy->ammo,
    };
}

void frame_capture(struct frame *frame, const struct context *context, const struct world *world,
                   int32_t viewer)
{
    const struct thief *thief = &world->thieves[viewer];

    frame->tick = world->tick;
    frame->status = world->status;
    frame->culprit = world->culprit;
    frame->spotted = world->spotted;
    frame->player = capture_player(context, world, thief);
    frame->event_count = world->event_count;
    memcpy(frame->events, world->events, (size_t)world->event_count * sizeof *frame->events);
    for (int32_t id = 0; id < world->enemy_count; id++)
        frame->enemies[id] = capture_enemy(context, world, thief, id);
    memcpy(frame_fixtures(frame), world_terrain(context, world).states,
           (size_t)world->fixture_count);
}

fixed frame_tension(const struct frame *frame)
{
    fixed highest = 0;

    for (int32_t id = 0; id < frame->enemy_count; id++)
        highest = int_max(highest, frame->enemies[id].meter);
    return highest;
}

bool frame_alarmed(const struct level *level, const struct frame *frame)
{
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].meter >= FIXED_ONE && enemy_kind_watches(level->enemies[id].kind))
            return true;
    return false;
}

int32_t frame_head_start(const struct level *level, const struct frame *frame)
{
    return int_max(level->headstart_seconds * TICKS_PER_SECOND - frame->tick, 0);
}
