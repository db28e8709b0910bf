#include "bot/tactic_ideas.h"

#include "game/thief.h"
#include "sense/sight.h"

enum { TRIES = 24, COVER_TRIES = 5, STEPS_AHEAD = 40, KNOCK_RETREAT = 9 };

/* What they are worth, as lengths. */
enum {
    HIDING_FROM_A_SEARCH = 7000,
    TILE_HIDDEN_FROM_SENTRY = 2500,
    TILE_HIDDEN_FROM_PATROL = 200,
    LAMP_AS_EVIDENCE = 1500,
    FORGED_LOOT = 6500,
    FORGED_PRIZE = 12000,
};

void ideas_free(struct ideas *ideas)
{
    distance_field_free(&ideas->around);
    distance_field_free(&ideas->onward);
}

static struct terrain terrain_of(const struct ideas *ideas)
{
    return world_terrain(ideas->present->context, ideas->present->world);
}

static int32_t roll(const struct ideas *ideas, int32_t sides)
{
    return random_below(&ideas->belief->random, int_max(sides, 1));
}

static int32_t list_spots(const struct ideas *ideas, struct distance_field *field,
                          struct point from, int32_t tiles, struct point spots[IDEAS_MOST_SPOTS])
{
    int32_t count = 0;

    distance_field_begin(field, &ideas->present->course->costs, pilot_thief(ideas->present)->keys,
                         false);
    distance_field_add_source(field, from);
    for (struct point p; count < IDEAS_MOST_SPOTS &&
                         point_exists(p = distance_field_spread(field)) &&
                         distance_field_at(field, p) <= (uint32_t)tiles * DISTANCE_STRAIGHT;)
        spots[count++] = p;
    return count;
}

void ideas_look_around(struct ideas *ideas, int32_t tiles)
{
    ideas->spot_count =
        list_spots(ideas, &ideas->around, pilot_thief(ideas->present)->at, tiles, ideas->spots);
}

/* Whether no watcher that it knows of would have the tile in view, even by turning round. */
static bool is_cover(const struct ideas *ideas, struct point tile)
{
    const struct sight_rules *rules = &ideas->present->context->rules->sight;
    const struct world *world = ideas->present->world;
    struct terrain terrain = terrain_of(ideas);
    int32_t range = sight_range(terrain.grid, rules, tile, sight_lit(terrain, rules, tile));

    for (int32_t id = 0; id < world->enemy_count; id++)
        if (point_within(world->enemies[id].at, tile, range) &&
            sight_line(terrain, world->enemies[id].at, tile))
            return false;
    return true;
}

/* Near spots come to mind more often than far ones. */
static struct point pick_spot(const struct ideas *ideas, int32_t halvings)
{
    int32_t choices = ideas->spot_count >> roll(ideas, halvings);

    return ideas->spots[roll(ideas, choices)];
}

static struct point pick_cover(const struct ideas *ideas, int32_t halvings)
{
    struct point spot = pick_spot(ideas, halvings);

    for (int32_t tries = roll(ideas, COVER_TRIES); tries > 0 && !is_cover(ideas, spot); tries--)
        spot = pick_spot(ideas, halvings);
    return spot;
}

static void add_rest(struct tactic *tactic, int32_t pauses)
{
    if (pauses > 1)
        tactic_add(tactic, TACTIC_PAINT, 0);
    tactic_add(tactic, TACTIC_WAIT, pauses);
}

struct tactic idea_move(struct ideas *ideas, bool is_urgent)
{
    struct tactic tactic = {0};
    struct point spot = pick_cover(ideas, is_urgent ? 3 : 5);
    bool runs = roll(ideas, 100) < (is_urgent ? 60 : 10) && pilot_may(ideas->present, TOOL_RUN);
    int32_t pauses = roll(ideas, 100) < 40 ? int_max(roll(ideas, 15) - 4, 0) : TACTIC_FOREVER;

    tactic_add_steps(&tactic, &ideas->around, spot, runs ? TACTIC_RUN : TACTIC_WALK);
    tactic.spares_battery = ideas->belief->haunted && roll(ideas, 100) < 30;
    if (pauses == 0 && runs && roll(ideas, 2))
        tactic.onward_gait = VERB_RUN;
    add_rest(&tactic, pauses);
    return tactic;
}

