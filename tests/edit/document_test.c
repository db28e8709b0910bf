/* The file stays its author's: an edit changes the bytes that it must, and no others. */
#include <stdlib.h>

#include "base/encoding.h"
#include "map/grid.h"
#include "support/editing.h"

static void expect_drawn(const char *before, int32_t x, int32_t y, char glyph, const char *after)
{
    struct workspace *workspace = editing_open(before);

    editing_draw(workspace, x, y, glyph);
    ck_assert_pstr_eq(workspace->problem, NULL);
    ASSERT_FILE(workspace, after);
    editing_close(workspace);
}

static void expect_set(const char *before, struct map_field field, const char *value,
                       const char *after)
{
    struct workspace *workspace = editing_open(before);

    workspace_answer(workspace, field, value);
    ASSERT_FILE(workspace, after);

    char *read = map_field_get(&workspace->document, field);
    ck_assert_str_eq(read, value);
    free(read);
    editing_close(workspace);
}

START_TEST(marks_line_ends_and_comments_survive)
{
    expect_drawn("\xef\xbb\xbf; mine\r\n####  \r\n#@.# \n; row\r####", 2, 1, '$',
                 "\xef\xbb\xbf; mine\r\n####  \r\n#@$# \n; row\r####");
    expect_drawn("###\r\n#@#\r\n###\r\n", 1, 3, '#', "###\r\n#@#\r\n###\r\n###\r\n");
    expect_drawn("```\n###\n#@#\n###\n```\n", 1, -1, '#', "```\n###\n###\n#@#\n###\n```\n");
}
END_TEST

START_TEST(utf_16_stays_utf_16)
{
    static const char *const orders[] = {"UTF-16LE", "UTF-16BE"};

    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        struct text before = {0};
        struct text after = {0};
        encoding_convert("UTF-8", orders[i],
                         span_of("\xef\xbb\xbfname: \xf0\x9f\x92\x8e\r\n#@.#\r\n"), &before);
        encoding_convert("UTF-8", orders[i],
                         span_of("\xef\xbb\xbfname: \xf0\x9f\x92\x8e\r\n#@$#\r\n"), &after);

        struct workspace *workspace = editing_open_bytes(text_span(&before));
        editing_draw(workspace, 2, 0, '$');
        ck_assert_uint_eq(workspace->history.bytes.length, after.length);
        ck_assert_mem_eq(workspace->history.bytes.data, after.data, after.length);
        editing_close(workspace);
        text_free(&before);
        text_free(&after);
    }
}
END_TEST

START_TEST(windows_1252_stays_so)
{
    struct map_field name = {MAP_FIELD_SETTING, "name", NOWHERE};

    expect_drawn("#\x93@.\xa0#\n", 3, 0, '$', "#\x93@$\xa0#\n");
    expect_set("name: Caf\xe9\n#@#\n", name, "Caf\xc3\xa9 cr\xc3\xa8me",
               "name: Caf\xe9 cr\xe8me\n#@#\n");
    expect_set("name: \xe9\xc3\xa9\n#@#\n", name, "\xc3\xa9\xc3\xa9\xc3\xa9",
               "name: \xe9\xc3\xa9\xc3\xa9\n#@#\n");
}
END_TEST

START_TEST(the_authors_characters_are_used)
{
    expect_drawn("+--+\n|@ |\n+--+\n", 0, 1, '#', "+--+\n|@ |\n+--+\n");
    expect_drawn("xxxx\nx@.x\n[legend]\nx = #\n", 2, 1, '#', "xxxx\nx@xx\n[legend]\nx = #\n");
    expect_drawn("1111\n1@01\n[legend]\n1 = #\n0 = .\n", 2, 1, '1',
                 "1111\n1@A1\n[legend]\n1 = #\n0 = .\nA = 1\n");
}
END_TEST

START_TEST(a_spreadsheet_stays_one)
{
    expect_drawn("#,#,#,#\n\"#\",@,.,#\n#,#,#,#\n", 2, 1, ',',
                 "#,#,#,#\n\"#\",@,\",\",#\n#,#,#,#\n");
    expect_drawn("#;#;#\n#;@;#\n", -1, 0, '#', "#;#;#;#\n#;#;@;#\n");
    expect_drawn("#\t#\t#\n#\t@\t.\n", 2, 1, '"', "#\t#\t#\n#\t@\t\"\"\"\"\n");
    expect_set("name: Old,,\n#,#,#\n#,@,#\n",
               (struct map_field){MAP_FIELD_SETTING, "name", NOWHERE}, "New",
               "name: New,,\n#,#,#\n#,@,#\n");
}
END_TEST

