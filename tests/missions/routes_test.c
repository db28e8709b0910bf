/* From the third mission on, there are two ways to everything. */
#include <stdlib.h>

#include "store/missions.h"
#include "support/levels.h"
#include "support/suite.h"

/* A barricade is three tiles square, so that neither the two halves of a wide door nor the two
 * sides of a pillar count as two ways. What lies within ELBOW_ROOM of one is excused: loot may sit
 * in a niche. */
enum { BARRICADE_RADIUS = 1, ELBOW_ROOM = 2, FIRST_WITH_TWO_ROUTES = 2 };

/* A new array that marks the tiles that the player can walk to. A diagonal step needs both tiles
 * beside it, so the straight ones reach as far. */
static bool *flood(const struct level *level, struct point barricade, bool has_key)
{
    const struct grid *grid = &level->grid;
    bool *reached = alloc_zeroed(grid_area(grid), sizeof *reached);
    struct point *queue = alloc_zeroed(grid_area(grid), sizeof *queue);
    int32_t count = 0;

    queue[count++] = level->start;
    reached[grid_index(grid, level->start)] = true;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t eighths = 0; eighths < DIR_COUNT; eighths += 2) {
            struct point p = point_step(queue[i], dir_turn(DIR_E, eighths));
            if (grid_walkable(grid, p) && !reached[grid_index(grid, p)] &&
                point_steps(p, barricade) > BARRICADE_RADIUS &&
                (has_key || !grid_has(grid, p, FIXTURE_LOCK))) {
                reached[grid_index(grid, p)] = true;
                queue[count++] = p;
            }
        }
    }
    free(queue);
    return reached;
}

static int32_t count_cut_off(const struct level *level, struct point barricade,
                             enum fixture_kind kind)
{
    const struct grid *grid = &level->grid;
    bool *reached = flood(level, barricade, kind != FIXTURE_KEY);
    int32_t count = 0;

    for (int32_t i = 0; i < grid->counts[kind]; i++) {
        struct point at = grid->fixtures[grid->ids[kind][i]].at;
        count += !reached[grid_index(grid, at)] && point_steps(at, barricade) > ELBOW_ROOM;
    }
    free(reached);
    return count;
}

/* Hide and seek has nothing to fetch, so there it is every room that needs a second way out. */
static bool seals_a_room(const struct level *level, struct point barricade)
{
    bool *reached = flood(level, barricade, true);
    bool seals = false;

    for (int32_t i = 0; i < level->rooms.count; i++) {
        struct point at = level->rooms.rooms[i].centre;
        seals |= !reached[grid_index(&level->grid, at)] && point_steps(at, barricade) > ELBOW_ROOM;
    }
    free(reached);
    return seals;
}

static bool spoils_the_round(const struct level *level, struct point barricade)
{
    if (level->goal == GOAL_SURVIVE)
        return seals_a_room(level, barricade);
    return count_cut_off(level, barricade, FIXTURE_LOOT) > 0 ||
           count_cut_off(level, barricade, FIXTURE_KEY) > 0 ||
           count_cut_off(level, barricade, FIXTURE_EXIT) == level->grid.counts[FIXTURE_EXIT];
}

/* The first place where one barricade would leave no way to win, or NOWHERE. */
static struct point find_chokepoint(const struct level *level)
{
    for (int32_t i = 0; i < (int32_t)grid_area(&level->grid); i++) {
        struct point at = grid_point(&level->grid, i);
        if (grid_walkable(&level->grid, at) && point_steps(at, level->start) > ELBOW_ROOM &&
            spoils_the_round(level, at))
            return at;
    }
    return NOWHERE;
}

static bool has_chokepoint(const char *map)
{
    struct level *level = level_from(map);
    bool found = point_exists(find_chokepoint(level));

    level_free(level);
    return found;
}

START_TEST(two_doors_side_by_side_are_one_route)
{
    ck_assert(has_chokepoint("....'....\n"
                             "@...#...>\n"
                             "....'....\n"
                             "....#....\n"));
    ck_assert(!has_chokepoint("....'....\n"
                              "@...#...>\n"
                              "....#....\n"
                              "....'....\n"));
}
END_TEST

START_TEST(a_lock_is_no_route_to_its_key)
{
    ck_assert(has_chokepoint("....'....\n"
                             "@...#...k\n"
                             ">...#....\n"
                             "....%....\n"));
}
END_TEST

START_TEST(no_later_mission_has_a_chokepoint)
{
    ck_assert_int_gt(mission_count, FIRST_WITH_TWO_ROUTES);
    for (int32_t i = FIRST_WITH_TWO_ROUTES; i < mission_count; i++) {
        struct level *level = mission_open(i);
        struct point at = find_chokepoint(level);
        level_free(level);
        ck_assert_msg(!point_exists(at), "%s has only one way past %d:%d", missions[i].name, at.x,
                      at.y);
    }
}
END_TEST

SUITE(two_doors_side_by_side_are_one_route, a_lock_is_no_route_to_its_key,
      no_later_mission_has_a_chokepoint)
