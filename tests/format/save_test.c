#include "format/save.h"

#include <stdlib.h>
#include <string.h>

#include "format/snapshot.h"
#include "support/levels.h"
#include "support/recorded.h"
#include "support/suite.h"

static const char house[] = "#########\n"
                            "#@.+..$>#\n"
                            "#########\n"
                            "#.G1.2S.#\n"
                            "#########\n";

static void save_and_resume(struct take *take)
{
    char *file = take_file(take, STORED_SAVE);

    take_end(take);
    *take = take_resumed(file);
    free(file);
}

static void play_broken_and_unbroken(uint32_t seed, int32_t ticks, int32_t between_saves)
{
    struct take unbroken = take_begin(random_round(seed, HOUSE_RECIPE));
    struct take broken = take_begin(random_round(seed, HOUSE_RECIPE));
    struct monkey monkeys[2] = {monkey_seeded(seed), monkey_seeded(seed)};

    for (int32_t tick = 0; tick < ticks && !round_is_over(unbroken.round); tick++) {
        /* A save may come between a command and the tick that hears it. */
        struct command dash = {VERB_RUN, (enum dir)(tick % DIR_COUNT)};
        if (tick % 13 == 0) {
            round_command(unbroken.round, dash);
            round_command(broken.round, dash);
        }
        if ((tick + (int32_t)seed) % between_saves == 0)
            save_and_resume(&broken);
        take_monkey(&unbroken, &monkeys[0], 1);
        take_monkey(&broken, &monkeys[1], 1);
        ASSERT_QUIETLY(world_hash(broken.round->world) == world_hash(unbroken.round->world),
                       "seed %u parts at tick %d", seed, tick);
    }

    char *files[2] = {take_file(&unbroken, STORED_SAVE), take_file(&broken, STORED_SAVE)};
    ck_assert(strcmp(files[0], files[1]) == 0);
    free(files[0]);
    free(files[1]);
    take_end(&unbroken);
    take_end(&broken);
}

START_TEST(a_round_saved_at_every_tick_goes_on_as_the_unbroken_one)
{
    for (uint32_t seed = 1; seed <= 6; seed++)
        play_broken_and_unbroken(seed, 200, 1);
}
END_TEST

START_TEST(so_does_a_long_round_saved_now_and_then)
{
    for (uint32_t seed = 10; seed < 50; seed++)
        play_broken_and_unbroken(seed, 1200, 47);
}
END_TEST

/* Padding makes up no whole word, but for one before each 64-bit member and at a struct's end. */
static int32_t count_unhashed_words(struct world *world, void *part, size_t size)
{
    uint64_t hash = world_hash(world);
    int32_t unhashed = 0;

    for (uint8_t *byte = part; byte < (uint8_t *)part + size; byte += 4) {
        *byte ^= 1;
        unhashed += world_hash(world) == hash;
        *byte ^= 1;
    }
    return unhashed;
}

START_TEST(the_table_has_every_member_of_the_player_and_of_an_enemy)
{
    struct round *round = round_on(house, NORMAL_SETUP(1));
    struct world *world = round->world;
    size_t before_legs =
        offsetof(struct enemy, movement) - offsetof(struct enemy, intent) - sizeof(struct intent);
    size_t in_legs = sizeof(struct movement) - offsetof(struct movement, stranded) - sizeof(bool);
    size_t at_end = sizeof(struct enemy) - offsetof(struct enemy, pressure) - sizeof(int32_t);

    ck_assert_int_eq(count_unhashed_words(world, &world->thieves[FIRST_THIEF],
                                          sizeof world->thieves[FIRST_THIEF]),
                     0);
    ck_assert_int_eq(count_unhashed_words(world, world->enemies, sizeof *world->enemies),
                     before_legs / 4 + in_legs / 4 + at_end / 4);
    ck_assert(in_legs < 8 && at_end < 8);
    round_end(round);
}
END_TEST

static char *house_save(void)
{
    struct take take = take_of(house, "move e 3\nthrow\nwait 1\n");
    char *file = take_file(&take, STORED_SAVE);

    take_end(&take);
    return file;
}

