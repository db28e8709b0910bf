#include "bot/course.h"

#include <stdlib.h>

#include "base/text.h"
#include "support/levels.h"
#include "support/random_play.h"
#include "support/suite.h"

struct trial {
    struct round *round;
    struct work_budget budget;
    struct course course;
};

static void begin(struct trial *trial, struct round *round)
{
    *trial = (struct trial){.round = round, .budget = {.most = INT64_MAX}};
    course_init(&trial->course, round->context, &trial->budget);
}

static void end(struct trial *trial)
{
    course_free(&trial->course);
    round_end(trial->round);
}

/* The columns of the stops in order, as "3 9 exit". */
static void assert_stops(const char *map, const char *expected)
{
    struct trial trial;
    struct text stops = {0};

    begin(&trial, round_on(map, NORMAL_SETUP(1)));

    bool plotted = course_plot(&trial.course, trial.round->world, round_thief(trial.round));
    for (int32_t i = 0; plotted && i < trial.course.legs.count - 1; i++)
        text_printf(&stops, "%d ", trial.course.legs.list[i].to.x);
    text_add(&stops, plotted ? "exit" : "none");
    ck_assert_str_eq(text_string(&stops), expected);
    text_free(&stops);
    end(&trial);
}

START_TEST(the_best_order_beats_the_nearest_first)
{
    assert_stops("$....@.$....>\n", "0 7 exit");
    assert_stops(">....$.@....$\n", "12 5 exit");
}
END_TEST

START_TEST(many_stops_are_taken_nearest_first)
{
    assert_stops("$....@.$$$$$$$$$$>\n", "7 8 9 10 11 12 13 14 15 16 0 exit");
}
END_TEST

START_TEST(a_key_is_fetched_only_if_it_pays)
{
    assert_stops("k...@.%.$>\n", "0 8 exit");
    assert_stops("k........@.%.$>\n"
                 "..........###..\n"
                 "...............\n",
                 "13 exit");
    assert_stops("k@.%.$>\n"
                 "..###..\n..###..\n..###..\n"
                 ".......\n",
                 "0 5 exit");
}
END_TEST

START_TEST(an_escape_leaves_the_loot)
{
    assert_stops("goal: escape\n[map]\n$.@..>\n", "exit");
}
END_TEST

START_TEST(a_goal_out_of_reach_has_no_course)
{
    assert_stops("@.$.#.>\n", "none");
    assert_stops("@.>.#.$\n", "none");
    assert_stops("@.%.k.>\n", "none");
}
END_TEST

START_TEST(a_toll_turns_the_way_aside)
{
    struct trial trial;

    begin(&trial, round_on("@...>\n.###.\n.....\n", NORMAL_SETUP(1)));
    ck_assert(course_plot(&trial.course, trial.round->world, round_thief(trial.round)));
    ck_assert_int_eq(course_left(&trial.course, trial.round->world, round_thief(trial.round), 0),
                     4 * DISTANCE_STRAIGHT);
    walk_costs_add_toll(&trial.course.costs, (struct point){2, 0}, 200);
    ck_assert(course_plot(&trial.course, trial.round->world, round_thief(trial.round)));
    ck_assert_int_eq(course_left(&trial.course, trial.round->world, round_thief(trial.round), 0),
                     8 * DISTANCE_STRAIGHT);
    ck_assert_int_eq(course_step(&trial.course, trial.round->world, 0, (struct point){0, 0}, DIR_E),
                     DIR_S);
    end(&trial);
}
END_TEST

static uint32_t length_downhill(const struct distance_field *field, struct point from)
{
    uint32_t length = 0;

    for (enum dir dir = DIR_E; (dir = distance_field_downhill(field, from, dir)) != DIR_COUNT;) {
        from = point_step(from, dir);
        length += dir_is_diagonal(dir) ? LENGTH_DIAGONAL : LENGTH_STRAIGHT;
    }
    return length;
}

START_TEST(downhill_is_as_short_as_the_enemies_paths)
{
    for (uint32_t seed = 0; seed < 30; seed++) {
        struct random random = random_seeded(seed, STREAM_BOTS);
        struct distance_field field = {0};
        struct trial trial;
        char *map = random_map(seed, HOUSE_RECIPE);
        begin(&trial, round_on(map, NORMAL_SETUP(seed)));
        free(map);
        struct point source = trial.round->level->start;
        distance_field_begin(&field, &trial.course.costs, 0, false);
        distance_field_add_source(&field, source);
        while (point_exists(distance_field_spread(&field)))
            continue;
        for (int32_t i = 0; i < 20; i++) {
            struct point from = random_floor(&random, &trial.round->level->grid);
            ck_assert_uint_eq(distance_field_at(&field, from) == DISTANCE_FAR
                                  ? PATH_NONE
                                  : length_downhill(&field, from),
                              path_find(&trial.round->context->walkers, from, source));
        }
        distance_field_free(&field);
        end(&trial);
    }
}
END_TEST

SUITE(the_best_order_beats_the_nearest_first, many_stops_are_taken_nearest_first,
      a_key_is_fetched_only_if_it_pays, an_escape_leaves_the_loot,
      a_goal_out_of_reach_has_no_course, a_toll_turns_the_way_aside,
      downhill_is_as_short_as_the_enemies_paths)
