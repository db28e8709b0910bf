#include <stdlib.h>

#include "base/alloc.h"
#include "lint/lint_parts.h"
#include "map/access.h"

struct ways {
    struct access locked, unlocked; /* a watcher's, with every lock shut and with every lock open */
    struct access drifting;         /* a Ghost's */
};

static void lint_waypoint(const struct lint *lint, const struct ways *ways, int32_t id,
                          struct point at)
{
    const struct orders *orders = &lint->level->enemies[id];
    struct place place = lint->draft->order_places[id];

    if (access_connects(orders->kind == ENEMY_GHOST ? &ways->drifting : &ways->locked,
                        orders->start, at))
        return;
    if (access_connects(&ways->unlocked, orders->start, at)) {
        report_warning(lint->report, place, "%s's route crosses a lock to reach %d:%d",
                       orders->name, at.x, at.y);
        report_suggest(lint->report,
                       "a lock stops it until the player has opened it; a '+' would not");
    } else if (access_connects(&ways->drifting, orders->start, at)) {
        report_warning(lint->report, place, "%s's route to %d:%d goes where only a thief can",
                       orders->name, at.x, at.y);
        report_suggest(lint->report,
                       "no watcher enters a crawlway, a secret door or a hiding place");
    } else {
        report_warning(lint->report, place, "the %s at %d:%d is out of %s's reach",
                       orders->kind == ENEMY_GHOST ? "haunt" : "patrol point", at.x, at.y,
                       orders->name);
        report_suggest(lint->report, "%s",
                       grid_walkable(lint->grid, at) ? "open a way to it, or take it off the route"
                                                     : "that tile is solid; X and Y count from 0");
    }
}

static void lint_given_routes(const struct lint *lint, const struct ways *ways)
{
    for (int32_t id = 0; id < lint->level->enemy_count; id++) {
        const struct orders *orders = &lint->level->enemies[id];
        for (int32_t i = 0; lint->draft->route_given[id] && i < orders->waypoint_count; i++)
            lint_waypoint(lint, ways, id, orders->waypoints[i]);
    }
}

static int32_t region_at(const struct lint *lint, const struct ways *ways, struct point tile)
{
    return ways->locked.regions[grid_index(lint->grid, tile)];
}

/* A new array that tells for each tile whether a patrol point would be in order there: a watcher
 * can walk to it, or it is on a route, which has a check of its own. A map that is still waiting
 * for its watchers goes by the start. */
static bool *find_patrolled(const struct lint *lint, const struct ways *ways)
{
    const struct level *level = lint->level;
    bool *regions = alloc_zeroed((size_t)ways->locked.region_count, sizeof *regions);
    bool *tiles = alloc_zeroed(grid_area(lint->grid), sizeof *tiles);
    bool has_watchers = level->enemy_count > level_count_enemies(level, ENEMY_GHOST);

    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        regions[region_at(lint, ways, orders->start)] |= orders->kind != ENEMY_GHOST;
        for (int32_t i = 0; lint->draft->route_given[id] && i < orders->waypoint_count; i++)
            tiles[grid_index(lint->grid, orders->waypoints[i])] = true;
    }
    for (int32_t i = 0; i < level->point_count; i++) {
        struct point at = level->points[i].at;
        tiles[grid_index(lint->grid, at)] |=
            has_watchers ? regions[region_at(lint, ways, at)]
                         : !point_exists(level->start) || reach_has(&lint->reach, at);
    }
    free(regions);
    return tiles;
}

static void lint_patrol_points(const struct lint *lint, const struct ways *ways)
{
    bool *patrolled = find_patrolled(lint, ways);

    for (int32_t i = 0; i < lint->level->point_count; i++) {
        struct patrol_point point = lint->level->points[i];
        if (patrolled[grid_index(lint->grid, point.at)])
            continue;
        report_warning(lint->report, lint_place(lint, point.at),
                       "patrol point %d at %d:%d is out of reach of every Seeker and Guard",
                       point.digit, point.at.x, point.at.y);
        report_suggest(lint->report, "open a way to it; a lock stops them too");
    }
    free(patrolled);
}

void lint_routes(const struct lint *lint)
{
    struct ways ways;

    access_init(&ways.locked, lint->grid, FEET_WATCHER);
    access_init(&ways.unlocked, lint->grid, FEET_WATCHER);
    access_init(&ways.drifting, lint->grid, FEET_THIEF);
    access_set_locks(&ways.unlocked, NULL);
    access_set_locks(&ways.drifting, NULL);
    lint_given_routes(lint, &ways);
    lint_patrol_points(lint, &ways);
    access_free(&ways.locked);
    access_free(&ways.unlocked);
    access_free(&ways.drifting);
}
