/* Each style of foreign grid, on drawings made for these tests. */
#include <stdlib.h>
#include <string.h>

#include "bot/bot.h"
#include "forge/connect.h"
#include "support/faults.h"
#include "support/imports.h"
#include "support/levels.h"
#include "support/suite.h"

static const struct sample {
    const char *file;
    enum style style;
    const char *terrain;
} samples[] = {
    {"type octile\nheight 3\nwidth 8\nmap\n@OTW....\n..GSS..T\n@@......\n", STYLE_MOVINGAI,
     "####....\n...~~..#\n##......\n"},
    {"@@@@@@\n@....@\n@.T..@\n@@@@@@\n", STYLE_MOVINGAI, "######\n#....#\n#.#..#\n######\n"},
    {"-------    \n|..{.T+### \n|.\\...|  # \n|.}}..S### \n--FF---    \n", STYLE_NETHACK,
     "##########\n#..~.#'...\n#.....###.\n#.~~..+...\n##==######\n"},
    {"-- A cell\ndes.map([[\n------\n|....|\n|.L..|\n------\n]]);\ndes.stair(\"up\", 1, 1)\n",
     STYLE_NETHACK, "######\n#....#\n#.=..#\n######\n"},
    {"MAZE: \"cell\", ' '\nMAP\n.....\n.. ..\n.....\nENDMAP\n", STYLE_NETHACK,
     ".....\n..#..\n.....\n"},
    {"  ....\n.... }}\n ...PP.\n", STYLE_NETHACK, "##....#\n....#~~\n#...~~.\n"},
    {" xxxxxx\nxx.1wWxx\n@.+-G..m\nccc=ttvb\n  c.<c\n", STYLE_CRAWL,
     "########\n##..~~##\n..+.=..=\n###+####\n###..###\n"},
    {"NAME: hut\nTAGS: no_rotate\nMAP\nxxxxx\nx.{.x\nx...x\nxxxxx\nENDMAP\n", STYLE_CRAWL,
     "#####\n#...#\n#...#\n#####\n"},
    {" taat\ntt..bb\ntaD.ct\nt....t\ntccttt\n", STYLE_CRAWL,
     "##..##\n##..##\n#...##\n#....#\n######\n"},
    {"; 1\n\n ######\n##  . #\n# $*@ #\n#######\n\n; 2\n\n#######\n#@$.  #\n#     #\n#     "
     "#\n#######\n",
     STYLE_SOKOBAN, "#######\n##....#\n#.....#\n#######\n"},
    {"Level 1\n-#####\n##-.-#\n#-$+$#\n######\n", STYLE_SOKOBAN,
     "######\n##...#\n#....#\n######\n"},
    {"Ground floor\n\n+-------+--==---+\n| Hall  | Walk- |\n| (4x3) D in    |\n+--  ---+-------+\n"
     "\nNot to scale.\n",
     STYLE_PLAN, "###########==####\n#.......#.......#\n#.......+.......#\n###..############\n"},
    {"╭──────┬────╮\n│ 客厅 │ Öl │\n├─o────┤    │\n│           │\n╰──────┴────╯\n", STYLE_PLAN,
     "#############\n#......#....#\n##+#####....#\n#...........#\n#############\n"},
    {"#########\n# m #  !#\n#   + mm#\n#########\n", STYLE_PLAN,
     "#########\n#...#...#\n#...+...#\n#########\n"},
    {" ________\n|Den /   |\n|   /    |\n|__/_____|\n", STYLE_PLAN,
     "##########\n#....#...#\n#...#....#\n##########\n"},
    {"*********\n*\t*\n* hut\t*\n*********\n", STYLE_PLAN,
     "#########\n#.......#\n#.......#\n#########\n"},
    {"des.map({ map = [[\n------\n|....|\n|.T..|\n------]], lit = 1 })\n", STYLE_NETHACK,
     "######\n#....#\n#.#..#\n######\n"},
    {"::::::::::::::::::::\n:: Wall.....: # # ::\n::::::::::::::::::::\n\n######\n#@ $.#\n######\n",
     STYLE_SOKOBAN, "######\n#....#\n######\n"},
    {"<Level Id=\"one\">\n  <L> #####</L>\n  <L>## $.#</L>\n  <L>#@   #</L>\n  "
     "<L>######</L>\n</Level>\n",
     STYLE_SOKOBAN, "######\n##...#\n#....#\n######\n"},
    {"+-------+-------+\n|       |       |\n| Den   +       |\n|       |       "
     "|\n+--DD---+-------+\n| Hall          |\n+---------------+\n",
     STYLE_PLAN,
     "#################\n#.......#.......#\n#.......+.......#\n#.......#.......#\n###++############"
     "\n#...............#\n#################\n"},
    {"+--+--+\n|  |  |\n+  +  +\n|  |  |\n+--+--+\n", STYLE_PLAN,
     "#######\n#..#..#\n#..#..#\n#..#..#\n#######\n"},
    {"des.map([[\n-------\n|.Z.W.|\n|.....|\n-------\n]])\n", STYLE_NETHACK,
     "#######\n#.#.#.#\n#.....#\n#######\n"},
    {"111111\n1P0C01\n1010E1\n111111\n", STYLE_SOLONG, "######\n#....#\n#.#..#\n######\n"},
    {"F 9,9,9\nC 1,1,1\nNO a.xpm\nSO b.xpm\nWE c.xpm\nEA d.xpm\n 1111\n110N1\n100011\n111111\n",
     STYLE_CUB3D, "######\n##..##\n#...##\n######\n"},
    {"%%%%%%\n%P.o %\n%.% G%\n%%%%%%\n", STYLE_PACMAN, "######\n#....#\n#.#..#\n######\n"},
    {"4 6\n1 1 1 1 1 1\n1 0 0 0 0 1\n1 0 1 0 0 1\n1 1 1 1 1 1\n", STYLE_MATRIX,
     "######\n#....#\n#.#..#\n######\n"},
    {"Title: Runs\n6#|#@$2-#|\n#2(-#)#|#2-.-#|6#\n", STYLE_SOKOBAN,
     "######\n#....#\n#.#.##\n#....#\n######\n"},
};