START_TEST(a_missing_field_starts_afresh_and_an_unknown_one_is_passed_over)
{
    char *file = house_save();
    char *older = forged(file, " pebbles=1 has_key", " marbles=9 has_key");
    char *newer = forged(older, "[world]\n", "[weather]\nrain\n[world]\ncat 0 lives=9\n");
    struct take take = take_resumed(newer);

    ck_assert_int_eq(take.round->world->thieves[FIRST_THIEF].pebbles,
                     rules_newest()->player.pebbles);
    ck_assert_int_eq(take.round->world->thieves[FIRST_THIEF].at.x, 4);
    ck_assert_int_eq(take.attempt.unscored, UNSCORED_NO);
    take_end(&take);
    free(newer);
    free(older);
    free(file);
}
END_TEST

START_TEST(a_save_of_rules_to_come_is_newer_and_not_damaged)
{
    char *file = house_save();
    char *later = forged(file, "\nrules=", "\nrules=9");
    struct report report;
    struct save save;

    report_init(&report, "save");
    ck_assert_int_eq(save_parse(span_of(later), &save, &report), STORED_NEWER);
    ck_assert_ptr_null(save.round);
    expect_fault(&report, "under rules version 9");
    free(later);
    free(file);
}
END_TEST

START_TEST(a_new_save_of_any_rules_resumes_under_them_and_verifies)
{
    for (int32_t version = 1; version <= RULES_NEWEST; version++) {
        const struct rules *rules = rules_of_version(version);
        struct take take = take_begin(round_new(level_from(house), rules, NORMAL_SETUP(1)));
        take_act(&take, "move e 3\nthrow\nwait 1\n");
        save_and_resume(&take);
        ck_assert_ptr_eq(take.round->context->rules, rules);
        take_act(&take, "move e 2\nwait 2\nmove e\n");
        ck_assert_int_eq(take.round->frame->status, STATUS_WON);
        for (enum stored_kind kind = STORED_REPLAY; kind <= STORED_SCORE; kind++)
            expect_verified(take_file(&take, kind));
        take_end(&take);
    }
}
END_TEST

START_TEST(a_guard_whose_round_has_shrunk_keeps_to_it)
{
    char *file = house_save();
    char *moved = forged(file, "\nenemy 1", " waypoint=41\nenemy 1");
    struct take take = take_resumed(moved);

    ck_assert_int_eq(take.round->world->enemies[0].waypoint, 1);
    take_end(&take);
    free(moved);
    free(file);
}
END_TEST

#define SEVEN(text) text text text text text text text

START_TEST(a_world_that_could_not_be_run_is_refused)
{
    /* Each is added as a last line. */
    static const char *const cases[][2] = {
        {"player at=0:0", "cannot stand"},
        {"player at=1:5", "'at' cannot be"},
        {"player facing=up", "'facing' cannot be"},
        {"player loot=2", "more loot"},
        {"enemy 2", "no such enemy"},
        {"enemy 0 state=patrol", "G1 has no state"},
        {"enemy 0 giver=2", "'giver' cannot be"},
        {"enemy 0 route_steps=22", "'route_steps' cannot be"},
        {"enemy 1 armed=1 ammo=1", "cannot be armed"},
        {"enemy 1 goal=99:1", "'goal' cannot be"},
        {"noise reach=33", "'reach' cannot be"},
        {SEVEN("noise\nnoise\nnoise\n") "noise", "too many noises"},
        {"event 2,0,1:1,999,0", "no such event"},
        {"fixture 2=1", "no door, lamp or thing"},
        {"world stale_events=31", "events are missing"},
        {"world tick=1", "not where the frames end"},
        {"world culprit=0", "culprit disagree"},
    };
    char *file = house_save();

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *line = string_printf("%s\nchecksum ", cases[i][0]);
        char *bad = forged(file, "checksum ", line);
        struct report report;
        struct save save;
        report_init(&report, "save");
        ck_assert_int_eq(save_parse(span_of(bad), &save, &report), STORED_DAMAGED);
        ck_assert_ptr_null(save.round);
        expect_fault(&report, cases[i][1]);
        free(bad);
        free(line);
    }
    free(file);
}
END_TEST

SUITE(a_round_saved_at_every_tick_goes_on_as_the_unbroken_one,
      so_does_a_long_round_saved_now_and_then,
      the_table_has_every_member_of_the_player_and_of_an_enemy,
      a_missing_field_starts_afresh_and_an_unknown_one_is_passed_over,
      a_save_of_rules_to_come_is_newer_and_not_damaged,
      a_new_save_of_any_rules_resumes_under_them_and_verifies,
      a_guard_whose_round_has_shrunk_keeps_to_it, a_world_that_could_not_be_run_is_refused)
