/* The daily house's streak, its first try, and the line that is passed on. */
#include "format/daily_record.h"

#include <stdlib.h>

#include "support/recorded.h"
#include "support/suite.h"

enum { DAY = 20812 }; /* 2026-12-25 */

static bool end(struct daily_record *record, int32_t day, enum status status, enum unscored why)
{
    struct summary summary = {.attempt = attempt_new(ORIGIN_DAILY, daily_date(day).text, ""),
                              .setup.difficulty = DIFFICULTY_HARD,
                              .status = status,
                              .ticks = 65 * TICKS_PER_SECOND,
                              .score = {.total = 1200, .medals = medal_bit(MEDAL_TRACELESS)}};

    summary.attempt.unscored = why;
    return daily_count_end(record, &summary);
}

static void win_on(struct daily_record *record, int32_t day, int32_t today)
{
    daily_count_try(record, daily_date(day).text, today);
    end(record, day, STATUS_WON, UNSCORED_NO);
}

static void expect_result(const struct daily_record *record, int32_t today, const char *expected)
{
    struct text line = {0};

    daily_write_result(record, today, &line);
    ck_assert_str_eq(line.data, expected);
    text_free(&line);
}

START_TEST(a_streak_grows_once_a_day_and_a_missed_day_ends_it)
{
    struct daily_record record = {0};

    win_on(&record, DAY - 1, DAY - 1);
    win_on(&record, DAY, DAY);
    win_on(&record, DAY, DAY);
    expect_result(&record, DAY,
                  "footpad 2026-12-25 $ first try! 1200 in 1:05 [-T--] hard, streak 2");
    ck_assert_int_eq(daily_streak(&record, DAY + 1), 2);
    ck_assert_int_eq(daily_streak(&record, DAY + 2), 0);

    win_on(&record, DAY + 1, DAY + 2);
    win_on(&record, DAY + 2, DAY + 2);
    ck_assert_int_eq(daily_streak(&record, DAY + 2), 1);
}
END_TEST

START_TEST(a_try_that_is_lost_left_or_rewound_is_not_the_first_again)
{
    struct daily_record record = {0};

    daily_count_try(&record, "2026-12-25", DAY);
    ck_assert(!end(&record, DAY, STATUS_LOST, UNSCORED_NO));
    ck_assert(!end(&record, DAY, STATUS_WON, UNSCORED_REWOUND));
    daily_count_try(&record, "2026-12-25", DAY);
    expect_result(&record, DAY, "footpad 2026-12-25 xx not yet");

    win_on(&record, DAY, DAY + 1); /* past midnight */
    expect_result(&record, DAY + 1, "footpad 2026-12-25 xx$ 1200 in 1:05 [-T--] hard");
}
END_TEST

START_TEST(a_stored_record_opens_whole)
{
    char *file = test_data("format2/daily");
    struct daily_record record;
    struct text again = {0};
    struct report report;

    report_init(&report, "daily");
    ck_assert_int_eq(daily_record_parse(span_of(file), &record, &report), STORED_SOUND);
    expect_result(&record, DAY, "footpad 2026-12-25 xx$ 2310 in 1:42 [U--S] normal, streak 4");
    daily_record_write(&record, &again);
    ck_assert_str_eq(again.data, file);
    report_free(&report);
    text_free(&again);
    free(file);
}
END_TEST

SUITE(a_streak_grows_once_a_day_and_a_missed_day_ends_it,
      a_try_that_is_lost_left_or_rewound_is_not_the_first_again, a_stored_record_opens_whole)
