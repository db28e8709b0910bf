/* Takes a frame from the world. */
#include <string.h>

#include "game/frame.h"
#include "game/frame_party.h"
#include "game/thief.h"
#include "sense/sight.h"

/* `part` of `whole` on a scale from 0 to `full`, where anything at all counts as 1. */
static int32_t gauge(int32_t part, int32_t whole, int32_t full)
{
    return int_clamp((int32_t)(((int64_t)part * full + whole - 1) / whole), 0, full);
}

/* The progress of a task with `left_ms` to go, in tenths from 1; or 0 if it is not under way. */
static int32_t tenths_done(int32_t left_ms, int32_t whole_ms)
{
    return left_ms ? gauge(whole_ms - left_ms + 1, whole_ms, 10) : 0;
}

static struct frame_player capture_player(const struct context *context, const struct world *world,
                                          const struct thief *thief)
{
    const struct rules *rules = context->rules;
    struct reach reach = thief_reach(context, world, thief);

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
        .prizes = thief->prizes,
        .purse = thief->purse,
        .keys = thief->keys,
        .hidden = thief->hidden,
        .keyhole = thief_keyhole(context, world, thief),
        .pocket = reach.pocket,
        .can_forge = reach.can_forge,
        .battery = gauge(thief->battery_ms,
                         int_max(thief->full_battery_ms, rules->player.battery_ms), GAUGE_FULL),
        .breath = gauge(thief->breath_us, 1000 * rules->player.breath_ms, GAUGE_FULL),
        .painting = tenths_done(thief->painting_ms, rules->player.paint_ms),
        .forging = tenths_done(thief->forging_ms, rules->moves.forge_ms),
        .looting = gauge(thief->looting_ms, rules->player.loot_ms, 10),
    };
}

/* Whatever could have the player in view is seen, in the dark too. A watcher is heard while it
 * walks nearby. A Ghost is felt from further off, and from anywhere when it rages. */
static enum presence presence_of(const struct context *context, const struct world *world,
                                 const struct frame_player *thief, int32_t thief_id, int32_t id)
{
    const struct rules *rules = context->rules;
    const struct enemy *enemy = &world->enemies[id];
    struct terrain terrain = world_terrain(context, world);

    if (world_regard(world, id, thief_id).in_view ||
        (point_within(enemy->at, thief->at, rules->sight.lit_range) &&
         sight_line(terrain, thief->at, enemy->at)) ||
        (point_exists(thief->keyhole) &&
         sight_through_keyhole(terrain, &rules->sight, thief->at, thief->keyhole, enemy->at)))
        return PRESENCE_SEEN;

    bool heard = false;
    if (context->level->enemies[id].kind == ENEMY_GHOST)
        heard = enemy->state == STATE_HIGH_AGGRESSION ||
                point_within(enemy->at, thief->at, rules->ghost.dread_range);
    else if (world->setup.gear.knows_rounds && state_is_calm(enemy->state))
        heard = true;
    else if (enemy->movement.stride_um > 0 || state_is_hunting(enemy->state))
        heard = point_within(enemy->at, thief->at,
                             rules->player.hearing * (state_is_hunting(enemy->state) ? 2 : 1));
    return heard ? PRESENCE_HEARD : PRESENCE_HIDDEN;
}

static enum presence shared_presence(const struct context *context, const struct world *world,
                                     const struct frame *frame, int32_t id)
{
    enum presence best = presence_of(context, world, &frame->player, frame->viewer, id);

    for (int32_t thief = 0; thief < frame->party.count && best != PRESENCE_SEEN; thief++) {
        enum presence theirs =
            frame->party.mode == MODE_CREW && frame->thieves[thief].status != THIEF_OUT
                ? presence_of(context, world, &frame->thieves[thief].body, thief, id)
                : PRESENCE_HIDDEN;
        best = theirs > best ? theirs : best;
    }
    return best;
}

static struct frame_enemy capture_enemy(const struct context *context, const struct world *world,
                                        const struct frame *frame, int32_t id)
{
    const struct enemy *enemy = &world->enemies[id];
    struct regard regard = world_regard(world, id, frame->viewer);

    return (struct frame_enemy){
        .at = enemy->at,
        .facing = enemy->facing,
        .state = enemy->state,
        .meter = regard.meter,
        .quarry = enemy->quarry,
        .in_view = regard.in_view,
        .presence = shared_presence(context, world, frame, id),
        .target = point_equal(enemy->intent.goal, enemy->at) ? NOWHERE : enemy->intent.goal,
        .belief = enemy->belief,
        .striking = enemy->strike_ms > 0,
        .armed = enemy->armed,
        .ammo = enemy->ammo,
        .robbed = enemy->robbed,
        .errand = enemy->errand.kind,
        .opening = enemy->errand.opening_ms > 0 ? enemy->errand.stop : NOWHERE,
    };
}

static void capture_events(struct frame *frame, const struct world *world)
{
    frame->event_count = 0;
    for (int32_t i = 0; i < world->event_count; i++)
        if (!(world->unaware[i] & thief_bit(frame->viewer)))
            frame->events[frame->event_count++] = world->events[i];
}

static void capture_thieves(struct frame *frame, const struct context *context,
                            const struct world *world)
{
    for (int32_t id = 0; id < world->party.count; id++)
        frame->thieves[id].body = capture_player(context, world, &world->thieves[id]);
    if (world_has_party(world))
        frame_party_capture(frame, context, world);
    else
        frame->player = capture_player(context, world, &world->thieves[frame->viewer]);
}

void frame_capture(struct frame *frame, const struct context *context, const struct world *world,
                   int32_t viewer)
{
    frame->party = world->party;
    frame->viewer = viewer;
    frame->tick = world->tick;
    frame->status = world->status;
    frame->culprit = world->culprit;
    frame->spotted = world->spotted;
    frame->peak = world->peak / HUNDREDTHS(1);
    frame->alarm = world->house.alarm;
    frame->evidence = world->house.evidence;
    frame->search =
        world->house.alarm == ALARM_ALERT ? world->house.search.could_be : (struct tile_set){0};
    capture_thieves(frame, context, world);
    capture_events(frame, world);
    for (int32_t id = 0; id < world->enemy_count; id++) {
        frame->enemies[id] = capture_enemy(context, world, frame, id);
        if (world->party.mode == MODE_HIDE)
            frame_party_shape_seeker(frame, context, world, id);
    }
    memcpy(frame_fixtures(frame), world_terrain(context, world).states,
           (size_t)world->fixture_count);
}
