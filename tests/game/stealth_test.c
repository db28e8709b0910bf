/* On the two maps with one Seeker, each part of sneaking earns its place. Every rate is printed as
 * a comment. */
#include <stdio.h>

#include "os/file.h"
#include "support/hall.h"
#include "support/simple_players.h"
#include "support/suite.h"

enum { SEEDS = 100, MINUTE = 60 * TICKS_PER_SECOND };

struct record {
    int32_t wins;
    int32_t ticks;
    int32_t hunches, near_misses; /* the second are those that ended with no chase */
};

static void play(struct record *record, const struct level *level, struct habits habits,
                 uint32_t seed)
{
    struct round *round = round_new(level, rules_newest(), NORMAL_SETUP(seed));
    struct burglar burglar = burglar_new(round, habits);
    const struct enemy *seeker = &round->world->enemies[0];
    bool is_looking = false;

    while (!round_is_over(round) && round->frame->tick < 5 * MINUTE) {
        burglar_tick(&burglar);
        bool is_new = seeker->state_ms == 0;
        record->near_misses += is_looking && is_new && seeker->state != STATE_CHASE;
        is_looking = seeker->state == STATE_INVESTIGATE;
        record->hunches += is_looking && is_new;
    }
    record->wins += round->frame->status == STATUS_WON;
    record->ticks += round->frame->tick;
    burglar_free(&burglar);
    round_free(round);
}

static struct record record_of(const char *name, const struct level *level, struct habits habits)
{
    struct record record = {0};

    for (uint32_t seed = 1; seed <= SEEDS; seed++)
        play(&record, level, habits, seed);
    printf("# %s, %s: wins %d%%; in ten minutes %d hunches and %d near misses\n", level->name, name,
           record.wins, 10 * MINUTE * record.hunches / record.ticks,
           10 * MINUTE * record.near_misses / record.ticks);
    fflush(stdout);
    return record;
}

static void weigh(const char *path)
{
    struct text map = {0};
    ck_assert(file_read(path, 1 << 16, &map));

    struct level *level = level_from(text_string(&map));
    struct record careful = record_of("careful", level, CAUTIOUS);
    struct habits no_paint = CAUTIOUS;
    struct habits no_stillness = CAUTIOUS;

    no_paint.paints = no_stillness.freezes = false;
    ck_assert_int_ge(careful.wins, 60);
    ck_assert(careful.hunches >= careful.ticks / (2 * MINUTE) &&
              careful.hunches <= 2 * careful.ticks / MINUTE);
    ck_assert_int_gt(2 * careful.near_misses, careful.hunches);
    ck_assert_int_lt(record_of("walking straight", level, (struct habits){0}).wins, 40);
    ck_assert_int_lt(record_of("running straight", level, (struct habits){.runs = true}).wins, 40);
    ck_assert_int_lt(record_of("with no paint", level, no_paint).wins, careful.wins - 15);
    ck_assert_int_lt(record_of("never still", level, no_stillness).wins, careful.wins - 15);
    level->grid.daylight = true;
    ck_assert_int_lt(record_of("by daylight", level, CAUTIOUS).wins, careful.wins - 15);
    level_free(level);
    text_free(&map);
}

START_TEST(paint_stillness_and_darkness_each_matter_in_the_gallery)
{
    weigh(SOURCE_DIR "/maps/gallery.map");
}
END_TEST

START_TEST(paint_stillness_and_darkness_each_matter_in_the_orchard)
{
    weigh(SOURCE_DIR "/maps/orchard.map");
}
END_TEST

SUITE(paint_stillness_and_darkness_each_matter_in_the_gallery,
      paint_stillness_and_darkness_each_matter_in_the_orchard)
