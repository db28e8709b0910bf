#include "game/senses.h"

#include "ai/ghost.h"
#include "ai/suspicion.h"
#include "base/alloc.h"
#include "game/clues.h"
#include "game/hearing.h"
#include "game/quarry.h"
#include "game/thief.h"
#include "sense/sight.h"
#include "sense/sight_field.h"

/* Lamps and evidence are looked for, and the beam is traced, once in this many ticks. */
enum { GLANCE_TICKS = 4 };

static void look_for(const struct context *context, struct world *world, int32_t thief_id)
{
    const struct rules *rules = context->rules;
    const struct thief *thief = &world->thieves[thief_id];
    struct terrain terrain = world_terrain(context, world);
    int32_t range = sight_range(terrain.grid, &rules->sight, thief->at,
                                thief->flashlight || sight_lit(terrain, &rules->sight, thief->at));
    bool concealed = thief_is_concealed(context, thief);

    for (int32_t id = 0; id < world->enemy_count; id++) {
        struct enemy *enemy = &world->enemies[id];
        bool *in_view =
            world_has_party(world) ? &world_regards(world, id)[thief_id].in_view : &enemy->in_view;
        if (thief->status != THIEF_FREE || !world_has_enemy(world, id))
            *in_view = false;
        else if (context->level->enemies[id].kind == ENEMY_GHOST)
            *in_view = (concealed ? grid_adjacent(terrain.grid, enemy->at, thief->at)
                                  : point_within(enemy->at, thief->at, rules->ghost.sense_range)) &&
                       sight_line(terrain, enemy->at, thief->at);
        else
            *in_view = !concealed && sight_in_view(terrain, &rules->sight, enemy->at, enemy->facing,
                                                   thief->at, range);
    }
}

void senses_look(const struct context *context, struct world *world)
{
    for (int32_t id = 0; id < world->thief_count; id++)
        look_for(context, world, id);
}

/* A watcher's meter for a thief, one tick on. */
static fixed next_meter(const struct context *context, struct world *world, int32_t id,
                        int32_t thief_id)
{
    const struct suspicion_rules *rules = &context->rules->suspicion;
    const struct thief *thief = &world->thieves[thief_id];
    struct regard regard = world_regard(world, id, thief_id);

    if (thief->status != THIEF_FREE)
        return 0;
    if (regard.bumped) {
        world->subject = thief_id;
        /* One that sees the player with its meter at the top would have kept it there anyway. */
        if (regard.meter < rules->ceiling || !regard.in_view)
            world_tell(world, (struct event){EVENT_BUMP, id, thief->at, 0, 0});
        return rules->ceiling;
    }
    if (!regard.in_view)
        return suspicion_fall(rules, regard.meter);

    struct exposure exposure = {thief_blend(context, thief), thief_moving(context->rules, thief),
                                point_distance_squared(world->enemies[id].at, thief->at)};
    return suspicion_rise(
        rules, regard.meter,
        suspicion_rate(rules, world->setup.difficulty, context->level->enemies[id].kind, exposure));
}

static void move_meter(const struct context *context, struct world *world, int32_t id,
                       int32_t thief)
{
    fixed *meter =
        world_has_party(world) ? &world_regards(world, id)[thief].meter : &world->enemies[id].meter;

    *meter = next_meter(context, world, id, thief);
    world->spotted |= *meter >= FIXED_ONE;
    world->peak = int_max(world->peak, *meter);
}

void senses_move_meters(const struct context *context, struct world *world)
{
    for (int32_t thief = 0; thief < world->thief_count; thief++) {
        /* No hiding place hides one whom a watcher has run into. */
        for (int32_t id = 0; id < world->enemy_count && world->thieves[thief].hidden; id++)
            world->thieves[thief].hidden = !world_regard(world, id, thief).bumped;
        look_for(context, world, thief);
        for (int32_t id = 0; id < world->enemy_count; id++)
            if (enemy_kind_watches(context->level->enemies[id].kind))
                move_meter(context, world, id, thief);
    }
}

void senses_forget_bumps(struct world *world)
{
    for (int32_t id = 0; id < world->enemy_count; id++) {
        world->enemies[id].bumped = false;
        for (int32_t thief = 0; thief < world->party.count; thief++)
            world_regards(world, id)[thief].bumped = false;
    }
}

