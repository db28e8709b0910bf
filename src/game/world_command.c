/* What each command does, at once and between ticks. */
#include "game/target.h"
#include "game/thief.h"
#include "game/world.h"

static void tell(struct world *world, enum event_type type, struct point at, int32_t detail,
                 int32_t amount)
{
    world_tell(world, (struct event){type, BY_PLAYER, at, detail, amount});
}

static int32_t stride_us(int32_t tile_ms, enum dir dir)
{
    return (int32_t)((int64_t)1000 * tile_ms *
                     (dir_is_diagonal(dir) ? LENGTH_DIAGONAL : LENGTH_STRAIGHT) / LENGTH_STRAIGHT);
}

static void open_door(const struct context *context, struct world *world, struct point door)
{
    bool was_locked = terrain_has(world_terrain(context, world), door, FIXTURE_LOCK);

    world_fixtures(world)[grid_fixture(&context->level->grid, door)] = FIXTURE_CHANGED;
    tell(world, EVENT_DOOR, door, was_locked, 1);
}

static void wear_paint(const struct thief_rules *rules, struct world *world, struct thief *thief,
                       enum surface underfoot)
{
    thief->painting_ms = 0;
    if (underfoot == SURFACE_WATER && thief->paint > rules->worn_paint) {
        thief->paint = rules->worn_paint;
        tell(world, EVENT_WASHED, thief->at, 0, 0);
    }
    thief->paint = int_max(thief->paint - (thief->running ? rules->run_wear : rules->walk_wear),
                           rules->worn_paint);
}

static void take_step(const struct context *context, struct world *world, struct thief *thief,
                      struct command command)
{
    const struct rules *rules = context->rules;
    int32_t run_us = stride_us(rules->player.run_ms, command.dir);

    thief->running = command.verb == VERB_RUN && thief->breath_us >= run_us;
    thief->breath_us -= thief->running ? run_us : 0;
    thief->stride_us += thief->running ? run_us : stride_us(rules->player.walk_ms, command.dir);
    thief->at = point_step(thief->at, command.dir);
    thief->facing = command.dir;
    thief->has_stepped = true;
    thief->still_ms = thief->looting_ms = 0;
    thief_shift_loiter(thief, command.dir);

    enum surface underfoot = grid_surface(&context->level->grid, thief->at);
    wear_paint(&rules->player, world, thief, underfoot);
    if (thief->running)
        world_make_noise(
            world, (struct noise){NOISE_RUN, BY_PLAYER, thief->at, rules->noise.run[underfoot]});
    else
        world_make_noise(
            world, (struct noise){NOISE_STEP, BY_PLAYER, thief->at, rules->noise.walk[underfoot]});
    thief_pick_up(context, world, thief);
}

static enum verdict step(const struct context *context, struct world *world, struct thief *thief,
                         struct command command)
{
    struct terrain terrain = world_terrain(context, world);
    struct point to = point_step(thief->at, command.dir);

    if (!thief_can_step(thief))
        return VERDICT_BUSY;
    if (!grid_allows_step(terrain.grid, thief->at, command.dir))
        return VERDICT_BLOCKED;
    if (!thief->has_key && !terrain_allows_step(terrain, thief->at, command.dir))
        return VERDICT_LOCKED;

    int32_t watcher = world_watcher_at(context, world, to, -1);
    if (watcher >= 0 && world_in_head_start(context, world))
        return VERDICT_BLOCKED;
    if (watcher >= 0) {
        world->enemies[watcher].bumped = true;
        return VERDICT_BUMPED;
    }
    if (terrain_shut_door(terrain, to))
        open_door(context, world, to);
    take_step(context, world, thief, command);
    return VERDICT_DONE;
}

static enum verdict switch_light(const struct thief_rules *rules, struct thief *thief, bool on)
{
    if (thief->flashlight == on)
        return VERDICT_POINTLESS;
    if (on && thief->battery_ms <= rules->switch_on_ms)
        return VERDICT_NO_BATTERY;
    thief->battery_ms -= on ? rules->switch_on_ms : 0;
    thief->flashlight = on;
    return VERDICT_DONE;
}

static enum verdict paint(const struct context *context, struct thief *thief)
{
    enum surface underfoot = grid_surface(&context->level->grid, thief->at);

    if (underfoot == SURFACE_WATER)
        return VERDICT_IN_WATER;
    if (thief->painting_ms > 0)
        return VERDICT_POINTLESS;
    thief->paint = thief->paint_from = thief_paint_here(context, thief);
    thief->paint_surface = underfoot;
    thief->painting_ms = context->rules->player.paint_ms;
    return VERDICT_DONE;
}

static enum verdict throw_pebble(const struct context *context, struct world *world,
                                 struct thief *thief)
{
    if (thief->pebbles == 0)
        return VERDICT_NO_PEBBLE;
    thief->pebbles--;
    struct point landing = target_of_throw(world_terrain(context, world), thief->at, thief->facing,
                                           context->rules->player.throw_range);
    world_make_noise(
        world, (struct noise){NOISE_PEBBLE, BY_PLAYER, landing, context->rules->noise.pebble});
    return VERDICT_DONE;
}

static enum verdict use(const struct context *context, struct world *world,
                        const struct thief *thief)
{
    struct terrain terrain = world_terrain(context, world);
    int32_t id = target_of_use(terrain, thief->at, thief->facing);

    if (id < 0)
        return VERDICT_POINTLESS;

    const struct fixture *fixture = &terrain.grid->fixtures[id];
    uint8_t *state = &world_fixtures(world)[id];
    if (fixture->kind == FIXTURE_LAMP) {
        *state = FIXTURE_CHANGED;
        tell(world, EVENT_LAMP, fixture->at, 0, 0);
    } else if (*state != FIXTURE_CHANGED) {
        if (terrain_has(terrain, fixture->at, FIXTURE_LOCK) && !thief->has_key)
            return VERDICT_LOCKED;
        open_door(context, world, fixture->at);
    } else if (world_watcher_at(context, world, fixture->at, -1) >= 0) {
        return VERDICT_BLOCKED;
    } else {
        *state = fixture->kind == FIXTURE_LOCK ? FIXTURE_UNLOCKED : FIXTURE_AS_DRAWN;
        tell(world, EVENT_DOOR, fixture->at, 0, 0);
    }
    return VERDICT_DONE;
}

enum verdict world_command(const struct context *context, struct world *world, int32_t id,
                           struct command command)
{
    struct thief *thief = &world->thieves[id];

    if (world->status != STATUS_PLAYING)
        return VERDICT_POINTLESS;
    switch (command.verb) {
    case VERB_MOVE:
    case VERB_RUN:
        return step(context, world, thief, command);
    case VERB_FACE:
        thief->facing = command.dir;
        return VERDICT_DONE;
    case VERB_LIGHT_ON:
    case VERB_LIGHT_OFF:
        return switch_light(&context->rules->player, thief, command.verb == VERB_LIGHT_ON);
    case VERB_PAINT:
        return paint(context, thief);
    case VERB_THROW:
        return throw_pebble(context, world, thief);
    case VERB_USE:
        return use(context, world, thief);
    case VERB_COUNT:
        break;
    }
    return VERDICT_POINTLESS;
}
