/* One small grid in all the wrappings that people keep such things in, and what is refused. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "import/legend.h"
#include "support/faults.h"
#include "support/imports.h"
#include "support/suite.h"

#define HUT "#####\n#...#\n#.#.#\n#####\n"

static const struct import_job bare = {.bare = true};

static struct import_job with_legend(const char *legend)
{
    return (struct import_job){.bare = true, .choices.legend = legend};
}

START_TEST(the_rows_are_found_in_any_wrapping)
{
    static const char *const files[] = {
        "    #####\n    #...#\n    #.#.#\n    #####\n",
        "Ann wrote:\n> > #####\n> > #...#\n> > #.#.#\n> > #####\n>\n> Nice.\n",
        "/*\n * #####\n * #...#\n * #.#.#\n * #####\n */\nint hut;\n",
        "# #####\n# #...#\n# #.#.#\n# #####\n",
        "[hut]\nrow=#####\nrow=#...#\nrow=#.#.#\nrow=#####\n",
        "8. #####\n9. #...#\n10. #.#.#\n11. #####\n",
        "     1\t#####\n     2\t#...#\n     3\t#.#.#\n     4\t#####\n",
        "  01234\n0 #####\n1 #...#\n2 #.#.#\n3 #####\n",
        "The hut\n=======\n#####\n#...#\n#.#.#\n#####\n",
        "5 4\n#####\n#...#\n#.#.#\n#####\n1 1\n",
        "{\"name\":\"hut\",\"rows\":[\"#####\",\"#...#\",\"#.#.#\",\"#####\"]}",
        "{\"map\": \"#####\\n#...#\\n#.#.#\\n#####\"}",
        ("m[0] = \"#####\"; // it's north\nm[1] = \"#...#\";\nm[2] = \"#.#.#\";\nm[3] = "
         "\"#####\";\n"),
        ("DIRS = [(0, 1), (1, 0)]\nhut = [\n  list('#####'),\n  list('#...#'),  # hall\n  "
         "list('#.#.#'),\n  list('#####'),\n]\n"),
        "hut = \"\"\"#####\n#...#\n#.#.#\n#####\"\"\"\n",
        "const hut = `\n  #####\n  #...#\n  #.#.#\n  #####`;\n",
        "[[1,1,1,1,1],[1,0,0,0,1],[1,0,1,0,1],[1,1,1,1,1]]",
        "[[1. 1. 1. 1. 1.]\n [1. 0. 0. 0. 1.]\n [1. 0. 1. 0. 1.]\n [1. 1. 1. 1. 1.]]\n",
        ("char m[4][5] = {{'#','#','#','#','#'},\n{'#',' ',' ',' ','#'},\n{'#',' ','#',' "
         "','#'},\n{'#','#','#','#','#'}};\n"),
        "int m[] = {\n  1,1,1,1,1,\n  1,0,0,0,1,\n  1,0,1,0,1,\n  1,1,1,1,1\n};\n",
    };

    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_import(files[i], bare, HUT, "");
}

START_TEST(the_cells_are_split_at_any_separator)
{
    static const char *const files[] = {
        "#;#;#;#;#\r\n#;;;;#\r\n#;;#;;#\r\n#;#;#;#;#\r\n",
        ("\"x\",\"x\",\"x\",\"x\",\"x\"\n\"x\",\"\",\"\",\"\",\"x\"\n\"x\",\"\",\"x\",\"\","
         "\"x\"\n\"x\",\"x\",\"x\",\"x\",\"x\"\n"),
        "The hut,,,,\n,,,,\n1,1,1,1,1\n1,0,0,0,1\n1,0,1,0,1\n1,1,1,1,1\n,,,,\n,,,,\n",
        "# # # # #\n#       #\n#   #   #\n# # # # #\n",
        "1\t1\t1\t1\t1\n1\t0\t0\t0\t1\n1\t0\t1\t0\t1\n1\t1\t1\t1\t1\n",
        ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,0,1,0,1\n3,1,1,1,1,1\n",
        "17 17 17 17 17\n17  4  4  4 17\n17  4 17  4 17\n17 17 17 17 17\n",
        "🧱🧱🧱🧱🧱\n🧱⬜⬜⬜🧱\n🧱⬜🧱⬜🧱\n🧱🧱🧱🧱🧱\n",
        "wwwww\nw...w\nw.w.w\nwwwww\n",
        "HHHHH\nHOOOH\nHOHOH\nHHHHH\n",
    };

    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_import(files[i], bare, HUT, "");
    assert_import("#####\n#,,,#\n#,#,#\n#####\n", bare, "#####\n#,,,#\n#,#,#\n#####\n", "");
}

