#include "game/hide_and_seek.h"

#include "game/senses.h"
#include "game/thief.h"
#include "sense/sight.h"

void hide_and_seek_follow(const struct context *context, struct world *world, int32_t id)
{
    const struct thief *seeker = &world->thieves[id];
    struct enemy *cone = &world->enemies[id];

    cone->at = seeker->at;
    cone->facing = dir_notch(seeker->facing);
    cone->movement.stride_um = thief_moving(context->rules, seeker);
}

void hide_and_seek_enlist(const struct context *context, struct world *world, int32_t id,
                          int32_t tags)
{
    struct member *member = &world_members(world)[id];

    world->thieves[id] = thief_spawn(context, world->setup.difficulty);
    world->thieves[id].status = THIEF_SEEKING;
    world->thieves[id].pebbles = 0;
    member->tags = tags;
    member->shout_ms = 0;
    hide_and_seek_follow(context, world, id);
}

enum verdict hide_and_seek_obstacle(const struct context *context, struct world *world, int32_t id,
                                    enum dir dir)
{
    const struct grid *grid = &context->level->grid;
    struct point to = point_step(world->thieves[id].at, dir);
    int32_t hider = world_thief_at(world, to);

    if (world->thieves[id].status != THIEF_SEEKING)
        return grid_tile(grid, to) == TILE_WALL ? VERDICT_BLOCKED : VERDICT_DONE;
    if (hider < 0)
        return grid_walkable(grid, to) ? VERDICT_DONE : VERDICT_BLOCKED;
    world_bump(world, id, hider);
    return VERDICT_BUMPED;
}

static bool is_in_reach(const struct context *context, const struct world *world, int32_t seeker,
                        int32_t hider)
{
    return world->thieves[hider].status == THIEF_FREE &&
           point_within(world->thieves[seeker].at, world->thieves[hider].at,
                        context->rules->hide.tag_range);
}

enum verdict hide_and_seek_tag(const struct context *context, struct world *world, int32_t id)
{
    struct member *seeker = &world_members(world)[id];

    if (seeker->tags == 0 || seeker->reach_ms > 0)
        return VERDICT_POINTLESS;
    seeker->tags--;
    seeker->reach_ms = context->rules->warning_ms + TICK_MS;
    for (int32_t hider = 0; hider < world->thief_count; hider++)
        if (is_in_reach(context, world, id, hider) &&
            sight_line(world_terrain(context, world), world->thieves[id].at,
                       world->thieves[hider].at))
            seeker->warned |= thief_bit(hider);
    return VERDICT_DONE;
}

/* The nearest of those who were warned and are still in reach, or -1. */
static int32_t who_is_tagged(const struct context *context, const struct world *world, int32_t id)
{
    struct point hand = world->thieves[id].at;
    int32_t nearest = -1;

    for (int32_t hider = 0; hider < world->thief_count; hider++)
        if (world_member(world, id)->warned & thief_bit(hider) &&
            is_in_reach(context, world, id, hider) &&
            (nearest < 0 || point_distance_squared(hand, world->thieves[hider].at) <
                                point_distance_squared(hand, world->thieves[nearest].at)))
            nearest = hider;
    return nearest;
}

static void close_hand(const struct context *context, struct world *world, int32_t id)
{
    struct member *seeker = &world_members(world)[id];
    int32_t found = who_is_tagged(context, world, id);

    seeker->warned = 0;
    if (found < 0)
        return;
    seeker->tags++;
    seeker->feats++;
    seeker->points += context->rules->hide.find_points;
    world->captor = id;
    world->subject = found;
    world_tell(world, (struct event){EVENT_CAUGHT, id, world->thieves[id].at, 0, 0});
    hide_and_seek_enlist(context, world, found, context->rules->hide.tags_of_found);
}

/* Any tile within range but the hider's own. Some neighbour is always on the grid. */
static struct point hunch_near(const struct context *context, struct world *world, struct point at)
{
    int32_t range = context->rules->seeker.hunch_range;
    struct point chosen = at;
    int32_t choices = 0;

