/* A journal, however it is cut off, is the round at some moment. */
#include "format/journal.h"

#include <stdlib.h>

#include "support/recorded.h"
#include "support/suite.h"

/* Reads that many bytes, and gives what would be written for them. */
static struct text rewritten(const char *file, size_t length)
{
    struct journal journal;
    struct text again = {0};
    struct report report;

    report_init(&report, "night");
    ck_assert_int_eq(journal_parse((struct span){file, length}, &journal, &report), STORED_SOUND);
    journal_write(&journal, &again);
    command_log_free(&journal.commands);
    report_free(&report);
    return again;
}

START_TEST(a_cut_loses_only_the_command_that_it_tears)
{
    char *file = test_data("format2/night");

    for (size_t length = (size_t)(strstr(file, "move") - file); length <= strlen(file); length++) {
        struct text again = rewritten(file, length);
        size_t whole = length;
        while (!strchr(".\n", file[whole - 1]))
            whole--;
        ck_assert_uint_eq(again.length, whole);
        ck_assert_mem_eq(again.data, file, whole);
        text_free(&again);
    }
    free(file);
}
END_TEST

START_TEST(what_a_power_cut_leaves_at_the_end_is_passed_over)
{
    static const char file[] = "footpad night 2\nmap=0000000000000001\n..use\n.\0\0\xff\n..";
    struct text again = rewritten(file, sizeof file - 1);

    ck_assert_str_eq(again.data, file);
    text_free(&again);
}
END_TEST

SUITE(a_cut_loses_only_the_command_that_it_tears, what_a_power_cut_leaves_at_the_end_is_passed_over)
