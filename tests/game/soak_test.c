/* Long runs, in which nobody may get stuck and the world must stay sound. */
#include <stdio.h>
#include <stdlib.h>

#include "format/snapshot.h"
#include "sense/sight.h"
#include "support/levels.h"
#include "support/random_play.h"
#include "support/suite.h"

enum { STUCK_TICKS = 5 * TICKS_PER_SECOND, LINGER_TICKS = 4 * TICKS_PER_SECOND, MOST_ENEMIES = 30 };

/* G1 and G2 meet in the doorway at 8:2. G3's round and S1's have a point in the sealed cell at the
 * top right. G4 and G5 start with no ammunition. The key to the cell at the bottom left is nowhere.
 */
static const char warren[] = "goal: escape\n"
                             "[map]\n"
                             "#################################################\n"
                             "#.......#.......#.......#...S...#.......#.......#\n"
                             "#..G....'....G..+...G...+.......'.S.....=.......#\n"
                             "#.......#.......#.......#...G...#...G...#.......#\n"
                             "####+#######'#######+#######+######.#############\n"
                             "#.......#..S....#..*....#.......#.......#.......#\n"
                             "#..g....+....&..'...G...+...W...+..G....'...S...#\n"
                             "#....S..#..G....#.......#.....g.#.......#..G....#\n"
                             "##'########+##########.#####+########+#####'#####\n"
                             "#.......#....G..#.......#..*....#..S....#.......#\n"
                             "#...G...'..@....+...S...'...G...+....g..+...W...#\n"
                             "#.......#.......#.......#.......#.......#.......#\n"
                             "####%########+#####'#########+#####+########.####\n"
                             "#.......#.......#..g....#.......#.......#..S....#\n"
                             "#.......=..S....+.......'..W....+..G....'.......#\n"
                             "#.......#.......#.......#.......#.......#....G..#\n"
                             "#################################################\n"
                             "[enemies]\n"
                             "G1: route=13:2,3:2\n"
                             "G2: route=3:2,13:2\n"
                             "G3: route=20:2,44:2\n"
                             "S1: route=28:1,44:2\n"
                             "G4: ammo=0\n"
                             "G5: ammo=0\n";

struct watch {
    struct round *round;
    struct point places[MOST_ENEMIES];
    int32_t idle_ticks[MOST_ENEMIES], lingered_ticks[MOST_ENEMIES];
    int32_t longest_idle;
    int32_t ticks_in[STATE_COUNT];
};

static bool is_as_near_as_it_can_get(const struct round *round, const struct enemy *enemy)
{
    return point_steps(enemy->at, enemy->belief) <= 1 ||
           !access_connects(&round->context->walkers.access, enemy->at, enemy->belief);
}

static bool state_says_to_wait(const struct round *round, int32_t id)
{
    const struct enemy *enemy = &round->world->enemies[id];
    bool is_seeker = round->level->enemies[id].kind == ENEMY_SEEKER;
    bool stares = is_seeker && enemy->in_view && round->frame->player.moving;
    bool relights = point_exists(enemy->lamp) && point_steps(enemy->at, enemy->lamp) <= 1;

    switch (enemy->state) {
    case STATE_PATROL:
    case STATE_IDLE:
        return stares || relights;
    case STATE_INVESTIGATE:
        return is_seeker ? stares : is_as_near_as_it_can_get(round, enemy);
    case STATE_CHASE:
        return is_seeker && is_as_near_as_it_can_get(round, enemy);
    case STATE_ATTACK:
        return enemy->ammo > 0 || is_as_near_as_it_can_get(round, enemy);
    case STATE_REQUEST:
        return false;
    default:
        return point_steps(enemy->at, round->frame->player.at) <= 1 ||
               (enemy->state == STATE_FLEEING && round->frame->player.flashlight);
    }
}

/* A Seeker is allowed one linger on a tile, and no more. */
static bool lingers(const struct watch *watch, int32_t id)
{
    return watch->round->level->enemies[id].kind == ENEMY_SEEKER &&
           watch->round->world->enemies[id].timer_ms > 0 &&
           watch->lingered_ticks[id] < LINGER_TICKS;
}

