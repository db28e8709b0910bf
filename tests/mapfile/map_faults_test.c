/* What the loader says of a map that is not sound. */
#include <stdlib.h>
#include <string.h>

#include "mapfile/map.h"
#include "support/faults.h"
#include "support/suite.h"

#define POSTED "@>#.G.S.W.g.1.2\n[enemies]\n"

/* Frees the text. */
static void assert_said(struct text *map, const char *part)
{
    char *said = faults_of(text_span(map));

    assert_contains(said, part);
    free(said);
    text_free(map);
}

static struct text repeated(const char *before, const char *piece, int32_t count)
{
    struct text text = {0};

    text_add(&text, before);
    while (count-- > 0)
        text_add(&text, piece);
    return text;
}

START_TEST(a_message_has_a_place_the_line_a_caret_and_a_mend)
{
    char *said = faults_of(span_of("name: x\n\n[map]\n█████\n█@s>█\n█████\n"));

    ck_assert_str_eq(said, "m:5:3: error: unknown glyph 's' at 2:1\n"
                           "    █@s>█\n"
                           "      ^\n"
                           "    did you mean 'S', a Seeker?\n");
    free(said);
}
END_TEST

START_TEST(faults_of_the_grid)
{
    static const struct fault_case cases[] = {
        {"", "m:1:1: error: the file is empty"},
        {"name: x\n; nothing\n", "error: the map has no grid"},
        {"name: x\n#.>#", "m:2:1: error: the map has no start"},
        {"@.\n.@", "m:2:2: error: a second start at 1:1; the first is at 0:0"},
        {"goal: escape\n@.", "m:1:7: error: the goal 'escape' needs an exit"},
        {"#@\t\t>#", "m:1:3: error: a tab at 2:0"},
        {"#@(>#", "the glyphs are # . ,"},
        {"#@…>#", "type those again"},
        {"#@\xcd>#", "iconv -f cp437"},
        {"#@\xe2\x80\x8b>#", "unknown glyph '<U+200B>' at 2:0"},
        {"#@>#\n\n#..#", "m:2:1: warning: a blank line inside the grid"},
        {"My House\n#@>#", "m:1:1: error: this line looks like a title"},
        {"# Level 1\n#@>#", "put 'name: ' before it"},
        {"#@>#\nBeware of the dog", "m:2:1: error: this line looks like a title or a note"},
        {"Дом\n[map]\n#@>#", "m:1:1: error: this line looks like a title"},
        {"{\\rtf1\\ansi\n#@>#", "this is a rich text file"},
        {"[map]\n@>#G\nG1: post facing=w", "put it below the grid, under [enemies]"},
        {"@>k\n2:0 key=brass", "under [things]"},
        {"@>\nat 1:0 Keep still.", "under [hints] or [rooms]"},
        {"brief: He has gone and\nhis dog has not.\n[map]\n@>", "put a second 'brief: ' before it"},
        {"Hook\n#@>#", "m:1:1: error: this line looks like a title"},
        {"[mpa]\n@>", "did you mean 'map'?"},
        {"[map] @>\n@>", "a heading stands alone"},
        {"[map]\n@>\n[map]\n..", "m:3:1: error: a second [map]"},
        {"\xff\xfe@", "the UTF-16 text breaks off"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_comment_after_a_row_is_one_fault)
{
    char *said = faults_of(span_of("#@>#  ; the way out\n"));

    ck_assert_str_eq(said, "m:1:7: error: unknown glyph ';' at 6:0\n"
                           "    #@>#  ; the way out\n"
                           "          ^\n"
                           "    ';' starts a comment only at the start of a line\n");
    free(said);
}
END_TEST

START_TEST(faults_of_the_settings)
{
    static const struct fault_case cases[] = {
        {"nmae: x\n[map]\n@>", "m:1:1: warning: unknown setting 'nmae'"},
        {"nmae: x\n@>",
         "warning: unknown setting 'nmae'\n    nmae: x\n    ^\n    did you mean 'name'?"},
        {"weather: wet\n@>", "use one of: name, author,"},
        {"name The Keep\n@>", "write 'name: The Keep'"},
        {"par: 9\npar: 8\n@>", "m:2:1: warning: 'par' is set twice"},
        {"par: 1:60\n@>", "m:1:6: error: expected a time of 1 to 86400 seconds, not '1:60'"},
        {"par: 2 min\n@>", "not '2 min'"},
        {"headstart: -1\n@>", "expected a time of 0 to"},
        {"goal: survive\n@>", "expected a time of 1 to"},
        {"goal: lot\n@>", "did you mean 'loot'?"},
        {"goal: loot ; all\n@>", "m:1:12: error: nothing may follow the goal"},
        {"light: dim\n@>", "unknown light 'dim'"},
        {"format: 3\n@>", "it needs a newer footpad"},
        {"format: one\n@>", "'one' is not a format number"},
        {"brief: {go} {pain}\n@>", "m:1:14: warning: {pain} names no key"},
        {"brief: {go} {and so on} {\n@>", ""},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(faults_of_enemies_and_hints)
{
    static const struct fault_case cases[] = {
        {POSTED "G3: post", "m:3:1: error: there is no enemy 'G3'"},
        {POSTED "S@4:0: post", "the grid has G1 at 4:0, S1 at 6:0, W1 at 8:0, G2 at 10:0"},
        {"@>\n[enemies]\n- post", "the grid has no S, G, g or W"},
        {POSTED "G1: route=1,7", "m:3:13: error: there is no patrol point 7"},
        {POSTED "G1: route=12", "put commas between them"},
        {POSTED "G1: route=", "this route has no points"},
        {POSTED "G1: route=3:0,30:0", "m:3:15: error: 30:0 is off the grid"},
        {POSTED "G1: route=3:", "'3:' is not a tile"},
        {POSTED "G1: rout=1", "did you mean 'route'?"},
        {POSTED "G1: post ; here", "only at the start of a line"},
        {POSTED "G1: post route=1", "G1 has both a post and a route"},
        {POSTED "G1: facing=w\nG1: facing=e", "m:4:5: error: G1's 'facing' is given twice"},
        {POSTED "G1: facing=wset", "did you mean 'west'?"},
        {POSTED "G1: ammo=many", "ammo is a number from 0 to"},
        {POSTED "G2: ammo=1", "warning: G2 has no weapon"},
        {POSTED "W1: post", "warning: a Ghost keeps to no post"},
        {"@>\n[hints]\n1:0", "the hint at 1:0 has no text"},
        {"@>\n[hints]\n1,0 Run.", "'1,0' is not a tile"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(all_faults_come_in_one_run_in_order_up_to_twenty)
{
    struct text many = repeated("colour: red\n[map]\n@>\n", "#(\n", 25);
    char *said = faults_of(span_of("par: x\n[map]\n@(#$\n>.##\n[enemies]\nG1: post\n"));
    const char *at = said;

    for (const char *place = "1336"; *place; place++) {
        at = strstr(at, "m:");
        ck_assert(at != NULL && at[2] == *place);
        at += 2;
    }
    free(said);
    assert_said(&many,
                "m:23:2: error: unknown glyph '(' at 1:20\n    #(\n     ^\n    the glyphs are "
                "# . , _ : ~ + ' % = & \" H ^ ? @ > $ ! k b o n * S G g W and 0 to 9\n"
                "m: 6 more not shown\n");
}
END_TEST

START_TEST(each_limit_is_allowed_and_one_more_is_refused_by_name)
{
    static const struct {
        const char *before, *piece;
        int32_t most;
        const char *refusal;
    } limits[] = {
        {"@>", ".", 1022, "wider than the limit of 1024 tiles"},
        {"@>\n", ".\n", 1023, "taller than the limit of 1024 rows"},
        {"@>#", "W", 256, "past the limit of 256 enemies"},
        {"@>\nname: ", "x", 4096, "longer than the limit of 4096 bytes"},
        {"@>\n[hints]\n", "0:0 x\n", 1024, "past the limit of 1024"},
        {"@>#G1\n[enemies]\nG1: route=", "1,", 256, "past the limit of 256 points"},
    };

    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        struct text map = repeated(limits[i].before, limits[i].piece, limits[i].most);
        assert_faults(&(struct fault_case){text_string(&map), ""}, 1);
        text_add(&map, limits[i].piece);
        assert_said(&map, limits[i].refusal);
    }
}
END_TEST

START_TEST(a_huge_or_binary_file_is_refused)
{
    char *bytes = alloc_zeroed(MAP_MOST_BYTES + 1, 1);
    char *binary = faults_of((struct span){bytes, 100});
    char *huge = faults_of((struct span){bytes, MAP_MOST_BYTES + 1});

    assert_contains(binary, "m:1:1: error: this is not a text file");
    ck_assert_str_eq(huge, "m: error: the file is larger than the limit of 8 MiB\n");
    free(huge);
    free(binary);
    free(bytes);
}
END_TEST

START_TEST(quotes_or_a_comment_in_a_name_draw_a_warning)
{
    static const struct fault_case cases[] = {
        {"name: \"The Hut\"\n#@>#\n", "m:1:7: warning: these quotes will show"},
        {"name: The Hut  # checked\n#@>#\n", "m:1:16: warning: this will show"},
        {"author: Ann ; and Bob\n#@>#\n", "a comment needs a line of its own"},
        {"name: \"Up\" and \"Down\"\nauthor: Thief #3; retired\n#@>#\n", ""},
        {"#@>#\n[rooms]\n1:0 = Hall\n2:0 Porch\n", "is already 'Hall'"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

SUITE(quotes_or_a_comment_in_a_name_draw_a_warning,
      a_message_has_a_place_the_line_a_caret_and_a_mend, faults_of_the_grid,
      a_comment_after_a_row_is_one_fault, faults_of_the_settings, faults_of_enemies_and_hints,
      all_faults_come_in_one_run_in_order_up_to_twenty,
      each_limit_is_allowed_and_one_more_is_refused_by_name, a_huge_or_binary_file_is_refused)
