/* Fixed point, geometry, random numbers, the hash, numerals and growing arrays. */
#include <stdlib.h>

#include "base/geometry.h"
#include "base/hash.h"
#include "base/random.h"
#include "base/text.h"
#include "support/suite.h"

START_TEST(fixed_point_is_exact_in_decimals)
{
    ck_assert_int_eq(fixed_multiply(HUNDREDTHS(15), HUNDREDTHS(32)), 480000);
    ck_assert_int_eq(fixed_multiply(HUNDREDTHS(-1400), HUNDREDTHS(1500)), -210 * FIXED_ONE);
    ck_assert_int_eq(fixed_root(0), 0);
    ck_assert_int_eq(fixed_root(2), 14142000);
    for (int32_t root = 1; root <= 200; root++)
        ASSERT_QUIETLY(fixed_root(root * root) == root * FIXED_ONE, "the root of %d squared", root);
}
END_TEST

START_TEST(directions_and_notches_run_clockwise_from_east)
{
    struct point origin = {10, 10};

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        ck_assert_int_eq(dir_toward(origin, point_step(origin, dir)), dir);
        ck_assert_int_eq(notch_toward(origin, point_step(origin, dir)), dir_notch(dir));
    }
    ck_assert(point_equal(point_step(origin, DIR_SW), (struct point){9, 11}));
    ck_assert_int_eq(notch_toward(origin, (struct point){15, 12}), 1);
    ck_assert_int_eq(notch_toward(origin, (struct point){15, 8}), 15);
    ck_assert_int_eq(dir_toward(origin, origin), DIR_E);
    ck_assert_int_eq(dir_turn(DIR_E, -1), DIR_NE);
    ck_assert(notch_difference(15, 1) == 2 && notch_difference(1, 15) == -2);
    ck_assert_int_eq(notch_difference(12, 4), 8);
}
END_TEST

START_TEST(distances_and_cones_have_exact_edges)
{
    struct point origin = {0, 0};

    ck_assert(point_within(origin, (struct point){3, 4}, 5));
    ck_assert(!point_within(origin, (struct point){1, 5}, 5));
    ck_assert_uint_eq(point_open_length(origin, (struct point){2, 5}),
                      2 * LENGTH_DIAGONAL + 3 * LENGTH_STRAIGHT);
    ck_assert(cone_contains(origin, 0, 59, (struct point){3, 4}));
    ck_assert(!cone_contains(origin, 0, 60, (struct point){3, 4}));
    ck_assert(!cone_contains(origin, 8, 59, (struct point){3, 4}));
    ck_assert(cone_contains(origin, 8, 99, origin));
}
END_TEST

/* The state is that which PCG's own seeding gives for 42 and its default stream, and the outputs
 * are worked out from the published algorithm with big integers. */
START_TEST(the_generator_is_pcg32)
{
    struct random random = {.state = UINT64_C(0x977afd8015414a94)};

    ck_assert_uint_eq(random_next(&random), 0xc2f57bd6);
    ck_assert_uint_eq(random_next(&random), 0x6b07c4a9);
}
END_TEST

START_TEST(draws_are_even_and_streams_differ)
{
    struct random rules = random_seeded(1, STREAM_RULES);
    struct random cosmetics = random_seeded(1, STREAM_COSMETICS);
    int32_t counts[5] = {0};

    ck_assert_uint_ne(random_next(&rules), random_next(&cosmetics));
    for (int32_t i = 0; i < 50000; i++) {
        counts[random_between(&rules, -2, 2) + 2]++;
        ASSERT_QUIETLY(random_chance(&rules, 100), "a certainty failed");
        ASSERT_QUIETLY(!random_chance(&rules, 0), "an impossibility happened");
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        ck_assert_int_lt(int_abs(counts[i] - 10000), 300);
}
END_TEST

START_TEST(the_hash_is_fnv_1a_with_numbers_little_endian)
{
    ck_assert_uint_eq(hash_bytes(HASH_START, "a", 1), UINT64_C(0xaf63dc4c8601ec8c));
    ck_assert_uint_eq(hash_bytes(HASH_START, "foobar", 6), UINT64_C(0x85944171f73967e8));
    ck_assert_uint_eq(hash_number(HASH_START, -2),
                      hash_bytes(HASH_START, "\xfe\xff\xff\xff\xff\xff\xff\xff", 8));
}
END_TEST

START_TEST(a_numeral_is_the_number_in_decimal)
{
    ck_assert_str_eq(numeral(0).text, "0");
    ck_assert_str_eq(numeral(9).text, "9");
    ck_assert_str_eq(numeral(100).text, "100");
    ck_assert_str_eq(numeral(-10).text, "-10");
    ck_assert_str_eq(numeral(INT64_MAX).text, "9223372036854775807");
    ck_assert_str_eq(numeral(INT64_MIN).text, "-9223372036854775808");
}
END_TEST

START_TEST(an_array_grows_without_losing_anything)
{
    int32_t *numbers = NULL;

    for (int32_t count = 0; count < 1000; count++) {
        numbers = alloc_grow(numbers, (size_t)count, sizeof *numbers);
        numbers[count] = count;
    }
    for (int32_t i = 0; i < 1000; i++)
        ASSERT_QUIETLY(numbers[i] == i, "item %d", i);
    free(numbers);
}
END_TEST

SUITE(fixed_point_is_exact_in_decimals, directions_and_notches_run_clockwise_from_east,
      distances_and_cones_have_exact_edges, the_generator_is_pcg32,
      draws_are_even_and_streams_differ, the_hash_is_fnv_1a_with_numbers_little_endian,
      a_numeral_is_the_number_in_decimal, an_array_grows_without_losing_anything)