START_TEST(a_grid_in_doubt_is_refused_with_the_cause)
{
    static const struct fault_case cases[] = {
        {"0 1 0 0\n0 0 0 1\n1 0 1 1\n",
         "either 0 or 1 could be its walls; its cells are '0' (7), '1' (5)"},
        {"00000\n01110\n01010\n00000\n", "--legend 'wall=0 floor=1'"},
        {"11111\n10201\n10101\n11111\n", "m:2:3: error: read as a matrix of walls and floor of "
                                         "5x4, this has cells of unknown meaning: '2' (1)"},
        {"#####\n#.TT#\n#P..#\n#####\n", "--legend 'floor=T start=P'"},
        {"#######\n# K   #\n#######\n", "unknown meaning: 'K' (1)"},
        {"#######\n# %%  #\n# %%  #\n#######\n", "unknown meaning: '%' (4)"},
        {"1,1,1,1\n1,0,0,1\n1,0,1\n1,0,0,1\n1,1,1,1\n", "row 3 has 3 cells, and another has 4"},
        {"#######\n\n#.....#\n#.#.#.#\n#######\n", "lacks an end wall"},
        {"type octile\nheight 3\nwidth 3\nmap\n@@@\n@..\n",
         "promises 3 by 3 tiles, but the grid has 3 by 2"},
        {"NAME: a\nKFEAT: A = stone_wall\nMAP\nxxxx\n.AA.\n....\nENDMAP\n",
         "unknown meaning: 'A' (2)"},
        {"\xdb\xdb\xdb\xdb\xdb\n\xdb   \xdb\n\xdb \xdb \xdb\n\xdb\xdb\xdb\xdb\xdb\n",
         "--encoding cp437"},
        {"<map version=\"1.2\" tilewidth=\"8\">\n1,1,1,\n1,0,1\n</map>\n",
         "export the layer as CSV"},
        {"{\"layers\":[{\"data\":[1,0,1],\"type\":\"tilelayer\"}]}", "this is a Tiled map"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_import(cases[i].map, bare, NULL, cases[i].said);
}

START_TEST(a_legend_or_an_encoding_settles_it)
{
    static const char dos[] =
        "\xdb\xdb\xdb\xdb\xdb\n\xdb   \xdb\n\xdb \xdb \xdb\n\xdb\xdb\xdb\xdb\xdb\n";

    assert_import("00000\n01210\n01010\n00000\n", with_legend("wall=0 floor=1,2"), HUT,
                  "by the legend");
    assert_import("34567\n50007\n90809\n43434\n", with_legend("wall=3-9 floor=0"), HUT, "");
    assert_import("12,9,12,12,9\n9,-1,-1,-1,9\n9,-1,40,-1,9\n9,9,9,9,9\n",
                  with_legend("floor=-1 wall=rest"), HUT, "");
    assert_import("+---+\n|, '|\n|,+,|\n+---+\n", with_legend("wall=+-| floor=comma,space,quote"),
                  HUT, "");
    assert_import("11111\n1P0X1\n1C1E1\n11111\n", with_legend("guard=X"), HUT, "a so_long map");
    assert_import("11111\n10201\n10101\n11111\n", with_legend("wall=1 floor=0"), NULL,
                  "--legend 'wall=1 floor=0,2'");
    assert_import(dos, (struct import_job){.bare = true, .encoding = "cp437"}, HUT, "");
    assert_import(dos, (struct import_job){.bare = true, .encoding = "ascii"}, NULL,
                  "is not ascii");
}

START_TEST(a_legend_with_a_slip_is_explained)
{
    static const struct fault_case cases[] = {
        {"", "it is empty"},
        {"wal=1", "did you mean 'wall'?"},
        {"1=wall", "write MEANING=CELLS"},
        {"wall=1 floor", "'floor' lacks a cell"},
        {"wall=,", "the words space and comma"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *fault = legend_fault(cases[i].map);
        assert_contains(fault, cases[i].said);
        free(fault);
    }
    ck_assert_ptr_null(legend_fault(" wall=1  floor=0,2 window== "));
}

/* A hyphen in the rows stands for any glyph. */
static void assert_furnished(const char *file, const char *legend, const char *rows)
{
    struct import_outcome outcome =
        run_import(file, (struct import_job){.tier = 3, .choices.legend = legend});

    ck_assert_msg(outcome.map, "%s", outcome.said);

    const char *grid = strstr(outcome.map, "[map]\n") + strlen("[map]\n");
    for (size_t i = 0; rows[i]; i++)
        ASSERT_QUIETLY(rows[i] == '-' || rows[i] == grid[i], "%s", outcome.map);
    import_outcome_free(outcome);
}

START_TEST(what_the_author_placed_stays)
{
    assert_furnished("########\n#@.$$.S#\n#>.k..W#\n########\n", NULL,
                     "########\n#@-$$-S#\n#>-k--W#\n");
    assert_furnished("111111\n1C0CP1\n1E00C1\n111111\n", NULL, "######\n#$-$@#\n#>--$#\n");
    assert_furnished("%%%%%%%\n%G...P%\n%1....%\n%%%%%%%\n", NULL, "#######\n#W---@#\n#W----#\n");
    assert_furnished("##S####\n#     #\n####E##\n", NULL, "##@####\n#-----#\n####>##\n");
    assert_furnished("999999\n910029\n930049\n999999\n",
                     "wall=9 floor=0 start=1 loot=2 exit=3 guard=4", "######\n#@--$#\n#>--G#\n");
    assert_furnished("##########\n#@..>####$\n##########\n", NULL, "##########\n#@-->####.\n");
}

SUITE(the_rows_are_found_in_any_wrapping, the_cells_are_split_at_any_separator,
      a_grid_in_doubt_is_refused_with_the_cause, a_legend_or_an_encoding_settles_it,
      a_legend_with_a_slip_is_explained, what_the_author_placed_stays)
