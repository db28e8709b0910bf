/* What each command does, at once and between ticks. */
#include "game/clues.h"
#include "game/crew.h"
#include "game/hide_and_seek.h"
#include "game/pockets.h"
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

static void make_noise(const struct context *context, struct world *world, enum noise_kind kind,
                       struct point at, int32_t reach)
{
    world_make_noise(context, world, (struct noise){kind, BY_PLAYER, at, reach});
}

static void open_door(const struct context *context, struct world *world, struct thief *thief,
                      struct point door)
{
    bool was_locked = terrain_has(world_terrain(context, world), door, FIXTURE_LOCK);

    clues_open_door(context, world, thief, door);
    world_fixtures(world)[grid_fixture(&context->level->grid, door)] = FIXTURE_CHANGED;
    tell(world, EVENT_DOOR, door, was_locked, 1);
}

static void wear_paint(const struct thief_rules *rules, struct world *world, struct thief *thief,
                       enum surface underfoot)
{
    bool matched = underfoot == thief->paint_surface && !thief->running;
    int32_t usual_wear = thief->running ? rules->run_wear : rules->walk_wear;
    int32_t least = matched ? rules->matched_paint : rules->worn_paint;

    if (underfoot == SURFACE_WATER && thief->paint > rules->worn_paint) {
        thief->paint = rules->worn_paint;
        tell(world, EVENT_WASHED, thief->at, 0, 0);
    }
    if (thief->paint > least)
        thief->paint = int_max(thief->paint - (matched ? rules->matched_wear : usual_wear), least);
}

static bool is_watched(const struct context *context, const struct world *world,
                       const struct thief *thief)
{
    for (int32_t id = 0; id < world->enemy_count; id++)
        if (world_regard(world, id, world_thief_id(world, thief)).in_view &&
            enemy_kind_watches(context->level->enemies[id].kind))
            return true;
    return false;
}

static void hide_if_able(const struct context *context, struct world *world, struct thief *thief)
{
    thief->hidden = false;
    if (!grid_has(&context->level->grid, thief->at, FIXTURE_HIDING_PLACE))
        return;
    thief->hidden = !is_watched(context, world, thief);
    tell(world, EVENT_HIDE, thief->at, 0, thief->hidden);
}

static void move_feet(const struct context *context, struct thief *thief, struct command command)
{
    const struct rules *rules = context->rules;
    int32_t run_us = stride_us(rules->player.run_ms, command.dir);

    thief->at = point_step(thief->at, command.dir);
    thief->facing = command.dir;

    bool crawls = thief_is_crawling(context, thief);
    int32_t walk_ms = rules->player.walk_ms * (crawls ? rules->moves.crawl_factor : 1);
    thief->running = command.verb == VERB_RUN && thief->breath_us >= run_us && !crawls;
    thief->breath_us -= thief->running ? run_us : 0;
    thief->stride_us += thief->running ? run_us : stride_us(walk_ms, command.dir);
    thief->has_stepped = true;
    thief->still_ms = thief->looting_ms = thief->painting_ms = thief->forging_ms = 0;
    thief_shift_loiter(thief, command.dir);
}

static void take_step(const struct context *context, struct world *world, struct thief *thief,
                      struct command command)
{
    const struct rules *rules = context->rules;

    move_feet(context, thief, command);

    enum surface underfoot = grid_surface(&context->level->grid, thief->at);
    int32_t reach = (thief->running ? rules->noise.run : rules->noise.walk)[underfoot];
    if (thief->status == THIEF_FREE)
        wear_paint(&rules->player, world, thief, underfoot);
    make_noise(context, world, thief->running ? NOISE_RUN : NOISE_STEP, thief->at,
               world->setup.gear.soft_shoes ? reach / 2 : reach);
    if (thief->status == THIEF_SEEKING)
        return;
    thief_pick_up(context, world, thief);
    hide_if_able(context, world, thief);
    clues_step(context, world, thief);
}

/* VERDICT_DONE if nobody is in the way. */
static enum verdict meet_body(const struct context *context, struct world *world,
                              const struct thief *thief, enum dir dir)
{
    int32_t id = world_thief_id(world, thief);
    int32_t watcher = thief->status == THIEF_FREE
                          ? world_watcher_at(context, world, point_step(thief->at, dir), -1)
                          : -1;

    /* A seeker who is counting blocks nobody, though all set out from beside them. */
    if (world->party.mode == MODE_HIDE && (watcher < 0 || world_in_head_start(context, world)))
        return hide_and_seek_obstacle(context, world, id, dir);
    if (watcher < 0)
        return VERDICT_DONE;
    if (world_in_head_start(context, world))
        return VERDICT_BLOCKED;
    world_bump(world, watcher, id);
    return VERDICT_BUMPED;
}

static enum verdict step(const struct context *context, struct world *world, struct thief *thief,
                         struct command command)
{
    struct terrain terrain = world_terrain(context, world);
    struct point to = point_step(thief->at, command.dir);

    if (!thief_can_step(thief))
        return VERDICT_BUSY;
    if (!grid_allows_thief(terrain.grid, thief->at, command.dir))
        return VERDICT_BLOCKED;
    if (terrain_locked_against(terrain, thief->keys, thief->at, command.dir))
        return VERDICT_LOCKED;

    enum verdict met = meet_body(context, world, thief, command.dir);
    if (met != VERDICT_DONE)
        return met;
    if (terrain_shut_door(terrain, to))
        open_door(context, world, thief, to);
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

