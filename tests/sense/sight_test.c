/* Lines of sight against a naive reference, and the edges of the cone, the beam and lamplight. */
#include "sense/sight.h"
#include "sense/sight_field.h"
#include "support/hall.h"
#include "support/random_terrain.h"
#include "support/suite.h"

/* `part` of the way along a distance, to the nearest tile; a tie stays on the near side. */
static int32_t along(int32_t distance, int32_t part, int32_t whole)
{
    return int_sign(distance) * ((2 * int_abs(distance) * part + whole - 1) / (2 * whole));
}

static bool is_clear(struct terrain terrain, struct point a, struct point b)
{
    int32_t steps = point_steps(a, b);
    struct point last = a;

    for (int32_t i = 1; i <= steps; i++) {
        struct point p = {a.x + along(b.x - a.x, i, steps), a.y + along(b.y - a.y, i, steps)};
        if (i < steps && terrain_opaque(terrain, p))
            return false;
        if (p.x != last.x && p.y != last.y &&
            terrain_opaque(terrain, (struct point){p.x, last.y}) &&
            terrain_opaque(terrain, (struct point){last.x, p.y}))
            return false;
        last = p;
    }
    return true;
}

/* Checks every pair of tiles, and counts those where only one of the two lines is clear. */
static int32_t compare_all_pairs(struct terrain terrain)
{
    int32_t one_way = 0;

    for (int32_t i = 0; i < (int32_t)grid_area(terrain.grid); i++) {
        for (int32_t j = 0; j <= i; j++) {
            struct point a = grid_point(terrain.grid, i);
            struct point b = grid_point(terrain.grid, j);
            bool out = is_clear(terrain, a, b);
            bool back = is_clear(terrain, b, a);
            ASSERT_QUIETLY(sight_line(terrain, a, b) == (out || back) &&
                               sight_line(terrain, b, a) == (out || back),
                           "%d:%d and %d:%d", a.x, a.y, b.x, b.y);
            one_way += out != back;
        }
    }
    return one_way;
}

START_TEST(sight_is_symmetric_and_equals_the_naive_line)
{
    struct random random = random_seeded(1, STREAM_GENERATION);
    int32_t one_way = 0;

    for (int32_t map = 0; map < 14; map++) {
        struct plot plot = plot_random(&random, 32 - 2 * map, 6 + 2 * map, 3 + 3 * map);
        one_way += compare_all_pairs(plot_terrain(&plot));
        plot_free(&plot);
    }
    ck_assert_int_gt(one_way, 1000);
}
END_TEST

/* Returns how many tiles the eye sees. */
static int32_t compare_field(struct terrain terrain, struct point eye, int32_t range)
{
    int32_t notch = (eye.x + 3 * eye.y) % NOTCH_COUNT;
    struct tile_set field = sight_field(terrain, eye, range);
    struct tile_set ahead = sight_field_ahead(terrain, eye, notch, range);
    int32_t seen = 0;

    for (int32_t i = 0; i < (int32_t)grid_area(terrain.grid); i++) {
        struct point p = grid_point(terrain.grid, i);
        bool sees = point_within(eye, p, range) && sight_line(terrain, eye, p);
        ASSERT_QUIETLY(tile_set_has(&field, p) == sees, "%d:%d and %d:%d", eye.x, eye.y, p.x, p.y);
        ASSERT_QUIETLY(tile_set_has(&ahead, p) ? sees : !sees || !cone_contains(eye, notch, 0, p),
                       "%d:%d facing %d and %d:%d", eye.x, eye.y, notch, p.x, p.y);
        seen += sees;
    }
    for (struct point p = NOWHERE; point_exists(p = tile_set_next(&field, p));)
        ASSERT_QUIETLY(grid_contains(terrain.grid, p), "%d:%d is off the grid", p.x, p.y);
    return seen;
}

START_TEST(a_field_holds_exactly_the_tiles_that_lines_reach)
{
    struct random random = random_seeded(2, STREAM_GENERATION);
    int32_t seen = 0;

    for (int32_t map = 0; map < 14; map++) {
        struct plot plot = plot_random(&random, 70 - 4 * map, 8 + 2 * map, 1 + 3 * map);
        struct terrain terrain = plot_terrain(&plot);
        for (int32_t i = 0; i < (int32_t)grid_area(terrain.grid); i++)
            seen += compare_field(terrain, grid_point(terrain.grid, i),
                                  i % 2 ? SIGHT_FIELD_MOST_RANGE : 1 + i % 24);
        plot_free(&plot);
    }
    ck_assert_int_gt(seen, 100000);
}
END_TEST

