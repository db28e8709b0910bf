#include <string.h>

#include "base/random.h"
#include "format/json.h"
#include "format/script.h"
#include "support/levels.h"
#include "support/suite.h"

static const char hall[] = "############\n"
                           "#@.........#\n"
                           "#..........#\n"
                           "#....*.....#\n"
                           "#####+######\n"
                           "#..........#\n"
                           "############\n";

START_TEST(each_command_starts_when_the_last_has_finished)
{
    static const struct {
        const char *script;
        int32_t ticks, x;
    } cases[] = {
        {"", 0, 1},
        {"move e", 5, 2},
        {"move e 4 ; along the wall", 20, 5},
        {"run e 4", 12, 5},
        {"move n 3\nmove e", 5, 2},
        {"move e 30", 45, 10},
        {"wait 0.05", 1, 1},
        {"wait .051", 2, 1},
        {"wait 0.0500001", 2, 1},
        {"wait 2", 40, 1},
        {"paint", 30, 1},
        {"paint &\nwait 0.5", 10, 1},
        {"move e 4 &\nwait 0.5", 10, 3},
        {"move e 2&\nmove w", 15, 2},
        {"face s", 1, 1},
        {"LIGHT On\r\nwait 1\r\n", 20, 1},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct round *round = round_on(hall, NORMAL_SETUP(1));
        round_act(round, cases[i].script);
        ck_assert_msg(
            round->frame->tick == cases[i].ticks && round->frame->player.at.x == cases[i].x,
            "case %zu ends on tick %d at x %d", i, round->frame->tick, round->frame->player.at.x);
        round_end(round);
    }
}
END_TEST

START_TEST(faults_are_placed_and_all_reported)
{
    struct report report;
    struct script script;
    struct text out = {0};

    report_init(&report, "s");
    ck_assert(!script_parse(span_of("mvoe e\nmove up\nwait -1\nmove e 2x\nlight\nuse it\n"),
                            &script, &report));
    report_write(&report, &out);
    ck_assert_int_eq(report.errors, 6);
    ck_assert_ptr_nonnull(strstr(out.data, "s:1:1: error: unknown command 'mvoe'"));
    ck_assert_ptr_nonnull(strstr(out.data, "did you mean 'move'?"));
    ck_assert_ptr_nonnull(strstr(out.data, "s:2:6: error: unknown direction 'up'"));
    ck_assert_ptr_nonnull(strstr(out.data, "s:4:8: error: expected 0 to 1000000 tiles"));
    ck_assert_ptr_nonnull(strstr(out.data, "s:6:5: error: 'it' is left over"));
    text_free(&out);
    script_free(&script);
    report_free(&report);
}
END_TEST

static void play_at_random(struct round *round, uint32_t seed)
{
    struct random random = random_seeded(seed, STREAM_BOTS);
    struct command command = {VERB_MOVE, DIR_E};

    for (int32_t tick = 0; tick < 300; tick++) {
        if (random_chance(&random, 20)) {
            command.verb =
                (enum verb)random_below(&random, random_chance(&random, 70) ? 2 : VERBS_ALONE);
            command.dir = (enum dir)random_below(&random, DIR_COUNT);
        }
        if (random_chance(&random, 80))
            round_command(round, command);
        round_tick(round);
    }
}

START_TEST(a_written_script_gives_the_same_commands_on_the_same_ticks)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        struct round *played = round_on(hall, NORMAL_SETUP(seed));
        struct round *acted = round_on(hall, NORMAL_SETUP(seed));
        struct text script = {0};

        play_at_random(played, seed);
        script_write(played->level, rules_newest(), NORMAL_SETUP(seed), &played->commands, &script);
        round_act(acted, text_string(&script));
        ck_assert_int_eq(acted->commands.count, played->commands.count);
        ck_assert_int_ge(acted->commands.ticks, played->commands.ticks);
        for (int32_t i = 0; i < played->commands.count; i++)
            ASSERT_QUIETLY(acted->commands.entries[i].tick == played->commands.entries[i].tick &&
                               acted->commands.entries[i].command.verb ==
                                   played->commands.entries[i].command.verb,
                           "seed %u, command %d", seed, i);
        ck_assert(point_equal(acted->frame->player.at, played->frame->player.at));
        text_free(&script);
        round_end(played);
        round_end(acted);
    }
}
END_TEST

SUITE(each_command_starts_when_the_last_has_finished, faults_are_placed_and_all_reported,
      a_written_script_gives_the_same_commands_on_the_same_ticks)