/* Follows each tick. The player is not allowed to lose, so that the hunt goes on. */
static void keep_watch(struct watch *watch)
{
    struct world *world = watch->round->world;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        const struct enemy *enemy = &world->enemies[id];
        bool stays = point_equal(enemy->at, watch->places[id]);
        if (!stays || state_says_to_wait(watch->round, id))
            watch->idle_ticks[id] = watch->lingered_ticks[id] = 0;
        else if (lingers(watch, id))
            watch->lingered_ticks[id]++;
        else
            watch->idle_ticks[id]++;
        watch->longest_idle = int_max(watch->longest_idle, watch->idle_ticks[id]);
        watch->places[id] = enemy->at;
        watch->ticks_in[enemy->state]++;
        ASSERT_QUIETLY(watch->idle_ticks[id] < STUCK_TICKS, "tick %d: %s is stuck at %d:%d in %s",
                       world->tick, watch->round->level->enemies[id].name, enemy->at.x, enemy->at.y,
                       enemy_states[enemy->state].name);
    }
    world->status = STATUS_PLAYING;
    world->thieves[FIRST_THIEF].health = 3;
}

/* One who is caught or hurt turns up somewhere else, now and then in one of the sealed cells. */
static void spirit_away(struct round *round, struct random *random)
{
    if (round->frame->status == STATUS_PLAYING && round->frame->player.health == 3 &&
        round->world->tick % 2000 != 0)
        return;

    struct point tile = random_floor(random, &round->level->grid);
    if (grid_tile(&round->level->grid, tile) == TILE_FLOOR &&
        world_watcher_at(round->context, round->world, tile, -1) < 0)
        round->world->thieves[FIRST_THIEF].at = tile;
}

/* Guns are emptied and filled again, or the house would settle into one pattern. */
static void deal_ammunition(struct world *world, struct random *random)
{
    for (int32_t id = 0; id < world->enemy_count && world->tick % 3000 == 0; id++)
        if (world->enemies[id].armed && world->enemies[id].state == STATE_IDLE)
            world->enemies[id].ammo = random_below(random, 3);
}

START_TEST(thirty_enemies_among_narrow_doors_never_jam)
{
    struct watch watch = {.round = round_on(warren, NORMAL_SETUP(1))};
    struct monkey monkey = monkey_seeded(1);
    int32_t sealed_ticks = 0;

    ck_assert_int_eq(watch.round->level->enemy_count, 30);
    for (int32_t ticks = ticks_to_play(100000); ticks > 0; ticks--) {
        monkey_tick(&monkey, watch.round);
        keep_watch(&watch);
        spirit_away(watch.round, &monkey.random);
        deal_ammunition(watch.round->world, &monkey.random);
        sealed_ticks += !access_connects(&watch.round->context->walkers.access,
                                         watch.round->world->thieves[FIRST_THIEF].at,
                                         watch.round->level->start);
    }
    printf("# the longest halt was %d ms\n", watch.longest_idle * TICK_MS);
    fflush(stdout);
    ck_assert_int_gt(sealed_ticks, 2000);
    for (enum enemy_state state = STATE_PATROL; state < STATE_COUNT; state++)
        ck_assert_msg(watch.ticks_in[state] > 0, "nobody was in %s", enemy_states[state].name);
    round_end(watch.round);
}
END_TEST

/* Runs with the player keeping still, and counts an enemy's arrivals on a tile. */
static int32_t visits(struct watch *watch, int32_t seconds, int32_t id, struct point tile)
{
    int32_t count = 0;

    for (int32_t ticks = seconds * TICKS_PER_SECOND; ticks > 0; ticks--) {
        round_tick(watch->round);
        count += point_equal(watch->round->frame->enemies[id].at, tile) &&
                 !point_equal(watch->places[id], tile);
        keep_watch(watch);
    }
    return count;
}

