/* Messages about faults in an input. */
#include <string.h>

#include "base/report.h"
#include "support/suite.h"

static struct report report_on(const char *source)
{
    struct report report;

    report_init(&report, "my\033.map");
    ck_assert(report_read(&report, span_of(source)));
    return report;
}

static struct place place_of(const struct report *report, const char *word)
{
    return report_place(report, strstr(text_string(&report->source), word));
}

static void assert_ends_with(struct report *report, const char *wanted)
{
    struct text out = {0};

    report_write(report, &out);
    ck_assert_uint_ge(out.length, strlen(wanted));
    ck_assert_str_eq(out.data + out.length - strlen(wanted), wanted);
    text_free(&out);
    report_free(report);
}

START_TEST(faults_come_in_order_with_line_caret_and_mend)
{
    static const char *const goals[] = {"loot", "escape", NULL};
    struct report report = report_on("caf\xc3\xa9: lot\r\n\033 win\n");

    report_error(&report, place_of(&report, "win"), "no \a%s", "such goal");
    report_suggest_word(&report, span_of("win"), goals);
    report_warning(&report, place_of(&report, "lot"), "odd");
    report_suggest_word(&report, span_of("lot"), goals);
    report_error(&report, WHOLE_FILE, "no start");
    ck_assert(report.errors == 2 && report.warnings == 1);
    assert_ends_with(&report, "my^[.map: error: no start\n"
                              "my^[.map:1:7: warning: odd\n"
                              "    caf\xc3\xa9: lot\n"
                              "          ^\n"
                              "    did you mean 'loot'?\n"
                              "my^[.map:2:3: error: no ^Gsuch goal\n"
                              "    ^[ win\n"
                              "       ^\n"
                              "    use one of: loot, escape\n");
}
END_TEST

START_TEST(a_long_line_is_quoted_around_the_fault)
{
    struct text line = {0};
    struct text wanted = {0};

    text_printf(&line, "%0500dX%0500d", 0, 0);
    text_printf(&wanted, ":1:501: error: bad\n    ...%059dX%012d...\n%66s^\n", 0, 0, "");

    struct report report = report_on(text_string(&line));
    report_error(&report, place_of(&report, "X"), "bad");
    assert_ends_with(&report, text_string(&wanted));
    text_free(&line);
    text_free(&wanted);
}
END_TEST

START_TEST(twenty_faults_are_kept_and_errors_push_out_warnings)
{
    struct report report = report_on("");

    for (int32_t i = 1; i <= 25; i++) {
        report_warning(&report, (struct place){i, 1}, "warning");
        report_suggest(&report, "mend %d", i);
    }
    report_error(&report, (struct place){30, 1}, "error");
    assert_ends_with(&report,
                     "    mend 19\nmy^[.map:30:1: error: error\nmy^[.map: 6 more not shown\n");
}
END_TEST

START_TEST(what_is_not_text_is_refused_with_its_place)
{
    struct report report;

    report_init(&report, "a.png");
    ck_assert(!report_read(&report, (struct span){"ab\nc\0", 5}));
    assert_ends_with(&report, "a.png:2:2: error: this is not a text file: it holds a NUL byte\n"
                              "    save it as plain text, in UTF-8\n");
}
END_TEST

SUITE(faults_come_in_order_with_line_caret_and_mend, a_long_line_is_quoted_around_the_fault,
      twenty_faults_are_kept_and_errors_push_out_warnings,
      what_is_not_text_is_refused_with_its_place)
