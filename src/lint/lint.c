#include "lint/lint.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "map/access.h"
#include "mapfile/glyph.h"
#include "sense/sight.h"

struct lint {
    const struct map_draft *draft;
    const struct level *level;
    const struct grid *grid;
    struct report *report;
    struct access locked, unlocked; /* with every lock shut, and with every lock open */
    bool has_key;                   /* the player can get one */
};

static struct place place_of(const struct lint *lint, struct point tile)
{
    return map_draft_place(lint->draft, tile);
}

static struct point nth_fixture(const struct grid *grid, enum fixture_kind kind, int32_t nth)
{
    return grid->fixtures[grid->ids[kind][nth]].at;
}

static bool player_reaches(const struct lint *lint, struct point tile)
{
    return access_connects(lint->has_key ? &lint->unlocked : &lint->locked, lint->level->start,
                           tile);
}

static int32_t count_reached(const struct lint *lint, enum fixture_kind kind)
{
    int32_t count = 0;

    for (int32_t i = 0; i < lint->grid->counts[kind]; i++)
        count += player_reaches(lint, nth_fixture(lint->grid, kind, i));
    return count;
}

static void tell_out_of_reach(const struct lint *lint, enum fixture_kind kind, struct point at,
                              bool fatal)
{
    const char *name = glyph_info(glyph_for(GLYPH_FIXTURE, (int32_t)kind))->name;
    bool locked = access_connects(&lint->unlocked, lint->level->start, at);
    bool own_lock = locked && kind == FIXTURE_KEY;

    (fatal ? report_error : report_warning)(lint->report, place_of(lint, at),
                                            "the %s at %d:%d is out of reach%s", name, at.x, at.y,
                                            own_lock ? ", behind its own lock"
                                            : locked ? ", behind a lock"
                                                     : "");
    if (!locked)
        report_suggest(lint->report, "open a way to it; no step squeezes between two corners");
    else if (own_lock)
        report_suggest(lint->report, "move the key to the start's side of the '%%'");
    else
        report_suggest(lint->report, "put a key, 'k', where the player can get it");
}

static void lint_things(const struct lint *lint)
{
    const struct grid *grid = lint->grid;
    bool lacks_loot = count_reached(lint, FIXTURE_LOOT) < level_loot_needed(lint->level);
    bool lacks_exit = lint->level->goal != GOAL_SURVIVE && count_reached(lint, FIXTURE_EXIT) == 0;

    for (int32_t id = 0; id < grid->fixture_count; id++) {
        struct fixture thing = grid->fixtures[id];
        if (thing.kind < FIXTURE_LOOT || player_reaches(lint, thing.at))
            continue;
        tell_out_of_reach(lint, thing.kind, thing.at,
                          (thing.kind == FIXTURE_LOOT && lacks_loot) ||
                              (thing.kind == FIXTURE_EXIT && lacks_exit));
    }
    if (grid->counts[FIXTURE_LOCK] > 0 && grid->counts[FIXTURE_KEY] == 0) {
        struct point lock = nth_fixture(grid, FIXTURE_LOCK, 0);
        report_warning(lint->report, place_of(lint, lock),
                       "the map has no key for the lock at %d:%d", lock.x, lock.y);
        report_suggest(lint->report, "add a 'k', or draw a plain door with '+'");
    }
}

static void lint_hints(const struct lint *lint)
{
    const struct level *level = lint->level;

    for (int32_t i = 0; i < level->hint_count; i++) {
        struct point at = level->hints[i].at;
        int32_t room = rooms_near(&level->rooms, at);
        if (room < 0) {
            report_warning(lint->report, lint->draft->hint_places[i],
                           "the hint at %d:%d is in no room, so it will never show", at.x, at.y);
            report_suggest(lint->report, "name a tile of floor; X and Y count from 0");
        } else if (!player_reaches(lint, level->rooms.rooms[room].centre)) {
            report_warning(lint->report, lint->draft->hint_places[i],
                           "the hint at %d:%d is in a room that the player cannot reach", at.x,
                           at.y);
        }
    }
}

static void lint_first_view(const struct lint *lint)
{
    const struct level *level = lint->level;
    const struct sight_rules *rules = &rules_newest()->sight;
    uint8_t *as_drawn = alloc_zeroed((size_t)lint->grid->fixture_count, 1);
    struct terrain terrain = {lint->grid, as_drawn};
    struct point start = level->start;
    int32_t range = sight_range(lint->grid, rules, start, sight_lit(terrain, rules, start));

    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        if (orders->kind == ENEMY_GHOST ||
            !sight_in_view(terrain, rules, orders->start, orders->facing, start, range))
            continue;
        report_warning(lint->report, place_of(lint, start),
                       "the start at %d:%d is in plain view of %s at %d:%d", start.x, start.y,
                       orders->name, orders->start.x, orders->start.y);
        report_suggest(lint->report,
                       "put a wall between them, or turn it with '%s: facing=%s' under [enemies]",
                       orders->name, dir_names[dir_toward(start, orders->start)]);
    }
    free(as_drawn);
}