/* It goes 299 m at 2 m/s, and the first step is instant. */
START_TEST(a_far_goal_is_reached_by_way_of_milestones_with_no_time_lost)
{
    char *map = string_printf("goal: survive 600\n@#G%0299d\n[enemies]\nG1: route=301:0,2:0\n", 0);

    memset(strchr(map, 'G') + 1, '.', 299);

    struct round *round = round_on(map, NORMAL_SETUP(1));
    const struct enemy *guard = &round->world->enemies[0];
    int32_t first_milestone = -1;
    int32_t ticks = 0;

    for (; guard->at.x < 301 && ticks < 4000; ticks++) {
        round_tick(round);
        first_milestone = first_milestone < 0 ? guard->movement.milestone.x : first_milestone;
    }
    ck_assert_int_eq(first_milestone, 2 + 126);
    ck_assert_int_le(int_abs(ticks - 2980), 3);
    round_end(round);
    free(map);
}
END_TEST

/* A lap is 12 m at 2 m/s and two pauses of a second: 8 s at the most, if neither is held up. */
START_TEST(two_guards_pass_in_a_doorway)
{
    struct watch watch = {.round = round_on("goal: escape\n[map]\n"
                                            "#########\n"
                                            "#...#...#\n"
                                            "#G..+..G#\n"
                                            "#...#...#\n"
                                            "#########\n"
                                            "#@#######\n"
                                            "[enemies]\nG1: route=7:2,1:2\nG2: route=1:2,7:2\n",
                                            NORMAL_SETUP(1))};

    ck_assert_int_ge(visits(&watch, 80, 0, (struct point){7, 2}), 10);
    ck_assert_int_ge(visits(&watch, 80, 1, (struct point){1, 2}), 10);
    round_end(watch.round);
}
END_TEST

START_TEST(an_unreachable_waypoint_is_given_up_without_a_search)
{
    struct watch watch = {.round =
                              round_on("goal: escape\n[map]\n"
                                       "###############\n"
                                       "#1..G...2#.3.@#\n"
                                       "#........#....#\n"
                                       "#4..S..G.#....#\n"
                                       "###############\n"
                                       "[enemies]\nG1: route=1,3,2\nS1: route=3,4\nG2: route=3\n",
                                       NORMAL_SETUP(1))};
    uint32_t searches = watch.round->context->walkers.search;

    ck_assert_int_ge(visits(&watch, 100, 0, (struct point){8, 1}), 9);
    ck_assert_uint_lt(watch.round->context->walkers.search - searches, 2 * 100);
    round_end(watch.round);
}
END_TEST

START_TEST(a_sealed_off_player_stops_nobody_for_long)
{
    struct watch watch = {.round = round_on("goal: escape\n[map]\n"
                                            "#################\n"
                                            "#..G..#.....#...#\n"
                                            "#..W..'..S..#.@.#\n"
                                            "#.....#.....#...#\n"
                                            "#################\n",
                                            NORMAL_SETUP(1))};

    watch.round->world->enemies[2].meter = HUNDREDTHS(120);
    ck_assert_int_ge(visits(&watch, 100, 1, (struct point){6, 2}), 20);
    ck_assert_int_gt(watch.ticks_in[STATE_CHASE], 0);
    ck_assert_int_gt(watch.ticks_in[STATE_HIGH_AGGRESSION], 0);
    ck_assert_int_eq(watch.round->frame->enemies[2].state, STATE_PATROL);
    round_end(watch.round);
}
END_TEST

START_TEST(two_guards_with_no_ammunition_do_not_ask_each_other)
{
    struct watch watch = {.round = round_on("goal: escape\n[map]\n"
                                            "############\n"
                                            "#@.......G.#\n"
                                            "#........G.#\n"
                                            "############\n"
                                            "[enemies]\nG1: post facing=w ammo=0\n"
                                            "G2: post facing=w ammo=0\n",
                                            NORMAL_SETUP(1))};

    round_act(watch.round, "light on\nwait 10");
    ck_assert_int_eq(watch.round->frame->status, STATUS_LOST);
    visits(&watch, 30, 0, NOWHERE);
    ck_assert_int_eq(watch.ticks_in[STATE_REQUEST], 0);
    ck_assert_int_gt(watch.ticks_in[STATE_ATTACK], 30 * TICKS_PER_SECOND);
    round_end(watch.round);
}
END_TEST