/* A Guard standing in the beam notices it whichever way it faces, but learns only its direction. */
static struct point toward_light(const struct grid *grid, struct point from, struct point hand)
{
    static const int32_t turns[] = {0, -1, 1};

    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        enum dir dir = dir_turn(dir_toward(from, hand), turns[i]);
        if (grid_allows_step(grid, from, dir))
            return point_step(from, dir);
    }
    return from;
}

/* The tile of the beam nearest the hand that a Guard has in view. */
static struct point noticed_beam(const struct context *context, const struct world *world,
                                 const struct enemy *guard, const struct thief *thief)
{
    const struct sight_rules *rules = &context->rules->sight;
    struct terrain terrain = world_terrain(context, world);
    struct point nearest = NOWHERE;

    if (sight_in_beam(terrain, rules, thief->at, thief->facing, guard->at))
        return toward_light(terrain.grid, guard->at, thief->at);
    if (world->tick % GLANCE_TICKS ||
        !point_within(guard->at, thief->at, rules->lit_range + rules->beam_range))
        return NOWHERE;
    for (struct point p = {0, thief->at.y - rules->beam_range};
         p.y <= thief->at.y + rules->beam_range; p.y++) {
        for (p.x = thief->at.x - rules->beam_range; p.x <= thief->at.x + rules->beam_range; p.x++) {
            bool nearer = !point_exists(nearest) || point_distance_squared(p, thief->at) <
                                                        point_distance_squared(nearest, thief->at);
            if (nearer && grid_walkable(terrain.grid, p) &&
                cone_contains(thief->at, dir_notch(thief->facing), rules->beam_percent, p) &&
                sight_in_view(terrain, rules, guard->at, guard->facing, p, rules->lit_range) &&
                sight_in_beam(terrain, rules, thief->at, thief->facing, p))
                nearest = p;
        }
    }
    return nearest;
}

static bool is_being_relit(const struct world *world, struct point lamp)
{
    for (int32_t id = 0; id < world->enemy_count; id++)
        if (point_equal(world->enemies[id].lamp, lamp))
            return true;
    return false;
}

static bool can_see_lamp(const struct context *context, struct terrain terrain,
                         const struct enemy *watcher, struct point lamp)
{
    const struct rules *rules = context->rules;

    if (!point_within(lamp, watcher->at, rules->watcher.relight_range))
        return false;
    return rules->watcher.relights_unseen
               ? sight_line(terrain, watcher->at, lamp)
               : sight_watches(terrain, &rules->sight, watcher->at, watcher->facing, lamp, false);
}

static struct point noticed_dark_lamp(const struct context *context, const struct world *world,
                                      const struct enemy *watcher)
{
    struct terrain terrain = world_terrain(context, world);
    const struct grid *grid = terrain.grid;
    int32_t range = context->rules->watcher.relight_range;

    for (int32_t i = grid_first_from_row(grid, FIXTURE_LAMP, watcher->at.y - range);
         i < grid->counts[FIXTURE_LAMP]; i++) {
        int32_t id = grid->ids[FIXTURE_LAMP][i];
        struct point lamp = grid->fixtures[id].at;
        if (lamp.y > watcher->at.y + range)
            break;
        if (terrain.states[id] != FIXTURE_AS_DRAWN &&
            can_see_lamp(context, terrain, watcher, lamp) && !is_being_relit(world, lamp))
            return lamp;
    }
    return NOWHERE;
}

/* One that is hunting, or is about to, has no eyes for anything else. */
static void notice_clues(const struct context *context, struct world *world, int32_t id,
                         struct percept *percept)
{
    const struct enemy *watcher = &world->enemies[id];

    if (state_is_hunting(watcher->state) || watcher->meter >= FIXED_ONE)
        return;
    if ((world->tick + id) % GLANCE_TICKS == 0)
        percept->find = clues_notice(context, world, id);

    const struct wet_print *print = watcher->errand.kind == ERRAND_FOOTPRINTS
                                        ? clues_freshest_footprint(context, world, id)
                                        : NULL;
    if (print) {
        percept->footprint = print->at;
        percept->footprint_tick = print->tick;
    }
}

