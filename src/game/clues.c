#include "game/clues.h"

#include <string.h>

#include "sense/sight.h"

static void leave_door(const struct context *context, struct world *world, struct thief *thief)
{
    struct terrain terrain = world_terrain(context, world);

    if (grid_tile(terrain.grid, thief->door) == TILE_DOOR &&
        !terrain_shut_door(terrain, thief->door))
        world_clues(world)[grid_fixture(terrain.grid, thief->door)] = CLUE_FRESH;
    thief->door = NOWHERE;
}

/* An undone lock is evidence at once, and once only, however its door is left. */
void clues_open_door(const struct context *context, struct world *world, struct thief *thief,
                     struct point door)
{
    const struct grid *grid = &context->level->grid;
    uint8_t *clue = &world_clues(world)[grid_fixture(grid, door)];

    if (grid_has(grid, door, FIXTURE_LOCK)) {
        *clue = *clue == CLUE_NONE ? CLUE_FRESH : *clue;
        return;
    }
    if (!point_equal(thief->door, door))
        leave_door(context, world, thief);
    *clue = CLUE_NONE;
    thief->door = door;
}

static void drop_oldest_footprint(struct world *world)
{
    world->footprint_count--;
    memmove(world->footprints, world->footprints + 1,
            (size_t)world->footprint_count * sizeof *world->footprints);
}

static void leave_footprint(const struct move_rules *rules, struct world *world,
                            const struct thief *thief)
{
    struct wet_print print = {thief->at, world->tick, thief->wet_since, false};

    for (int32_t i = 0; i < world->footprint_count; i++)
        print.noticed |= world->footprints[i].trail == print.trail && world->footprints[i].noticed;
    if (world->footprint_count == MOST_FOOTPRINTS)
        drop_oldest_footprint(world);
    world->footprints[world->footprint_count++] = print;
    world_tell(world, (struct event){EVENT_FOOTPRINT, BY_PLAYER, thief->at, (int32_t)thief->facing,
                                     rules->footprint_ms / TICK_MS});
}

void clues_step(const struct context *context, struct world *world, struct thief *thief)
{
    const struct grid *grid = &context->level->grid;

    if (point_exists(thief->door) && point_steps(thief->door, thief->at) > 1)
        leave_door(context, world, thief);
    if (grid_surface(grid, thief->at) == SURFACE_WATER) {
        thief->wet_steps = context->rules->moves.wet_steps;
        thief->wet_since = world->tick;
    } else if (thief->wet_steps > 0) {
        thief->wet_steps--;
        if (grid_walkable(grid, thief->at))
            leave_footprint(&context->rules->moves, world, thief);
    }
}

void clues_tick(const struct context *context, struct world *world)
{
    while (world->footprint_count > 0 &&
           world->tick - world->footprints[0].tick >= context->rules->moves.footprint_ms / TICK_MS)
        drop_oldest_footprint(world);
}

static bool has_in_view(const struct context *context, const struct world *world, int32_t id,
                        struct point tile)
{
    const struct enemy *watcher = &world->enemies[id];

    return point_within(watcher->at, tile, context->rules->sight.lit_range) &&
           sight_watches(world_terrain(context, world), &context->rules->sight, watcher->at,
                         watcher->facing, tile, false);
}

enum showing { SHOWS_NOTHING, SHOWS_CLOSE_BY, SHOWS_PLAINLY };

static enum showing showing_of(enum fixture_state state)
{
    if (state == FIXTURE_AS_DRAWN)
        return SHOWS_NOTHING;
    return state == FIXTURE_CHANGED ? SHOWS_PLAINLY : SHOWS_CLOSE_BY;
}

static struct find notice_fixture(const struct context *context, struct world *world, int32_t id)
{
    static const enum evidence evidence_of[FIXTURE_KIND_COUNT] = {
        [FIXTURE_DOOR] = EVIDENCE_DOOR,   [FIXTURE_LOCK] = EVIDENCE_LOCK,
        [FIXTURE_LAMP] = EVIDENCE_LAMP,   [FIXTURE_LOOT] = EVIDENCE_LOOT,
        [FIXTURE_PRIZE] = EVIDENCE_PRIZE,
    };
    uint8_t *first = world_clues(world);
    const uint8_t *end = first + world->fixture_count;

    for (uint8_t *clue = first; (clue = memchr(clue, CLUE_FRESH, (size_t)(end - clue))); clue++) {
        const struct fixture *fixture = &context->level->grid.fixtures[clue - first];
        enum showing showing = showing_of((enum fixture_state)world_fixtures(world)[clue - first]);
        if (showing == SHOWS_NOTHING) {
            *clue = CLUE_NONE;
        } else if ((showing == SHOWS_PLAINLY || point_within(world->enemies[id].at, fixture->at,
                                                             context->rules->house.close_range)) &&
                   has_in_view(context, world, id, fixture->at)) {
            *clue = CLUE_NOTICED;
            return (struct find){evidence_of[fixture->kind], fixture->at};
        }
    }
    return (struct find){.at = NOWHERE};
}

static struct find notice_footprints(const struct context *context, struct world *world, int32_t id)
{
    for (int32_t i = 0; i < world->footprint_count; i++) {
        struct wet_print print = world->footprints[i];
        if (print.noticed || !has_in_view(context, world, id, print.at))
            continue;
        for (int32_t other = 0; other < world->footprint_count; other++)
            world->footprints[other].noticed |= world->footprints[other].trail == print.trail;
        return (struct find){EVIDENCE_FOOTPRINTS, print.at};
    }
    return (struct find){.at = NOWHERE};
}

struct find clues_notice(const struct context *context, struct world *world, int32_t id)
{
    struct find find = notice_fixture(context, world, id);

    return point_exists(find.at) ? find : notice_footprints(context, world, id);
}

const struct wet_print *clues_freshest_footprint(const struct context *context,
                                                 const struct world *world, int32_t id)
{
    for (int32_t i = world->footprint_count - 1; i >= 0; i--) {
        const struct wet_print *print = &world->footprints[i];
        if (grid_adjacent(&context->level->grid, world->enemies[id].at, print->at) ||
            has_in_view(context, world, id, print->at))
            return print;
    }
    return NULL;
}