START_TEST(spaces_outside_stay_outside_when_the_grid_grows)
{
    expect_drawn("###\n#@###\n#####\n", 5, 2, '#', "###\n#@####\n######\n");
}
END_TEST

START_TEST(an_edit_that_would_be_misread_is_refused)
{
    const char *map = "#,#,#\n#,@.#\n";
    struct workspace *workspace = editing_open("#.#\n#.#\n");

    editing_stretch(workspace, GESTURE_CROP, (struct rect){{0, 0}, {GRID_MOST_SIDE, 0}});
    workspace->gesture.cursor.x = GRID_MOST_SIDE;
    workspace_finish_as(workspace, GESTURE_CROP);
    ck_assert_pstr_eq(workspace->problem, "A map is at most 1024 tiles each way.");
    editing_close(workspace);

    workspace = editing_open(map);
    editing_draw(workspace, 3, 1, ',');
    ck_assert_pstr_eq(workspace->problem, "Written down, that would be read as a different grid.");
    ASSERT_FILE(workspace, map);
    editing_close(workspace);
}
END_TEST

START_TEST(a_file_with_no_grid_gains_one)
{
    expect_drawn("name: Soon\n", 1, 0, '#', "name: Soon\n\n[map]\n##\n");
}
END_TEST

START_TEST(settings_change_in_place)
{
    struct map_field par = {MAP_FIELD_SETTING, "par", NOWHERE};
    struct map_field brief = {MAP_FIELD_SETTING, "brief", NOWHERE};

    expect_set("Par =  70 \n#@#\n", par, "1:30", "Par =  1:30 \n#@#\n");
    expect_set("; mine\n[map]\n#@#\n", par, "9", "; mine\npar: 9\n\n[map]\n#@#\n");
    expect_set("par: 1\nname: A\npar: 2\n#@#\n", par, "", "name: A\n#@#\n");
    expect_set("brief: One.\n; and\nbrief: Two.\n#@#\n", brief, "One. Three.",
               "brief: One.\n; and\nbrief: Three.\n#@#\n");
    expect_set("kit: pebbles=0, paint=off\n#@#\n",
               (struct map_field){MAP_FIELD_KIT, "pebbles", NOWHERE}, "", "kit: paint=off\n#@#\n");
}
END_TEST

START_TEST(details_change_in_place)
{
    struct map_field route = {MAP_FIELD_ENEMY, "route", {1, 0}};
    struct map_field text = {MAP_FIELD_THING, "text", {1, 0}};

    expect_set("#G12#\n[enemies]\ng1  route 1, 2, facing: e\n", route, "2,1",
               "#G12#\n[enemies]\ng1  route 2,1, facing: e\n");
    expect_set("#G12#\n[enemies]\nG1: post name=\"post haste\"\n", route, "1,2",
               "#G12#\n[enemies]\nG1: name=\"post haste\" route=1,2\n");
    expect_set("#G12#\n[enemies]\nG1: route=1\n", route, "", "#G12#\n[enemies]\n");
    expect_set("#n@#", text, "Say \"no\" \\ value=3",
               "#n@#\n\n[things]\n1:0 text=\"Say \\\"no\\\" \\\\ value=3\"\n");
    expect_set("~~~\n#n@#\n~~~\n", (struct map_field){MAP_FIELD_TILE_HINT, NULL, {2, 0}}, "Go",
               "~~~\n#n@#\n\n[hints]\nat 2:0 Go\n~~~\n");
}
END_TEST

START_TEST(what_is_not_text_is_refused)
{
    struct workspace workspace;

    ck_assert_ptr_nonnull(strstr(workspace_open(&workspace, (struct span){"#\0#", 3}), "NUL"));
}
END_TEST

SUITE(marks_line_ends_and_comments_survive, utf_16_stays_utf_16, windows_1252_stays_so,
      the_authors_characters_are_used, a_spreadsheet_stays_one,
      spaces_outside_stay_outside_when_the_grid_grows, an_edit_that_would_be_misread_is_refused,
      a_file_with_no_grid_gains_one, settings_change_in_place, details_change_in_place,
      what_is_not_text_is_refused)