bool idea_hide(struct ideas *ideas, int32_t nth, bool is_urgent, struct tactic *out)
{
    const struct pilot *pilot = ideas->present;
    const struct grid *grid = &pilot->context->level->grid;

    for (int32_t i = 1; i < ideas->spot_count; i++) {
        struct point spot = ideas->spots[i];
        if (grid_walkable(grid, spot) || grid_has(grid, spot, FIXTURE_SECRET_DOOR) || nth-- > 0)
            continue;
        *out = (struct tactic){0};
        if (pilot->world->house.alarm == ALARM_ALERT &&
            !thief_is_concealed(pilot->context, pilot_thief(pilot)))
            out->worth = belief_is_on_trail(ideas->belief, spot) ? 0 : HIDING_FROM_A_SEARCH;
        tactic_add(out, TACTIC_CLAIM, 0);
        tactic_add_steps(out, &ideas->around, spot, is_urgent ? TACTIC_RUN : TACTIC_WALK);
        add_rest(out, TACTIC_FOREVER);
        return true;
    }
    return false;
}

static bool is_heard(const struct ideas *ideas, struct point noise, int32_t reach, bool by_guard)
{
    const struct world *world = ideas->present->world;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        enum enemy_kind kind = ideas->belief->orders[id].kind;
        if ((by_guard ? kind == ENEMY_GUARD : enemy_kind_watches(kind)) &&
            point_within(world->enemies[id].at, noise, reach))
            return true;
    }
    return false;
}

bool idea_throw(struct ideas *ideas, struct tactic *out)
{
    const struct rules *rules = ideas->present->context->rules;

    for (int32_t i = 0; i < TRIES && pilot_thief(ideas->present)->pebbles > 0 &&
                        pilot_may(ideas->present, TOOL_THROW);
         i++) {
        struct point spot = pick_cover(ideas, 9);
        enum dir aim = (enum dir)roll(ideas, DIR_COUNT);
        struct point landing =
            target_of_throw(terrain_of(ideas), spot, aim, rules->player.throw_range);
        if (point_steps(spot, landing) < 3 ||
            !is_heard(ideas, landing, rules->noise.pebble - 1, false))
            continue;
        *out = (struct tactic){0};
        tactic_add_steps(out, &ideas->around, spot, TACTIC_WALK);
        tactic_add(out, TACTIC_FACE, (int32_t)aim);
        tactic_add(out, TACTIC_THROW, 0);
        add_rest(out, 1 + 4 * roll(ideas, 3));
        return true;
    }
    return false;
}

/* A spot to wait at, out of sight of the knock if there is one. */
static struct point pick_retreat(struct ideas *ideas, struct point knock)
{
    struct point spots[IDEAS_MOST_SPOTS];
    int32_t count = list_spots(ideas, &ideas->onward, knock, KNOCK_RETREAT, spots);
    struct point spot = knock;

    for (int32_t i = 0; i < TRIES; i++) {
        spot = spots[roll(ideas, count)];
        if (!grid_walkable(terrain_of(ideas).grid, spot) ||
            (!sight_line(terrain_of(ideas), spot, knock) && is_cover(ideas, spot)))
            break;
    }
    return spot;
}

bool idea_knock(struct ideas *ideas, struct tactic *out)
{
    const struct rules *rules = ideas->present->context->rules;

    for (int32_t i = 0; i < TRIES && rules->moves.knocks && pilot_may(ideas->present, TOOL_KNOCK);
         i++) {
        struct point spot = pick_spot(ideas, 6);
        if (!is_heard(ideas, spot, rules->noise.knock - 1, true) ||
            (i < TRIES / 2 && !is_cover(ideas, spot)))
            continue;
        struct point retreat = pick_retreat(ideas, spot);
        *out = (struct tactic){0};
        tactic_add_steps(out, &ideas->around, spot, TACTIC_WALK);
        tactic_add(out, TACTIC_KNOCK, 0);
        tactic_add_steps(out, &ideas->onward, retreat, TACTIC_WALK);
        add_rest(out, 4 * roll(ideas, 3));
        return true;
    }
    return false;
}

static int32_t worth_of_dark(const struct ideas *ideas, struct point tile)
{
    const struct sight_rules *rules = &ideas->present->context->rules->sight;
    const struct world *world = ideas->present->world;
    int32_t worth = 0;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        const struct enemy *enemy = &world->enemies[id];
        const struct orders *orders = &ideas->belief->orders[id];
        if (orders->post && !point_within(enemy->at, tile, rules->dark_range) &&
            sight_in_view(terrain_of(ideas), rules, enemy->at, enemy->facing, tile,
                          rules->lit_range))
            return TILE_HIDDEN_FROM_SENTRY;
        if (enemy_kind_watches(orders->kind) && point_within(enemy->at, tile, rules->lit_range))
            worth = TILE_HIDDEN_FROM_PATROL;
    }
    return worth;
}

