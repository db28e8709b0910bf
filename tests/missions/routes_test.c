/* From the third mission on, there are two ways to all that the goal needs. */
#include <stdlib.h>

#include "store/missions.h"
#include "support/levels.h"
#include "support/suite.h"

/* A barricade is three tiles square, so that neither the two halves of a wide door nor the two
 * sides of a pillar count as two ways. What lies within ELBOW_ROOM of one is excused: loot may sit
 * in a niche. A crawlway or a secret door is a way like any other. */
enum { BARRICADE_RADIUS = 1, ELBOW_ROOM = 2, FIRST_WITH_TWO_ROUTES = 2 };

static bool is_locked(const struct grid *grid, struct point p, int32_t keys)
{
    return grid_has(grid, p, FIXTURE_LOCK) &&
           !(keys & key_bit(grid->fixtures[grid_fixture(grid, p)].key));
}

/* A new array that marks the tiles that the player can walk to. A diagonal step needs both tiles
 * beside it, so the straight ones reach as far. */
static bool *flood(const struct level *level, struct point barricade, int32_t keys)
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
            if (grid_passable(grid, p) && !reached[grid_index(grid, p)] &&
                point_steps(p, barricade) > BARRICADE_RADIUS && !is_locked(grid, p, keys)) {
                reached[grid_index(grid, p)] = true;
                queue[count++] = p;
            }
        }
    }
    free(queue);
    return reached;
}

/* One barricade's effect on a level. */
struct siege {
    const struct level *level;
    struct point barricade;
    bool *reached;
};

static bool is_cut_off(const struct siege *siege, struct point at)
{
    return !siege->reached[grid_index(&siege->level->grid, at)] &&
           point_steps(at, siege->barricade) > ELBOW_ROOM;
}

static int32_t keys_at_hand(const struct siege *siege)
{
    const struct level *level = siege->level;
    int32_t keys = 0;

    for (int32_t i = 0; i < level->grid.counts[FIXTURE_KEY]; i++) {
        const struct fixture *key = &level->grid.fixtures[level->grid.ids[FIXTURE_KEY][i]];
        keys |= is_cut_off(siege, key->at) ? 0 : key_bit(key->key);
    }
    for (int32_t id = 0; id < level->enemy_count; id++)
        if (level->enemies[id].carries == CARRIES_KEY &&
            !is_cut_off(siege, level->enemies[id].start))
            keys |= key_bit(level->enemies[id].carried);
    return keys;
}

/* Floods again for as long as that turns up more keys. The caller frees `reached`. */
static struct siege lay_siege(const struct level *level, struct point barricade)
{
    struct siege siege = {level, barricade, flood(level, barricade, 0)};

    for (int32_t keys = 0; keys != keys_at_hand(&siege);) {
        keys = keys_at_hand(&siege);
        free(siege.reached);
        siege.reached = flood(level, barricade, keys);
    }
    return siege;
}

static int32_t count_cut_off(const struct siege *siege, enum fixture_kind kind)
{
    const struct grid *grid = &siege->level->grid;
    int32_t count = 0;

    for (int32_t i = 0; i < grid->counts[kind]; i++)
        count += is_cut_off(siege, grid->fixtures[grid->ids[kind][i]].at);
    return count;
}

/* Hide and seek has nothing to fetch, so there it is every room that needs a second way out. */
static bool seals_a_room(const struct siege *siege)
{
    const struct rooms *rooms = &siege->level->rooms;

    for (int32_t i = 0; i < rooms->count; i++)
        if (is_cut_off(siege, rooms->rooms[i].centre))
            return true;
    return false;
}

static bool bars_the_goal(const struct siege *siege)
{
    const struct level *level = siege->level;

    return (level_needs(level, FIXTURE_LOOT) && count_cut_off(siege, FIXTURE_LOOT) > 0) ||
           (level_needs(level, FIXTURE_PRIZE) && count_cut_off(siege, FIXTURE_PRIZE) > 0) ||
           count_cut_off(siege, FIXTURE_EXIT) == level->grid.counts[FIXTURE_EXIT];
}

static bool spoils_the_round(const struct level *level, struct point barricade)
{
    struct siege siege = lay_siege(level, barricade);
    bool spoils = level->goal == GOAL_SURVIVE ? seals_a_room(&siege) : bars_the_goal(&siege);

    free(siege.reached);
    return spoils;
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
                             ">...#...!\n"
                             "....%....\n"));
    ck_assert(!has_chokepoint("....'....\n"
                              "@...#....\n"
                              ">k..#...!\n"
                              "....%....\n"));
}
END_TEST

START_TEST(a_crawlway_is_a_route_and_optional_loot_needs_only_one)
{
    ck_assert(!has_chokepoint("....'....#...\n"
                              "@...#....'..$\n"
                              ">...#...!#...\n"
                              "....^....#...\n"));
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

static int32_t ways_from(const struct grid *grid, struct point tile)
{
    int32_t ways = 0;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
        ways += grid_passable(grid, point_step(tile, dir));
    return ways;
}

START_TEST(every_doorway_leads_somewhere)
{
    for (int32_t i = 0; i < mission_count; i++) {
        struct level *level = mission_open(i);
        for (int32_t index = 0; index < (int32_t)grid_area(&level->grid); index++) {
            struct point p = grid_point(&level->grid, index);
            enum tile tile = grid_tile(&level->grid, p);
            ASSERT_QUIETLY((tile != TILE_ARCH && tile != TILE_DOOR) ||
                               ways_from(&level->grid, p) > 1,
                           "%s, at %d:%d", missions[i].name, p.x, p.y);
        }
        level_free(level);
    }
}
END_TEST

SUITE(every_doorway_leads_somewhere, two_doors_side_by_side_are_one_route,
      a_lock_is_no_route_to_its_key, a_crawlway_is_a_route_and_optional_loot_needs_only_one,
      no_later_mission_has_a_chokepoint)