static void lint_waypoint(const struct lint *lint, int32_t id, struct point at)
{
    const struct orders *orders = &lint->level->enemies[id];
    struct place place = lint->draft->order_places[id];

    if (access_connects(&lint->locked, orders->start, at))
        return;
    if (access_connects(&lint->unlocked, orders->start, at)) {
        report_warning(lint->report, place, "%s's route crosses a lock to reach %d:%d",
                       orders->name, at.x, at.y);
        report_suggest(lint->report,
                       "a lock stops it until the player has opened it; a '+' would not");
    } else {
        report_warning(lint->report, place, "the patrol point at %d:%d is out of %s's reach", at.x,
                       at.y, orders->name);
        report_suggest(lint->report, "%s",
                       grid_walkable(lint->grid, at) ? "open a way to it, or take it off the route"
                                                     : "that tile is solid; X and Y count from 0");
    }
}

static void lint_routes(const struct lint *lint)
{
    for (int32_t id = 0; id < lint->level->enemy_count; id++) {
        const struct orders *orders = &lint->level->enemies[id];
        for (int32_t i = 0; lint->draft->route_given[id] && i < orders->waypoint_count; i++)
            lint_waypoint(lint, id, orders->waypoints[i]);
    }
}

static int32_t region_at(const struct lint *lint, struct point tile)
{
    return lint->locked.regions[grid_index(lint->grid, tile)];
}

/* A new array that tells for each tile whether a patrol point would be in order there: a watcher
 * can walk to it, or it is on a route, which has a check of its own. A map that is still waiting
 * for its watchers goes by the start. */
static bool *find_patrolled(const struct lint *lint)
{
    const struct level *level = lint->level;
    bool *regions = alloc_zeroed((size_t)lint->locked.region_count, sizeof *regions);
    bool *tiles = alloc_zeroed(grid_area(lint->grid), sizeof *tiles);
    bool has_watchers = level->enemy_count > level_count_enemies(level, ENEMY_GHOST);

    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        regions[region_at(lint, orders->start)] |= orders->kind != ENEMY_GHOST;
        for (int32_t i = 0; lint->draft->route_given[id] && i < orders->waypoint_count; i++)
            tiles[grid_index(lint->grid, orders->waypoints[i])] = true;
    }
    for (int32_t i = 0; i < level->point_count; i++) {
        struct point at = level->points[i].at;
        tiles[grid_index(lint->grid, at)] |=
            has_watchers ? regions[region_at(lint, at)]
                         : !point_exists(level->start) || player_reaches(lint, at);
    }
    free(regions);
    return tiles;
}

static void lint_patrol_points(const struct lint *lint)
{
    bool *patrolled = find_patrolled(lint);

    for (int32_t i = 0; i < lint->level->point_count; i++) {
        struct patrol_point point = lint->level->points[i];
        if (patrolled[grid_index(lint->grid, point.at)])
            continue;
        report_warning(lint->report, place_of(lint, point.at),
                       "patrol point %d at %d:%d is out of reach of every Seeker and Guard",
                       point.digit, point.at.x, point.at.y);
        report_suggest(lint->report, "open a way to it; a lock stops them too");
    }
    free(patrolled);
}

static void lint_drawing(const struct lint *lint)
{
    struct point leak = lint->draft->leak;
    struct point door = lint->draft->blind_door;
    struct point end = lint->draft->odd_row_end;
    int32_t usual = lint->draft->usual_width;

    if (point_exists(end)) {
        report_warning(lint->report, place_of(lint, end),
                       "this row is %d tiles long, and the rest are %d", end.x + 1, usual);
        report_suggest(lint->report, "%s %d, unless the wall is meant to bend here",
                       end.x < usual ? "add" : "take out", int_abs(end.x + 1 - usual));
    }
    if (point_exists(leak)) {
        report_warning(lint->report, place_of(lint, leak),
                       "the floor leaks outside the walls, as far as the grid's edge at %d:%d",
                       leak.x, leak.y);
        report_suggest(lint->report, "close the gap in the outer wall, or draw the floor with '.'");
    }
    if (point_exists(door)) {
        report_warning(lint->report, place_of(lint, door),
                       "the '+' at %d:%d counts as wall, not as a door", door.x, door.y);
        report_suggest(lint->report,
                       "a door needs open tiles on two opposite sides; a way out is a '>'");
    }
}

void lint_draft(const struct map_draft *draft, struct report *report)
{
    const struct level *level = draft->level;

    if (!level)
        return;

    struct lint lint = {.draft = draft, .level = level, .grid = &level->grid, .report = report};
    access_init(&lint.locked, lint.grid, FEET_WATCHER);
    access_init(&lint.unlocked, lint.grid, FEET_WATCHER);
    access_set_locks(&lint.unlocked, NULL);
    lint_drawing(&lint);
    if (point_exists(level->start)) {
        lint.has_key = count_reached(&lint, FIXTURE_KEY) > 0;
        lint_things(&lint);
        lint_hints(&lint);
    }
    if (point_exists(level->start) && level->headstart_seconds == 0)
        lint_first_view(&lint);
    lint_routes(&lint);
    lint_patrol_points(&lint);
    access_free(&lint.locked);
    access_free(&lint.unlocked);
}

struct level *lint_map(struct map_draft draft, struct report *report)
{
    lint_draft(&draft, report);
    return map_draft_finish(&draft, report->errors == 0);
}
