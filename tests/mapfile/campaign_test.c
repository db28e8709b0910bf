/* campaign.txt, as text. tests/cli/campaign_check_test.sh has the folder around it. */
#include <stdlib.h>

#include "mapfile/campaign.h"
#include "support/faults.h"
#include "support/suite.h"

START_TEST(a_campaign_has_its_texts_and_its_maps_in_order)
{
    struct campaign campaign;
    struct report report;

    report_init(&report, "c");
    ck_assert(
        campaign_parse(span_of("\xef\xbb\xbf; mine\r\nName = Two Nights \r\nauthor: Zoë\r\n"
                               "brief: In,\r\nbrief: and out.\r\n\r\n[Maps]\r\n"
                               "  ./the hall.map\r\n; later\r\nact 2\\\\b.map\r\nending: \033Done"),
                       &campaign, &report));
    ck_assert_int_eq(report.warnings, 0);
    ck_assert_str_eq(campaign.name, "Two Nights");
    ck_assert_str_eq(campaign.author, "Zoë");
    ck_assert_str_eq(campaign.brief, "In, and out.");
    ck_assert_str_eq(campaign.ending, "^[Done");
    ck_assert_int_eq(campaign.map_count, 2);
    ck_assert_str_eq(campaign.maps[0].file, "the hall.map");
    ck_assert_str_eq(campaign.maps[1].file, "act 2/b.map");
    ck_assert_int_eq(campaign.maps[1].place.line, 10);
    campaign_free(&campaign);
    report_free(&report);
}
END_TEST

static void assert_refused(const char *text, const char *part)
{
    struct campaign campaign;
    struct report report;
    struct text said = {0};

    report_init(&report, "c");
    ck_assert_msg(!campaign_parse(span_of(text), &campaign, &report), "%s loads", text);
    report_write(&report, &said);
    assert_contains(text_string(&said), part);
    text_free(&said);
    campaign_free(&campaign);
    report_free(&report);
}

START_TEST(each_fault_names_its_place_and_cause)
{
    assert_refused("name: x\n", "the campaign has no maps");
    assert_refused("a.map\n", "c:1:1: error: this line is not a setting, nor under [maps]");
    assert_refused("nmae: x\n", "did you mean 'name'?");
    assert_refused("[map]\na.map", "a campaign has only [maps]");
    assert_refused("[maps] a.map", "a heading stands alone");
    assert_refused("[maps]\na.map\n./a.map", "c:3:1: error: './a.map' is listed twice");
    assert_refused("[maps]\n../a.map", "c:2:1: error: '../a.map' is outside");
    assert_refused("[maps]\nx\\..\\..\\a.map", "is outside");
    assert_refused("[maps]\n/a.map", "is outside");
    assert_refused("[maps]\nC:\\a.map", "is outside");
}
END_TEST

START_TEST(a_comment_after_the_name_draws_a_warning)
{
    struct campaign campaign;
    struct report report;

    report_init(&report, "c");
    ck_assert(campaign_parse(span_of("name: Two ; draft\nbrief: Un ; deux\n[maps]\na.map"),
                             &campaign, &report));
    ck_assert_int_eq(report.warnings, 1);
    ck_assert_int_eq(report.faults[0].place.column, 11);
    campaign_free(&campaign);
    report_free(&report);
}
END_TEST

START_TEST(too_many_maps_are_refused)
{
    struct text text = {0};

    text_add(&text, "[maps]\n");
    for (int32_t i = 0; i <= CAMPAIGN_MOST_MAPS; i++)
        text_printf(&text, "%d.map\n", i);
    assert_refused(text_string(&text), "c:258:1: error: this map is past the limit of 256");
    text_free(&text);
}
END_TEST

SUITE(a_campaign_has_its_texts_and_its_maps_in_order, each_fault_names_its_place_and_cause,
      a_comment_after_the_name_draws_a_warning, too_many_maps_are_refused)