START_TEST(each_style_is_recognised_and_read_tile_for_tile)
{
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        assert_import(samples[i].file, (struct import_job){.bare = true}, samples[i].terrain,
                      style_info(samples[i].style)->title);
}
END_TEST

START_TEST(each_becomes_a_map_that_passes_the_lint_and_can_be_won)
{
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        struct import_outcome outcome = run_import(samples[i].file, (struct import_job){.seed = 1});
        ck_assert_ptr_nonnull(outcome.map);
        assert_faults(&(struct fault_case){outcome.map, ""}, 1);

        struct level *level = level_from(outcome.map);
        struct bot_run run = bot_play(
            &(struct bot_task){.level = level, .rules = rules_newest(), .setup = NORMAL_SETUP(1)});
        ck_assert_msg(run.won, "%s", outcome.map);
        command_log_free(&run.commands);
        level_free(level);
        import_outcome_free(outcome);
    }
}
END_TEST

START_TEST(the_loader_names_each_style_and_gives_the_import_line)
{
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const struct fault_case cases[] = {
            {samples[i].file, style_info(samples[i].style)->title},
            {samples[i].file, "run: footpad import m > imported.map"},
        };
        assert_faults(cases, COUNT_OF(cases));
    }
}
END_TEST

START_TEST(the_loader_tells_slips_from_foreign_glyphs)
{
    static const struct fault_case cases[] = {
        {"######\n#@ $.#\n######\n", "m:1:1: warning: this looks like a Sokoban level"},
        {"+--+\n|  |\n+--+\n", "m:1:1: warning: this looks like a floor plan"},
        {"############\n#@xxxxxxxx>#\nxxxxxxxxxxxx\n", "unknown glyph 'x' at 11:2\n"},
        {"------\n|@.T>|\n------\n", "unknown glyph 'T' at 3:1\n"},
        {"[map]\nxxxxx\nx...x\nxxxxx\n", "unknown glyph 'x' at 0:0\n"},
        {"######\n#@ $>#\n#.####\n", ""},
        {"version 1\n0\tmaps/a.map\t9\t9\t1\t1\t2\t2\t1.41\n", "its grid is in the file a.map"},
    };

    assert_faults(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(it_says_what_it_assumed)
{
    static const struct {
        size_t sample;
        const char *note;
    } cases[] = {
        {0, "(--style movingai), from line 5\ntrees are walls (T)\n"},
        {2, "all else is floor (\\)"},
        {3, "only the grid is read"},
        {9, "took grid 1 of 2"},
        {11, "the outer wall has a gap"},
        {14, "opened 1 door into sealed rooms"},
        {15, "tabs stop every 8 columns\nthe walls are drawn with *\n"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct import_outcome outcome =
            run_import(samples[cases[i].sample].file, (struct import_job){0});
        assert_contains(outcome.said, cases[i].note);
        import_outcome_free(outcome);
    }
}
END_TEST

START_TEST(a_compact_maze_keeps_its_passages)
{
    static const char *const mazes[] = {
        "┌─┬───┐\n│ ╵ ╷ │\n│ ╶─┘ │\n└─────┘\n",
        " _____ \n| |   |\n| __| |\n|_____|\n",
        " _ _ _\n| |   |\n| __| |\n|_ _ _|\n",
        "._._._.\n| | . |\n| ._| |\n|_._._|\n",
    };

    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        struct import_outcome outcome = run_import(mazes[i], (struct import_job){.bare = true});
        assert_contains(outcome.said, "each row became two");
        ck_assert_uint_eq(strlen(outcome.map), 7 * 8);
        ck_assert_mem_eq(outcome.map, "#######\n#.#...#\n", 16);
        ck_assert_str_eq(outcome.map + 3 * 8, "#...#.#\n#.###.#\n#.....#\n#######\n");
        import_outcome_free(outcome);
    }
}
END_TEST

START_TEST(the_style_and_the_grid_can_be_chosen)
{
    static const char two[] = "####\n#..#\n####\n\n#####\n#.H.#\n#####\n";

    assert_import(two, (struct import_job){.bare = true, .choices.style = STYLE_PLAN},
                  "#####\n#...#\n#####\n", "grid 2 of 2");
    assert_import(two, (struct import_job){.bare = true, .nth = 1}, "####\n#..#\n####\n",
                  "grid 1 of 2");
    assert_import(two, (struct import_job){.bare = true, .choices.style = STYLE_NETHACK},
                  ".....\n.....\n.....\n", "a NetHack map");
    assert_import(two, (struct import_job){.nth = 3}, NULL, "there is no grid 3: the file has 2");
}
END_TEST

START_TEST(what_cannot_be_imported_is_refused)
{
    struct text wide = {0};

    assert_import("", (struct import_job){0}, NULL, "the file is empty");
    assert_import("Dear Sir,\nyours truly.\n", (struct import_job){0}, NULL, "found no grid");
    assert_import("###\n###\n", (struct import_job){0}, NULL, "no floor to play on");
    assert_import("###\n###\n", (struct import_job){.bare = true}, NULL, "no floor to play on");
    assert_import("version 1\n0 a.map 9 9\n", (struct import_job){0}, NULL, "a Moving AI scenario");
    text_printf(&wide, "##\n#%*s\n", GRID_MOST_SIDE, "#");
    assert_import(text_string(&wide), (struct import_job){0}, NULL, "limit of 1024 by 1024");
    text_free(&wide);
}
END_TEST

START_TEST(sealed_areas_are_joined_through_the_middle_of_the_thinnest_wall)
{
    char glyphs[] = "...#...###...###."
                    "...#...###...####"
                    "...#...###...####";
    struct connections connections = connect_areas(&(struct drawing){17, 3, glyphs});

    ck_assert_str_eq(glyphs, "...#...###...###."
                             "...+...+.....####"
                             "...#...###...####");
    ck_assert_int_eq(connections.opened, 2);
    ck_assert_int_eq(connections.sealed, 1);
}
END_TEST

SUITE(each_style_is_recognised_and_read_tile_for_tile,
      each_becomes_a_map_that_passes_the_lint_and_can_be_won,
      the_loader_names_each_style_and_gives_the_import_line,
      the_loader_tells_slips_from_foreign_glyphs, it_says_what_it_assumed,
      a_compact_maze_keeps_its_passages, the_style_and_the_grid_can_be_chosen,
      what_cannot_be_imported_is_refused,
      sealed_areas_are_joined_through_the_middle_of_the_thinnest_wall)