    if (context->level->kit.no_paint)
        return VERDICT_NO_PAINT;
    if (underfoot == SURFACE_WATER)
        return VERDICT_IN_WATER;
    if (thief->painting_ms > 0)
        return VERDICT_POINTLESS;
    thief->paint = thief->paint_from = thief_paint_here(context, thief);
    thief->paint_surface = underfoot;
    thief->forging_ms = 0;
    thief->painting_ms = context->rules->player.paint_ms;
    return VERDICT_DONE;
}

static enum verdict throw_pebble(const struct context *context, struct world *world,
                                 struct thief *thief)
{
    if (thief->pebbles == 0)
        return VERDICT_NO_PEBBLE;
    if (thief_is_crawling(context, thief))
        return VERDICT_CRAWLING;
    thief->pebbles--;
    struct point landing = target_of_throw(world_terrain(context, world), thief->at, thief->facing,
                                           context->rules->player.throw_range);
    make_noise(context, world, NOISE_PEBBLE, landing, context->rules->noise.pebble);
    return VERDICT_DONE;
}

static enum verdict knock(const struct context *context, struct world *world,
                          const struct thief *thief)
{
    if (!context->rules->moves.knocks)
        return VERDICT_POINTLESS;
    make_noise(context, world, NOISE_KNOCK, thief->at, context->rules->noise.knock);
    return VERDICT_DONE;
}

static enum verdict forge(const struct context *context, struct thief *thief)
{
    if (thief->forging_ms > 0)
        return VERDICT_POINTLESS;
    thief->painting_ms = 0;
    thief->forging_ms = context->rules->moves.forge_ms;
    return VERDICT_DONE;
}

static void douse(const struct context *context, struct world *world, int32_t id)
{
    world_fixtures(world)[id] = FIXTURE_CHANGED;
    world_clues(world)[id] = CLUE_FRESH;
    tell(world, EVENT_LAMP, context->level->grid.fixtures[id].at, 0, 0);
}

static enum verdict shut_door(const struct context *context, struct world *world, int32_t id)
{
    const struct fixture *door = &context->level->grid.fixtures[id];

    if (world_watcher_at(context, world, door->at, -1) >= 0 || world_body_at(world, door->at))
        return VERDICT_BLOCKED;
    world_fixtures(world)[id] = door->kind == FIXTURE_LOCK ? FIXTURE_UNLOCKED : FIXTURE_AS_DRAWN;
    tell(world, EVENT_DOOR, door->at, 0, 0);
    return VERDICT_DONE;
}

static enum verdict use(const struct context *context, struct world *world, struct thief *thief)
{
    struct use use = target_use(world_terrain(context, world), thief_reach(context, world, thief));

    switch (use.kind) {
    case USE_PICK_POCKET:
        pocket_pick(context, world, thief, use.id);
        return VERDICT_DONE;
    case USE_FORGE:
        return forge(context, thief);
    case USE_DOUSE:
        douse(context, world, use.id);
        return VERDICT_DONE;
    case USE_SHUT:
        return shut_door(context, world, use.id);
    case USE_OPEN:
    case USE_UNLOCK:
        open_door(context, world, thief, context->level->grid.fixtures[use.id].at);
        return VERDICT_DONE;
    case USE_LOCKED:
        return VERDICT_LOCKED;
    case USE_NOTHING:
    case USE_KIND_COUNT:
        break;
    }
    return VERDICT_POINTLESS;
}

static enum verdict call_out(const struct context *context, struct world *world,
                             const struct thief *thief, enum verb verb)
{
    if (!world_has_party(world))
        return VERDICT_POINTLESS;

    struct member *member = &world_members(world)[world_thief_id(world, thief)];
    member->shout = (enum shout)(SHOUT_HERE + (verb - VERB_CALL_HERE));
    member->shouted_at = thief->at;
    member->shout_ms = context->rules->crew.shout_ms;
    return VERDICT_DONE;
}

/* A captive can still knock, to draw the hunters. A seeker waits out the head start. */
static bool is_able(const struct context *context, const struct world *world,
                    enum thief_status status, enum verb verb)
{
    if (status == THIEF_FREE || verb >= VERB_CALL_HERE)
        return true;
    if (status == THIEF_SEEKING)
        return verb == VERB_FACE ||
               ((verb_is_step(verb) || verb == VERB_USE) && !world_in_head_start(context, world));
    return status == THIEF_CAUGHT && verb == VERB_KNOCK;
}

static enum verdict act(const struct context *context, struct world *world, struct thief *thief,
                        struct command command)
{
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
        return thief->status == THIEF_SEEKING
                   ? hide_and_seek_tag(context, world, world_thief_id(world, thief))
                   : use(context, world, thief);
    case VERB_KNOCK:
        return knock(context, world, thief);
    case VERB_CALL_HERE:
    case VERB_CALL_WAIT:
    case VERB_CALL_GO:
    case VERB_CALL_HELP:
        return call_out(context, world, thief, command.verb);
    case VERB_COUNT:
        break;
    }
    return VERDICT_POINTLESS;
}

enum verdict world_command(const struct context *context, struct world *world, int32_t id,
                           struct command command)
{
    if (world->status != STATUS_PLAYING || id >= world->thief_count ||
        !is_able(context, world, world->thieves[id].status, command.verb))
        return VERDICT_POINTLESS;
    world->subject = id;

    enum verdict verdict = act(context, world, &world->thieves[id], command);
    if (world->party.mode == MODE_CREW)
        crew_share_keys(world);
    else if (world->thieves[id].status == THIEF_SEEKING)
        hide_and_seek_follow(context, world, id);
    return verdict;
}