static void perceive_as_watcher(const struct context *context, struct world *world, int32_t id,
                                struct percept *percept)
{
    struct enemy *enemy = &world->enemies[id];
    enum enemy_kind kind = context->level->enemies[id].kind;

    if (kind == ENEMY_SEEKER &&
        (enemy->meter > context->rules->seeker.hunch_meter || world->setup.omniscient))
        percept->granted = world_quarry(world, id)->at;
    for (int32_t i = 0; i < world->thief_count && !point_exists(percept->beam); i++)
        if (kind == ENEMY_GUARD && world->thieves[i].flashlight && !state_is_hunting(enemy->state))
            percept->beam = noticed_beam(context, world, enemy, &world->thieves[i]);
    if (state_is_calm(enemy->state) && (world->tick + id) % GLANCE_TICKS == 0)
        percept->dark_lamp = noticed_dark_lamp(context, world, enemy);
    if (level_has_alarm(context->level, context->rules))
        notice_clues(context, world, id, percept);
}

static void perceive_as_ghost(const struct context *context, struct world *world, int32_t id,
                              struct percept *percept)
{
    const struct thief *thief = world_quarry(world, id);
    struct enemy *ghost = &world->enemies[id];

    ghost->unlit_ms = int_min(ghost->unlit_ms + TICK_MS, LONG_AGO_MS);
    percept->camping =
        ghost_is_provoked(&context->rules->ghost, ghost, thief->still_ms, thief_shuffle_ms(thief));
    if (percept->camping)
        percept->granted = thief->at;
    for (thief = world->thieves; thief < world->thieves + world->thief_count; thief++)
        if (thief->flashlight &&
            sight_in_beam(world_terrain(context, world), &context->rules->sight, thief->at,
                          thief->facing, ghost->at))
            percept->beam = ghost->at;
}

static void wipe_what_is_seen(const struct context *context, struct world *world,
                              const struct enemy *searcher)
{
    const struct rules *rules = context->rules;
    struct terrain terrain = world_terrain(context, world);
    struct search_map *map = &world->house.search;
    int32_t range = rules->search.looked_range;
    struct tile_set in_line =
        sight_field_ahead(terrain, searcher->at, searcher->facing, rules->sight.lit_range);

    for (struct point p = tile_set_next(&in_line, NOWHERE); point_exists(p);
         p = tile_set_next(&in_line, p)) {
        bool is_close = point_within(searcher->at, p, range);
        if ((is_close || tile_set_has(&map->could_be, p)) && grid_walkable(terrain.grid, p) &&
            sight_watches(terrain, &rules->sight, searcher->at, searcher->facing, p, false))
            search_map_wipe(map, p, is_close);
    }
}

static void update_search_map(const struct context *context, struct world *world)
{
    struct house *house = &world->house;

    if (!search_map_tick(&house->search, context->rules, &context->walkers.access))
        return;
    for (int32_t i = 0; i < MOST_SEARCHERS; i++)
        if (house->searchers[i] >= 0)
            wipe_what_is_seen(context, world, &world->enemies[house->searchers[i]]);
}

void senses_gather(struct context *context, struct world *world)
{
    senses_move_meters(context, world);
    if (world_has_party(world))
        quarry_choose_all(context, world);
    for (int32_t id = 0; id < world->enemy_count; id++) {
        struct enemy *enemy = &world->enemies[id];
        struct percept *percept = &context->percepts[id];
        *percept = (struct percept){
            .seen = enemy->in_view || enemy->bumped ? world_quarry(world, id)->at : NOWHERE,
            .seen_moving = enemy->in_view && thief_moving(context->rules, world_quarry(world, id)),
            .noise = NOWHERE,
            .beam = NOWHERE,
            .dark_lamp = NOWHERE,
            .outcry = NOWHERE,
            .knock = NOWHERE,
            .find = {.at = NOWHERE},
            .footprint = NOWHERE,
            .granted = NOWHERE,
        };
        if (context->level->enemies[id].kind == ENEMY_GHOST)
            perceive_as_ghost(context, world, id, percept);
        else
            perceive_as_watcher(context, world, id, percept);
    }
    senses_forget_bumps(world);
    hearing_deliver(context, world);
    update_search_map(context, world);
}