START_TEST(sight_never_passes_a_diagonal_wall)
{
    enum { SIDE = 16 };

    for (int32_t sum = 1; sum < 2 * SIDE - 2; sum++) {
        struct grid grid;
        grid_init(&grid, SIDE, SIDE);
        for (int32_t i = 0; i < SIDE * SIDE; i++)
            grid.tiles[i] = i % SIDE + i / SIDE == sum ? TILE_WALL : TILE_FLOOR;
        for (int32_t pair = 0; pair < SIDE * SIDE * SIDE * SIDE; pair++) {
            struct point a = grid_point(&grid, pair % (SIDE * SIDE));
            struct point b = grid_point(&grid, pair / (SIDE * SIDE));
            ASSERT_QUIETLY(a.x + a.y >= sum || b.x + b.y <= sum ||
                               !sight_line((struct terrain){&grid, NULL}, a, b),
                           "%d:%d sees %d:%d", a.x, a.y, b.x, b.y);
        }
        grid_free(&grid);
    }
}
END_TEST

static struct terrain terrain_of(const struct round *round)
{
    return frame_terrain(round->level, round->frame);
}

static bool sees_across(const char *things)
{
    struct round *round = HALL(things);
    bool sees = sight_line(terrain_of(round), (struct point){2, 2}, (struct point){6, 2});

    round_end(round);
    return sees;
}

START_TEST(walls_crates_and_shut_doors_stop_sight_and_nothing_else_does)
{
    ck_assert(!sees_across("@0:0 #4:2"));
    ck_assert(!sees_across("@0:0 &4:2"));
    ck_assert(!sees_across("@0:0 #4:1-4:3 +4:2"));
    ck_assert(!sees_across("@0:0 #4:1-4:3 %4:2"));
    ck_assert(sees_across("@0:0 =3:2 \"4:2 G5:2"));
    ck_assert(sees_across("@0:0 #4:1-4:3 '4:2 #6:2"));
}
END_TEST

static bool in_cone(const struct round *round, int32_t notch, int32_t dx, int32_t dy)
{
    return sight_in_view(terrain_of(round), &rules_newest()->sight, (struct point){30, 20}, notch,
                         (struct point){30 + dx, 20 + dy}, 24);
}

START_TEST(the_cone_holds_what_is_above_35_hundredths)
{
    struct round *round = HALL("@0:0");

    ck_assert(in_cone(round, 0, 3, 8) && in_cone(round, 0, 3, -8));     /* 0.3511 */
    ck_assert(!in_cone(round, 0, 7, 19) && !in_cone(round, 0, 7, -19)); /* 0.3457 */
    ck_assert(!in_cone(round, 0, -1, 0) && !in_cone(round, 0, 0, 1));
    ck_assert(in_cone(round, 1, 0, 5) && !in_cone(round, 1, -1, 14)); /* 0.3827 and 0.3159 */
    ck_assert(in_cone(round, 12, 8, -3) && !in_cone(round, 12, 19, -7));
    round_end(round);
}
END_TEST

static bool in_beam(const struct round *round, int32_t range, int32_t x, int32_t y)
{
    struct sight_rules rules = rules_newest()->sight;

    rules.beam_range *= range;
    return sight_in_beam(terrain_of(round), &rules, (struct point){0, 0}, DIR_E,
                         (struct point){x, y});
}

/* No tile within 8 m lies just under 0.7, so that edge is tried with a beam six times as long. */
START_TEST(the_beam_holds_what_is_above_70_hundredths_within_8)
{
    struct round *round = HALL("@0:40");

    ck_assert(in_beam(round, 1, 5, 5) && !in_beam(round, 1, 5, 6));
    ck_assert(in_beam(round, 1, 8, 0) && !in_beam(round, 1, 8, 1));
    ck_assert(in_beam(round, 6, 30, 30) && !in_beam(round, 6, 30, 31)); /* 0.7071 and 0.6954 */
    round_end(round);
}
END_TEST

START_TEST(a_lamp_lights_what_it_can_see_within_6)
{
    struct round *round = HALL("@0:0 *20:2 *20:20 #22:20 =18:20 *20:38");
    const struct sight_rules *rules = &rules_newest()->sight;
    struct terrain terrain = terrain_of(round);

    ck_assert(sight_lit(terrain, rules, (struct point){20, 26}));
    ck_assert(sight_lit(terrain, rules, (struct point){20, 14}));
    ck_assert(sight_lit(terrain, rules, (struct point){14, 20}));
    ck_assert(!sight_lit(terrain, rules, (struct point){21, 26}));
    ck_assert(!sight_lit(terrain, rules, (struct point){23, 20}));
    frame_fixtures(round->frame)[1] = FIXTURE_CHANGED;
    ck_assert(!sight_lit(terrain, rules, (struct point){20, 20}));
    round_end(round);
}
END_TEST

SUITE(sight_is_symmetric_and_equals_the_naive_line,
      a_field_holds_exactly_the_tiles_that_lines_reach, sight_never_passes_a_diagonal_wall,
      walls_crates_and_shut_doors_stop_sight_and_nothing_else_does,
      the_cone_holds_what_is_above_35_hundredths,
      the_beam_holds_what_is_above_70_hundredths_within_8, a_lamp_lights_what_it_can_see_within_6)