static bool is_one_step(struct terrain terrain, struct point from, struct point to, bool drifts)
{
    enum dir dir = dir_toward(from, to);

    return point_equal(from, to) ||
           (point_steps(from, to) == 1 && (drifts ? grid_allows_drift(terrain.grid, from, dir)
                                                  : terrain_allows_step(terrain, from, dir)));
}

static bool is_sound(const struct round *round, const struct enemy *was, int32_t id)
{
    const struct frame *frame = round->frame;
    const struct frame_enemy *enemy = &frame->enemies[id];
    const struct sight_rules *rules = &rules_newest()->sight;
    struct terrain terrain = frame_terrain(round->level, frame);
    enum enemy_kind kind = round->level->enemies[id].kind;
    int32_t range = sight_range(terrain.grid, rules, frame->player.at,
                                frame->player.lit || frame->player.flashlight);
    bool concealed =
        frame->player.hidden || grid_has(terrain.grid, frame->player.at, FIXTURE_CRAWLWAY);

    if (!enemy_kind_has_state(kind, enemy->state) || enemy->meter < 0 ||
        enemy->meter > HUNDREDTHS(120) || enemy->ammo < 0 || enemy->ammo > 2 ||
        !is_one_step(terrain, was->at, enemy->at, kind == ENEMY_GHOST))
        return false;
    return kind == ENEMY_GHOST || level_in_head_start(round->level, frame->tick) ||
           (int_abs(notch_difference(was->facing, enemy->facing)) <= 1 &&
            !terrain_shut_door(terrain, enemy->at) &&
            enemy->in_view == (!concealed && sight_in_view(terrain, rules, enemy->at, enemy->facing,
                                                           frame->player.at, range)));
}

static void check_soundness(const struct round *round, const struct world *before)
{
    const struct frame_player *player = &round->frame->player;

    for (int32_t id = 0; id < before->enemy_count; id++)
        ASSERT_QUIETLY(is_sound(round, &before->enemies[id], id), "seed %u, tick %d: %s",
                       before->setup.seed, round->frame->tick, round->level->enemies[id].name);
    ASSERT_QUIETLY(!terrain_shut_door(frame_terrain(round->level, round->frame), player->at) &&
                       grid_passable(&round->level->grid, player->at) && player->blend >= 0 &&
                       player->blend <= 95 && player->pebbles >= 0,
                   "seed %u, tick %d: the player", before->setup.seed, round->frame->tick);
}

/* The commands alone give the same world, in a context that has just been used for another. */
static void check_replay(struct round *round)
{
    struct world *again = world_new(round->context, round->world->setup);

    for (int32_t next = 0; again->tick < round->world->tick; world_tick(round->context, again))
        for (; next < round->commands.count && round->commands.entries[next].tick == again->tick;
             next++)
            world_command(round->context, again, round->thief,
                          round->commands.entries[next].command);
    ASSERT_QUIETLY(world_hash(again) == world_hash(round->world), "seed %u does not replay",
                   again->setup.seed);
    free(again);
}

START_TEST(random_play_keeps_the_world_sound_and_repeatable)
{
    uint32_t seed = 1;

    for (int32_t left = ticks_to_play(40000); left > 0; seed++) {
        struct round *round = random_round(seed, varied_recipe(seed));
        struct world *before = world_clone(round->world);
        struct monkey monkey = monkey_seeded(seed);
        for (; !round_is_over(round) && round->world->tick < 2000; left--) {
            world_copy(before, round->world);
            monkey_tick(&monkey, round);
            check_soundness(round, before);
        }
        check_replay(round);
        free(before);
        round_end(round);
    }
}
END_TEST

SUITE(thirty_enemies_among_narrow_doors_never_jam, two_guards_pass_in_a_doorway,
      a_far_goal_is_reached_by_way_of_milestones_with_no_time_lost,
      an_unreachable_waypoint_is_given_up_without_a_search,
      a_sealed_off_player_stops_nobody_for_long,
      two_guards_with_no_ammunition_do_not_ask_each_other,
      random_play_keeps_the_world_sound_and_repeatable)
