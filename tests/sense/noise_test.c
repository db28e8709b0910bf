/* How far a noise carries, and who hears it. */
#include <stdlib.h>

#include "sense/noise.h"
#include "support/hall.h"
#include "support/random_play.h"
#include "support/random_terrain.h"
#include "support/suite.h"

/* A shut door counts as 5 m, of which the step itself is one. */
static uint32_t muffling(struct terrain terrain, struct point tile)
{
    if (!grid_walkable(terrain.grid, tile))
        return UINT32_MAX;
    return terrain_shut_door(terrain, tile) ? 4 * LENGTH_STRAIGHT : 0;
}

START_TEST(noise_spreads_as_a_naive_search_does)
{
    struct random random = random_seeded(1, STREAM_GENERATION);
    struct noise_field field;

    noise_field_init(&field);
    for (int32_t map = 0; map < 66; map++) {
        struct plot plot = plot_random(&random, 30, 16, map % 45);
        struct point source = random_floor(&random, &plot.grid);
        uint32_t *distances = plot_distances(plot_terrain(&plot), source, muffling);
        int32_t reach = map % (NOISE_MOST_REACH + 1);
        noise_spread(&field, plot_terrain(&plot), &rules_newest()->sight, source, reach);
        for (int32_t i = 0; i < 30 * 16; i++)
            ASSERT_QUIETLY(noise_length(&field, grid_point(&plot.grid, i)) ==
                               (distances[i] <= (uint32_t)reach * LENGTH_STRAIGHT ? distances[i]
                                                                                  : NOISE_UNHEARD),
                           "map %d, tile %d", map, i);
        free(distances);
        plot_free(&plot);
    }
    noise_field_free(&field);
}
END_TEST

/* The running step lands on 11:20. */
static bool guard_hears_a_run(const char *things)
{
    struct round *round = HALL(things, "G1: post facing=e");

    round_try(round, VERB_RUN, DIR_E);
    round_tick(round);
    bool heard = round->frame->enemies[0].state == STATE_INVESTIGATE;
    round_end(round);
    return heard;
}

START_TEST(noise_goes_by_paths_and_a_shut_door_counts_as_5_m)
{
    ck_assert(guard_hears_a_run("@10:20 G19:20"));
    ck_assert(!guard_hears_a_run("@10:20 G20:20"));
    ck_assert(!guard_hears_a_run("@10:20 #12:10-12:30 G13:20"));
    ck_assert(!guard_hears_a_run("@10:20 =12:10-12:30 G13:20"));
    ck_assert(guard_hears_a_run("@10:20 #12:18-12:30 G13:20"));
    ck_assert(guard_hears_a_run("@10:20 #12:10-12:30 +12:20 G15:20"));
    ck_assert(!guard_hears_a_run("@10:20 #12:10-12:30 +12:20 G16:20"));
    ck_assert(guard_hears_a_run("@10:20 #12:10-12:30 '12:20 G19:20"));
}
END_TEST

/* Its keener ear makes the noise spread further, which must not help the Guard. */
START_TEST(a_ghost_nearby_does_not_lend_a_guard_its_hearing)
{
    struct round *round = HALL("@10:20 #12:15-12:25 W11:8 G13:20", "G1: post facing=e");
    round_act(round, "run e");
    ASSERT_STATE(&round->frame->enemies[1], STATE_IDLE);
    round_end(round);
}
END_TEST

SUITE(noise_spreads_as_a_naive_search_does, noise_goes_by_paths_and_a_shut_door_counts_as_5_m,
      a_ghost_nearby_does_not_lend_a_guard_its_hearing)
