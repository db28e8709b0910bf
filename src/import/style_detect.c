#include "import/style_detect.h"

#include "import/census.h"

static bool uses_only(const struct cells *cells, const char *characters)
{
    return census_count(cells, characters) == cells->marks;
}

static bool uses_mostly(const struct cells *cells, const char *characters)
{
    return 10 * census_count(cells, characters) >= 8 * cells->marks;
}

static int32_t count_kinds(const struct cells *cells, const char *characters)
{
    int32_t kinds = 0;

    for (; *characters; characters++)
        kinds += cells->symbols[(uint8_t)*characters].count > 0;
    return kinds;
}

static bool is_movingai(const struct cells *cells)
{
    return uses_only(cells, ".G@OTSW") && census_count(cells, "@T") >= ENOUGH_TO_TELL &&
           cells->inner_spaces == 0 && census_count(cells, ".") > 0 &&
           census_count(cells, "S") != 1;
}

static bool is_solong(const struct cells *cells)
{
    return uses_mostly(cells, "01PCE") && census_edge_symbol(cells) == '1' &&
           census_count(cells, "P") > 0 && census_count(cells, "CE") > 0;
}

static bool is_cub3d(const struct cells *cells)
{
    return uses_only(cells, "01NSEW") && census_count(cells, "NSEW") == 1 &&
           census_edge_symbol(cells) == '1' && cells->symbols['0'].on_edge == 0;
}

static bool is_pacman(const struct cells *cells)
{
    return census_edge_symbol(cells) == '%' && uses_only(cells, "%.oPG1234");
}

/* Numbers, or any two symbols that no other style would know. */
static bool is_matrix(const struct cells *cells)
{
    int32_t digits = census_count(cells, "0123456789");

    for (int32_t id = FIRST_NAMED; id < cells->named; id++)
        digits += cells->symbols[id].character == 0 ? cells->symbols[id].count : 0;
    return 2 * digits > cells->marks ||
           (census_kinds(cells) == 2 && census_count(cells, " #.") + census_boxes(cells) == 0);
}

static bool has_line_walls(const struct cells *cells)
{
    return census_count(cells, "|") >= 2 && census_count(cells, "-") >= 2;
}

/* Without a start, an 'S' or a '*' is more likely to mean something else. */
static bool is_footpad(const struct cells *cells)
{
    const struct symbol *stranger = NULL;

    return census_count(cells, "@") == 1 && census_strangers(cells, &stranger) == 0 &&
           census_count(cells, "#") > 0 && census_count(cells, "|-") + census_boxes(cells) == 0 &&
           census_count(cells, "0123456789*Wo") < census_count(cells, "#");
}

/* Floor with blank rock around it, as both roguelikes draw a cave. */
static bool is_cave(const struct cells *cells)
{
    return census_opens_with(cells, '.') && !has_line_walls(cells) &&
           census_count(cells, " ") > 0 && census_count(cells, "#") + census_boxes(cells) == 0 &&
           4 * census_count(cells, "_|") < cells->marks;
}

/* Some of NetHack's levels have no walls at all, only water, lava, air or rock. */
static bool is_pure_nethack(const struct cells *cells)
{
    return uses_only(cells, "#.-|+SH{}\\KPLZIWTFACBxw") && !census_has_plus_corners(cells) &&
           ((census_count(cells, "}PLAC") >= ENOUGH_TO_TELL && cells->inner_spaces < cells->marks &&
             census_edge_symbol(cells) != '#' && census_edge_symbol(cells) != 'W') ||
            (has_line_walls(cells) && census_count(cells, ".") >= ENOUGH_TO_TELL) ||
            (is_cave(cells) && census_count(cells, "xw-") == 0));
}

static bool is_walled_nethack(const struct cells *cells)
{
    return has_line_walls(cells) &&
           2 * census_count(cells, "-|") > census_count(cells, "#") + 2 * census_boxes(cells) &&
           8 * census_count(cells, ".") >= cells->marks && !census_has_plus_corners(cells);
}

/* Plenty of other grids have walls of 'x', so it takes more of Crawl's terrain than that. */
static bool is_crawl(const struct cells *cells)
{
    int32_t terrain = census_count(cells, "xXcvbmnotwWl");
    int32_t walls = census_count(cells, has_line_walls(cells) ? "#|-" : "#|") + census_boxes(cells);
    bool has_features = count_kinds(cells, "xcvbmntwl") >= 2 || census_count(cells, "{}[]()@+") > 0;

    return terrain >= ENOUGH_TO_TELL && terrain > walls && census_count(cells, "xcvbt") > 0 &&
           (census_count(cells, "xcvbt") >= ENOUGH_TO_TELL || !census_encloses(cells, 'w')) &&
           census_count(cells, ".") > 0 && has_features &&
           2 * (cells->marks - census_count(cells, "xX")) > cells->inner_spaces / 2;
}

enum style style_detect(const struct rows *rows, const struct cells *cells)
{
    static const struct {
        bool (*test)(const struct cells *cells);
        enum style style;
    } tests[] = {
        {is_movingai, STYLE_MOVINGAI},      {is_solong, STYLE_SOLONG}, {is_cub3d, STYLE_CUB3D},
        {is_pacman, STYLE_PACMAN},          {is_matrix, STYLE_MATRIX}, {is_footpad, STYLE_FOOTPAD},
        {is_pure_nethack, STYLE_NETHACK},   {is_crawl, STYLE_CRAWL},   {is_cave, STYLE_CRAWL},
        {is_walled_nethack, STYLE_NETHACK}, {NULL, STYLE_PLAN},
    };
    size_t i = 0;

    if (rows->style != STYLE_AUTO)
        return rows->style;
    while (tests[i].test && !tests[i].test(cells))
        i++;
    return tests[i].style;
}
