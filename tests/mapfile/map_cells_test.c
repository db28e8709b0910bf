/* Grids in their authors' own characters, and grids saved from spreadsheets. */
#include <stdlib.h>

#include "mapfile/glyph.h"
#include "mapfile/map.h"
#include "support/faults.h"
#include "support/suite.h"

#define ROOM "#####\n#@.>#\n#####\n"

static void assert_grid_in(int32_t format, const char *map, const char *expected)
{
    struct report report;
    struct text grid = {0};

    report_init(&report, "m");

    struct level *level = map_parse_stored(span_of(map), format, &report);
    ck_assert_msg(level && report.kept == 0, "%s: %s", map, report.faults[0].message);

    char *glyphs = glyphs_of_level(level);
    glyphs_write(glyphs, &level->grid, &grid);
    ck_assert_str_eq(text_string(&grid), expected);
    free(glyphs);
    text_free(&grid);
    level_free(level);
    report_free(&report);
}

static void assert_grid(const char *map, const char *expected)
{
    assert_grid_in(MAP_FORMAT, map, expected);
}

START_TEST(a_legend_may_stand_above_or_below_and_may_take_over_a_glyph)
{
    assert_grid("[legend]\nx = #\nP=@\nE: exit\n[map]\nxxxxx\nxP.Ex\nxxxxx", ROOM);
    assert_grid("11111\n1@0>1\n11111\n[legend]\n1 = wall\n0 = floor", ROOM);
    assert_grid("🌲🌲🌲🌲🌲\n🌲@=>🌲\n🌲🌲🌲🌲🌲\n[legend]\n🌲 = #\n= = .", ROOM);
    assert_grid("#@ >#\n[legend]\nspace = ~", "#@~>#\n");
    assert_grid("xpaex\n[legend]\nx = #\np = @\na = .\ne = >", "#@.>#\n");
}
END_TEST

START_TEST(faults_of_a_legend)
{
    static const struct fault_case cases[] = {
        {"@>\n[legend]\nxy = #", "m:3:2: error: a line under [legend] is one character"},
        {"@>\n[legend]\nx =", "m:3:3: error: a line under [legend]"},
        {"@>\n[legend]\nx = wal", "m:3:5: error: this is neither a glyph nor"},
        {"@>\n[legend]\nx = #\nx = .", "m:4:1: error: this character is in the legend twice"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_spreadsheet_is_its_grid)
{
    assert_grid("#,#,#,#,#\n#,@,.,>,#\n#,#,#,#,#\n", ROOM);
    assert_grid("#;#;#;#;#\r\n#;@;;>;#\r\n#;#;#;#;#\r\n;;;;\r\n", ROOM);
    assert_grid("#\t#\t#\t#\t#\n#\t@\t.\t>\t#\n#\t#\t#\t#\t#\n", ROOM);
    assert_grid("#, #, #, #, #\n#, @, ., >, #\n#, #, #, #, #\n", ROOM);
    assert_grid("#,#,#,#,#\n#,@,,>,#\n#,#,#,#,#\n", ROOM);
    assert_grid("\"#\",\"#\",\"#\",\"#\"\n@,\",\",\"\"\"\",>\n", "####\n@,\">\n");
    assert_grid(",#,#,#\n,@,.,>\n", "####\n#@.>\n");
    assert_grid(";#;#;#;\n#;@;.;>;#\n;#;#;#;\n", ROOM);
    assert_grid("\"name: A, B\",,,,\n,,,,\n[map],,,,\n1,1,1,1,1\n1,@,0,>,1\n1,1,1,1,1\n"
                "[legend],,,,\n1 = #,,,,\n0 = .,,,,\n",
                ROOM);
}
END_TEST

START_TEST(a_lawn_is_not_a_spreadsheet)
{
    static const char *const lawns[] = {",,,,,\n,@,>,\n,,,,,\n", "@,$,>\n", "#,#,#,,\n,@,>,,,\n",
                                        "#####\n#,@,#\n#,>,#\n"};

    for (size_t i = 0; i < COUNT_OF(lawns); i++)
        assert_grid(lawns[i], lawns[i]);
}
END_TEST

START_TEST(format_1_has_no_spreadsheets)
{
    assert_grid_in(MAP_FIRST_FORMAT, "#,#,#\n@,$,>\n", "#,#,#\n@,$,>\n");
    assert_grid("format: 1\n#,#,#\n@,$,>\n", "#,#,#\n@,$,>\n");
}
END_TEST

START_TEST(faults_of_a_spreadsheet)
{
    static const struct fault_case cases[] = {
        {"#,#,#,#\n@,\".\",X,>", "m:2:7: error: unknown glyph 'X' at 2:1"},
        {",#,#,#,#\n,@,..,>,#", "m:2:1: warning: this row is not 5 cells"},
        {"#;#;#;#\n@;..;>;#", "m:2:1: error: this row is not 4 cells of one character"},
        {"#,#,#,#\n@,..,>,#", "m:2:1: warning: this row is not 4 cells of one character"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

static void assert_fault_at(const char *map, struct point tile)
{
    struct report report;

    report_init(&report, "m");

    struct map_draft draft = map_parse_draft(span_of(map), MAP_TO_PLAY, &report);
    ck_assert_int_eq(report.errors, 1);
    ck_assert_msg(point_equal(map_draft_tile(&draft, report.faults[0].place), tile), "%s", map);
    map_draft_free(&draft);
    report_free(&report);
}

START_TEST(a_map_with_a_fault_still_has_a_level_and_the_fault_a_tile)
{
    assert_fault_at("name: x\n█████\n█@X>█", (struct point){2, 1});
    assert_fault_at("#;#;#;#\n@;\".\";X;>", (struct point){2, 1});
    assert_fault_at("@>#G\n[enemies]\nG1: ammo=x", (struct point){3, 0});
    assert_fault_at("@.>\n[hints]\n1:0", (struct point){1, 0});
    assert_fault_at("par: x\n@.>", NOWHERE);
}
END_TEST

SUITE(a_legend_may_stand_above_or_below_and_may_take_over_a_glyph, faults_of_a_legend,
      a_spreadsheet_is_its_grid, a_lawn_is_not_a_spreadsheet, format_1_has_no_spreadsheets,
      faults_of_a_spreadsheet, a_map_with_a_fault_still_has_a_level_and_the_fault_a_tile)
