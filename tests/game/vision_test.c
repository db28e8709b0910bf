/* A view that is kept up from frame to frame, against views that are worked out from nothing. */
#include <stdlib.h>

#include "base/alloc.h"
#include "game/vision.h"
#include "support/levels.h"
#include "support/random_play.h"
#include "support/suite.h"
#include "support/tables.h"

/* Marks the tiles that this thief would see if alone. */
static void add_own_view(const struct level *level, const struct frame *frame,
                         const struct frame_player *thief, bool *in_sight)
{
    struct frame *alone = frame_new(level);
    struct vision vision;

    frame_copy(alone, frame);
    alone->player = *thief;
    alone->party.count = 0;
    vision_init(&vision, level, &rules_newest()->sight);
    vision_update(&vision, alone);
    for (struct point p = {0, 0}; p.y < level->grid.height; p.y++)
        for (p.x = 0; p.x < level->grid.width; p.x++)
            in_sight[grid_index(&level->grid, p)] |= vision_at(&vision, p) == TILE_SEEN;
    vision_free(&vision);
    free(alone);
}

static void check_view(const struct vision *vision, const struct frame *frame, bool *ever_seen)
{
    const struct grid *grid = &vision->level->grid;
    struct frame_eyes eyes = frame_eyes(frame);
    bool *in_sight = alloc_zeroed(grid_area(grid), sizeof *in_sight);

    for (int32_t i = 0; i < eyes.count; i++)
        add_own_view(vision->level, frame, eyes.of[i], in_sight);
    for (struct point p = {0, 0}; p.y < grid->height; p.y++) {
        for (p.x = 0; p.x < grid->width; p.x++) {
            int32_t index = grid_index(grid, p);
            enum acquaintance unseen = ever_seen[index] ? TILE_REMEMBERED : TILE_UNKNOWN;
            ASSERT_QUIETLY(vision_at(vision, p) == (in_sight[index] ? TILE_SEEN : unseen),
                           "tile %d:%d at tick %d", p.x, p.y, frame->tick);
            ever_seen[index] |= in_sight[index];
        }
    }
    free(in_sight);
}

/* One friend is shown as out for part of the round, so that the number of eyes changes. */
static void follow_a_crew(uint32_t seed)
{
    char *map = random_heist_map(seed, HOUSE_RECIPE);
    struct round *round = party_round(map, CREW_OF(MOST_CREW), seed);
    bool *ever_seen = alloc_zeroed(grid_area(&round->level->grid), sizeof *ever_seen);
    struct random random = random_seeded(seed, STREAM_BOTS);
    struct command gaits[MOST_CREW] = {0};
    struct frame *frame = frame_new(round->level);
    struct vision vision;

    vision_init(&vision, round->level, &rules_newest()->sight);
    while (!round_is_over(round) && round->world->tick < 400) {
        struct command command;
        for (int32_t id = 0; id < MOST_CREW; id++)
            if (party_random_command(&random, &gaits[id], &command))
                round_command_of(round, id, command);
        round_tick(round);
        frame_copy(frame, party_frame(round, FIRST_THIEF));
        if (frame->tick / 50 % 2 == 1)
            frame->thieves[1].status = THIEF_OUT;
        vision_update(&vision, frame);
        check_view(&vision, frame, ever_seen);
    }
    vision_free(&vision);
    free(frame);
    free(ever_seen);
    round_end(round);
    free(map);
}

START_TEST(a_crew_sees_what_its_members_see_and_remembers_the_rest)
{
    for (uint32_t seed = 1; seed <= 10; seed++)
        follow_a_crew(seed);
}
END_TEST

SUITE(a_crew_sees_what_its_members_see_and_remembers_the_rest)