static int32_t worth_of_dousing(const struct ideas *ideas, struct point lamp)
{
    const struct pilot *pilot = ideas->present;
    struct point at = pilot_thief(pilot)->at;
    enum dir dir = DIR_E;
    int32_t worth = -LAMP_AS_EVIDENCE;

    for (int32_t i = 0; i < STEPS_AHEAD && (dir = pilot_way(pilot, at, dir)) != DIR_COUNT; i++) {
        at = point_step(at, dir);
        if (point_within(lamp, at, pilot->context->rules->sight.lamp_range) &&
            sight_line(terrain_of(ideas), lamp, at))
            worth += worth_of_dark(ideas, at);
    }
    return worth;
}

/* The spot beside the lamp to put it out from: in cover if there is one, and otherwise the nearest.
 */
static struct point spot_beside(const struct ideas *ideas, struct point lamp)
{
    struct point nearest = NOWHERE;

    for (int32_t i = 0; i < ideas->spot_count; i++) {
        struct point spot = ideas->spots[i];
        if (point_steps(spot, lamp) > 1 || !grid_adjacent(terrain_of(ideas).grid, spot, lamp))
            continue;
        if (is_cover(ideas, spot))
            return spot;
        nearest = point_exists(nearest) ? nearest : spot;
    }
    return nearest;
}

bool idea_douse(struct ideas *ideas, int32_t nth, struct tactic *out)
{
    struct terrain terrain = terrain_of(ideas);

    for (int32_t i = 0;
         i < ideas->spot_count && !terrain.grid->daylight && pilot_may(ideas->present, TOOL_USE);
         i++) {
        struct point lamp = ideas->spots[i];
        int32_t worth =
            terrain_has(terrain, lamp, FIXTURE_LAMP) ? worth_of_dousing(ideas, lamp) : 0;
        if (worth <= 0 || nth-- > 0)
            continue;
        struct point spot = spot_beside(ideas, lamp);
        *out = (struct tactic){.worth = worth};
        tactic_add_steps(out, &ideas->around, spot, TACTIC_WALK);
        if (!point_equal(spot, lamp))
            tactic_add(out, TACTIC_FACE, (int32_t)dir_toward(spot, lamp));
        tactic_add(out, TACTIC_USE, USE_DOUSE);
        tactic_add(out, TACTIC_CLAIM, 0);
        add_rest(out, 6 * roll(ideas, 2));
        return true;
    }
    return false;
}

bool idea_forge(const struct ideas *ideas, struct tactic *out)
{
    const struct pilot *pilot = ideas->present;
    const struct context *context = pilot->context;
    struct use use = pilot_use(pilot);

    if (use.kind != USE_FORGE || pilot_thief(pilot)->forging_ms > 0 ||
        !level_has_alarm(context->level, context->rules) ||
        pilot->world->house.alarm == ALARM_ALERT)
        return false;
    *out = (struct tactic){.worth = context->level->grid.fixtures[use.id].kind == FIXTURE_PRIZE
                                        ? FORGED_PRIZE
                                        : FORGED_LOOT};
    tactic_add(out, TACTIC_USE, USE_FORGE);
    tactic_add(out, TACTIC_WAIT, context->rules->moves.forge_ms / (PILOT_PAUSE_TICKS * TICK_MS));
    tactic_add(out, TACTIC_CLAIM, 0);
    return true;
}

bool idea_search_by_beam(const struct ideas *ideas, struct tactic *out)
{
    enum { SMALLEST_ROOM = 12, SPARE_BATTERY_PERCENT = 80 };
    const struct pilot *pilot = ideas->present;
    const struct level *level = pilot->context->level;
    const struct thief *thief = pilot_thief(pilot);
    int32_t id = rooms_at(&level->rooms, thief->at);

    if (id < 0 || level->goal != GOAL_PRIZE || ideas->belief->haunted ||
        !pilot_may(pilot, TOOL_LIGHT) ||
        thief->battery_ms < thief->full_battery_ms / 100 * SPARE_BATTERY_PERCENT)
        return false;

    const struct room *room = &level->rooms.rooms[id];
    if (room->tiles < SMALLEST_ROOM || point_equal(thief->at, room->centre) ||
        sight_lit(terrain_of(ideas), &pilot->context->rules->sight, room->centre))
        return false;
    *out = (struct tactic){0};
    tactic_add(out, TACTIC_FACE, (int32_t)dir_toward(thief->at, room->centre));
    tactic_add(out, TACTIC_BLINK, 0);
    return true;
}
