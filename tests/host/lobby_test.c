/* What a host keeps of names, codes, rations and the daily house, with no server. */
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "host/key_link.h"
#include "host/ration.h"
#include "os/clock.h"
#include "store/board.h"
#include "store/names.h"
#include "support/sandbox.h"
#include "support/suite.h"

START_TEST(names_that_look_alike_clash_and_a_number_fits)
{
    struct sandbox box = sandbox_open();
    char given[LABEL_SIZE];

    ck_assert_int_eq(names_claim(box.path, "a", " Zo\303\253 Longbottoms ", given), NAMING_DONE);
    ck_assert_int_eq(names_claim(box.path, "b", "zoelongbottoms", given), NAMING_TAKEN);
    ck_assert_int_eq(names_claim(box.path, "b", " \342\200\215", given), NAMING_BLANK);
    ck_assert_int_eq(names_claim_like(box.path, "b", "ZOE Longbottoms", given), NAMING_DONE);
    ck_assert_str_eq(given, "ZOE Longbotto 2");
    ck_assert_int_eq(names_claim(box.path, "c", "\346\227\245", given), NAMING_DONE);
    ck_assert_int_eq(names_claim(box.path, "d", "\346\234\210", given), NAMING_DONE);
    ck_assert_int_eq(names_claim(box.path, "a", "Tab\tand\nline", given), NAMING_DONE);

    struct names names = names_read(box.path);
    ck_assert_int_eq(names.count, 4);
    ck_assert_str_eq(names_of(&names, "a"), given);
    ck_assert_ptr_null(names_find(&names, "Zoe Longbottoms"));
    names_free(&names);
    sandbox_close(&box);
}
END_TEST

START_TEST(a_code_ends_with_time_or_with_the_next_and_spares_a_key_that_has_played)
{
    struct sandbox box = sandbox_open();
    struct key_code old = key_link_offer(box.path, "ada");
    struct key_code code = key_link_offer(box.path, "ada");
    struct text why = {0};

    ck_assert(!key_link_redeem(box.path, "new", old.text, &why));
    sandbox_run(&box, NULL,
                "mkdir -p $BOX/players/busy/saves && echo x >$BOX/players/busy/saves/1.save");
    ck_assert(!key_link_redeem(box.path, "busy", code.text, &why));
    ASSERT_SAYS(why, "would be lost");
    ck_assert(key_link_redeem(box.path, "new", code.text, &why));
    ck_assert_str_eq(key_link_owner(box.path, "new").text, "ada");
    ck_assert(lobby_write(box.path, "codes",
                          span_of("AAAAA-BBBBB\tada\t1000\nCCCCC-DDDDD\tada\t99999999999\n")));
    ck_assert(!key_link_redeem(box.path, "late", "AAAAA-BBBBB", &why));
    ck_assert(key_link_redeem(box.path, "late", "ccccc ddddd", &why));
    text_free(&why);
    sandbox_close(&box);
}
END_TEST

START_TEST(heavy_work_runs_up_a_debt_and_gives_way)
{
    struct sandbox box = sandbox_open();
    struct home home;

    home_init_hosted(&home, box.path, "ada", (struct caps){0});
    ck_assert_int_eq(ration_ask(&home), 0);
    ration_charge(&home, 60000000);

    int32_t wait = ration_ask(&home);
    ck_assert(wait > 100 && wait <= 60 * RATION_SHARE - RATION_CREDIT_SECONDS);
    ration_lower_priority(1000);
    ck_assert_int_ge(getpriority(PRIO_PROCESS, 0), 10);
    home_free(&home);
    sandbox_close(&box);
}
END_TEST

START_TEST(todays_house_is_a_secret_until_a_round_there_has_ended)
{
    struct sandbox box = sandbox_open();
    time_t now = (time_t)clock_calendar();
    struct home home;
    char today[16];

    strftime(today, sizeof today, "%Y-%m-%d", gmtime(&now));
    home_init_hosted(&home, box.path, "ada", (struct caps){0});

    struct summary round = {.attempt = attempt_new(ORIGIN_DAILY, today, "Daily"),
                            .status = STATUS_PLAYING};
    struct attempt past = attempt_new(ORIGIN_DAILY, "2001-01-01", "Daily");
    board_note_round(&home, &round, false);
    ck_assert(board_would_spoil(&home, &round.attempt) && !board_would_spoil(&home, &past));
    round.status = STATUS_LOST;
    board_note_round(&home, &round, false);
    ck_assert(!board_would_spoil(&home, &round.attempt));
    home_free(&home);
    sandbox_close(&box);
}
END_TEST

SUITE(names_that_look_alike_clash_and_a_number_fits,
      a_code_ends_with_time_or_with_the_next_and_spares_a_key_that_has_played,
      heavy_work_runs_up_a_debt_and_gives_way,
      todays_house_is_a_secret_until_a_round_there_has_ended)
