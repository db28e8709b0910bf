#include "import/style.h"

#include <stddef.h>

const char *const style_names[STYLE_COUNT + 1] = {"auto",    "movingai", "nethack", "crawl",
                                                  "sokoban", "plan",     "ber",     "cub",
                                                  "pacman",  "matrix",   "glyphs",  NULL};

static const struct reading movingai[] = {
    {".G", '.', NULL},
    {"@O ", '#', NULL},
    {"T", '#', "trees are walls"},
    {"W", '#', "deep water is wall"},
    {"S", '~', "swamp is shallow water"},
    {0},
};

/* After char2typ in NetHack's nhlua.c. */
static const struct reading nethack[] = {
    {".B", '.', NULL},
    {"-| xw", '#', NULL},
    {"+@>", 0, NULL},
    {"S", '+', "secret doors are plain doors"},
    {"#H", '.', "corridors are stone floor"},
    {"}P{", '~', "moats, pools and fountains are shallow water"},
    {"WZ", '#', "walls of water and lava are walls"},
    {"F", '=', "iron bars are windows"},
    {"L", '=', "lava stops feet but not sight, as a window does"},
    {"T", '#', "trees are walls"},
    {"C", '"', "clouds are foliage"},
    {0},
};

/* After docs/develop/levels/syntax.txt in Crawl's sources. */
static const struct reading crawl[] = {
    {".", '.', NULL},
    {"xXcvb ", '#', NULL},
    {"+$>", 0, NULL},
    {"@{", '@', NULL},
    {"=", '+', "runed doors are plain doors"},
    {"t", '#', "trees are walls"},
    {"mno", '=', "glass walls are windows"},
    {"lGI", '=', "lava and statues stop feet but not sight, as a window does"},
    {"wW", '~', "all water is shallow"},
    {0},
};

static const struct reading sokoban[] = {
    {" -_", ' ', NULL},
    {"#", '#', NULL},
    {"@+pP", '@', NULL},
    {".", '.', "goals are floor"},
    {"$*bB", '$', "boxes are loot, and block nothing"},
    {0},
};

static const struct reading solong[] = {
    {"0", '.', NULL}, {"1 ", '#', NULL}, {"P", '@', NULL}, {"C", '$', NULL}, {"E", '>', NULL}, {0},
};

static const struct reading cub3d[] = {
    {"0", '.', NULL},
    {"1 ", '#', NULL},
    {"NSEW", '@', NULL},
    {0},
};

/* After processLayoutChar in the course's layout.py. */
static const struct reading pacman[] = {
    {" ", ' ', NULL},
    {"%", '#', NULL},
    {"P", '@', NULL},
    {"G1234", 'W', NULL},
    {".", '.', "food is floor"},
    {"o", 'b', "capsules are batteries"},
    {0},
};

static const struct reading matrix[] = {
    {"0", '.', NULL},
    {"1", '#', NULL},
    {0},
};

static const struct reading footpad[] = {
    {"# .,_:~+'%=&\"@>$kbo*SGgW", 0, NULL},
    {"|-", '#', NULL},
    {"0123456789", '.', "patrol points are floor"},
    {0},
};

static const struct style_info styles[STYLE_COUNT] = {
    [STYLE_AUTO] = {"a grid", NULL, false},
    [STYLE_MOVINGAI] = {"a Moving AI benchmark", movingai, false},
    [STYLE_NETHACK] = {"a NetHack map", nethack, true},
    [STYLE_CRAWL] = {"a Crawl vault", crawl, true},
    [STYLE_SOKOBAN] = {"a Sokoban level", sokoban, false},
    [STYLE_PLAN] = {"a floor plan", NULL, false},
    [STYLE_SOLONG] = {"a so_long map", solong, false},
    [STYLE_CUB3D] = {"a cub3D scene", cub3d, false},
    [STYLE_PACMAN] = {"a Pac-Man layout", pacman, false},
    [STYLE_MATRIX] = {"a matrix of walls and floor", matrix, false},
    [STYLE_FOOTPAD] = {"a grid of footpad's glyphs", footpad, false},
};

const struct style_info *style_info(enum style style)
{
    return &styles[style];
}