    for (struct point p = {0, at.y - range}; p.y <= at.y + range; p.y++)
        for (p.x = at.x - range; p.x <= at.x + range; p.x++)
            if (point_within(at, p, range) && !point_equal(p, at) &&
                grid_walkable(&context->level->grid, p) &&
                random_below(&world->random, ++choices) == 0)
                chosen = p;
    return chosen;
}

/* A marker stays put for as long as it is true, or a seeker could take the mean of many. */
static void keep_hunch(const struct context *context, struct world *world, int32_t id,
                       int32_t hider)
{
    struct regard *regard = &world_regards(world, id)[hider];
    struct point at = world->thieves[hider].at;

    if (regard->meter < context->rules->seeker.hunch_meter)
        regard->hunch = NOWHERE;
    else if (!point_exists(regard->hunch) ||
             !point_within(regard->hunch, at, context->rules->seeker.hunch_range))
        regard->hunch = hunch_near(context, world, at);
}

/* The hiders take turns, and the first has half the interval to settle. */
static void tick_hider(const struct context *context, struct world *world, int32_t id)
{
    const struct hide_rules *rules = &context->rules->hide;
    int32_t ticks = world->tick - context->level->headstart_seconds * TICKS_PER_SECOND;
    int32_t interval = rules->sneeze_every_ms / TICK_MS;

    world->subject = id;
    if ((ticks + id * interval / (2 * world->thief_count)) % interval == 0)
        world_make_noise(
            context, world,
            (struct noise){NOISE_SNEEZE, BY_PLAYER, world->thieves[id].at, rules->sneeze_reach});
    if (ticks % TICKS_PER_SECOND == 0)
        world_members(world)[id].points++;
}

/* Tells each noise to those in earshot. A seeker is deaf during the head start. */
static void carry_noises(struct context *context, struct world *world)
{
    for (int32_t i = 0; i < world->event_count; i++) {
        const struct event *noise = &world->events[i];
        if (noise->type != EVENT_NOISE)
            continue;
        noise_spread(&context->noise, world_terrain(context, world), &context->rules->sight,
                     noise->at, noise->amount);
        for (int32_t id = 0; id < world->thief_count; id++)
            if (noise_length(&context->noise, world->thieves[id].at) <=
                    (uint32_t)noise->amount * LENGTH_STRAIGHT &&
                !(world->thieves[id].status == THIEF_SEEKING &&
                  world_in_head_start(context, world)))
                world->unaware[i] &= (uint8_t)~thief_bit(id);
    }
    world->noise_count = 0;
}

static bool anyone_can_tag(const struct world *world)
{
    for (int32_t id = 0; id < world->thief_count; id++)
        if (world_member(world, id)->tags > 0 || world_member(world, id)->reach_ms > 0)
            return true;
    return false;
}

static void judge(const struct context *context, struct world *world)
{
    int32_t ticks_left = level_survive_ticks(context->level) - world->tick;

    if (world_count_thieves(world, THIEF_FREE) == 0) {
        world->status = STATUS_LOST;
        world->culprit = world->captor;
    } else if (ticks_left <= 0 || !anyone_can_tag(world)) {
        world->status = STATUS_WON;
        for (int32_t id = 0; id < world->thief_count; id++)
            if (world->thieves[id].status == THIEF_FREE)
                world_members(world)[id].points +=
                    context->rules->hide.lasting_points +
                    (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    }
}

static void seek(struct context *context, struct world *world)
{
    for (int32_t id = 0; id < world->thief_count; id++) {
        if (world->thieves[id].status == THIEF_FREE)
            tick_hider(context, world, id);
        else if (timer_expires(&world_members(world)[id].reach_ms))
            close_hand(context, world, id);
    }
    senses_move_meters(context, world);
    for (int32_t id = 0; id < world->thief_count; id++)
        for (int32_t hider = 0; hider < world->thief_count; hider++)
            keep_hunch(context, world, id, hider);
    senses_forget_bumps(world);
}

void hide_and_seek_tick(struct context *context, struct world *world)
{
    for (int32_t id = 0; id < world->thief_count; id++)
        if (world->thieves[id].status == THIEF_SEEKING)
            hide_and_seek_follow(context, world, id);
    if (!world_in_head_start(context, world))
        seek(context, world);
    carry_noises(context, world);
    judge(context, world);
}
