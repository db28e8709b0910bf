#include "mapfile/glyph.h"

#include "base/alloc.h"

const char surface_glyphs[SURFACE_COUNT + 1] = ".,_:~";

static const struct glyph table[UINT8_MAX + 1] = {
    [' '] = {"space", TILE_FLOOR, GLYPH_SPACE, 0, false},
    ['.'] = {"stone", TILE_FLOOR, GLYPH_GROUND, SURFACE_STONE, false},
    [','] = {"grass", TILE_FLOOR, GLYPH_GROUND, SURFACE_GRASS, false},
    ['_'] = {"wood", TILE_FLOOR, GLYPH_GROUND, SURFACE_WOOD, false},
    [':'] = {"carpet", TILE_FLOOR, GLYPH_GROUND, SURFACE_CARPET, false},
    ['~'] = {"water", TILE_FLOOR, GLYPH_GROUND, SURFACE_WATER, false},
    ['"'] = {"foliage", TILE_FOLIAGE, GLYPH_GROUND, SURFACE_GRASS, false},
    ['#'] = {"wall", TILE_WALL, GLYPH_STRUCTURE, 0, false},
    ['\''] = {"arch", TILE_ARCH, GLYPH_STRUCTURE, 0, false},
    ['='] = {"window", TILE_WINDOW, GLYPH_STRUCTURE, 0, false},
    ['&'] = {"crate", TILE_CRATE, GLYPH_STRUCTURE, 0, false},
    ['+'] = {"door", TILE_DOOR, GLYPH_FIXTURE, FIXTURE_DOOR, false},
    ['%'] = {"lock", TILE_DOOR, GLYPH_FIXTURE, FIXTURE_LOCK, false},
    ['*'] = {"lamp", TILE_FLOOR, GLYPH_FIXTURE, FIXTURE_LAMP, false},
    ['$'] = {"loot", TILE_FLOOR, GLYPH_FIXTURE, FIXTURE_LOOT, false},
    ['k'] = {"key", TILE_FLOOR, GLYPH_FIXTURE, FIXTURE_KEY, false},
    ['b'] = {"battery", TILE_FLOOR, GLYPH_FIXTURE, FIXTURE_BATTERY, false},
    ['o'] = {"pebble", TILE_FLOOR, GLYPH_FIXTURE, FIXTURE_PEBBLE, false},
    ['>'] = {"exit", TILE_FLOOR, GLYPH_FIXTURE, FIXTURE_EXIT, false},
    ['!'] = {"prize", TILE_FLOOR, GLYPH_FIXTURE, FIXTURE_PRIZE, true},
    ['n'] = {"note", TILE_FLOOR, GLYPH_FIXTURE, FIXTURE_NOTE, true},
    ['H'] = {"hiding place", TILE_CRATE, GLYPH_FIXTURE, FIXTURE_HIDING_PLACE, true},
    ['^'] = {"crawlway", TILE_WALL, GLYPH_FIXTURE, FIXTURE_CRAWLWAY, true},
    ['?'] = {"secret door", TILE_WALL, GLYPH_FIXTURE, FIXTURE_SECRET_DOOR, true},
    ['@'] = {"start", TILE_FLOOR, GLYPH_START, 0, false},
    ['S'] = {"Seeker", TILE_FLOOR, GLYPH_ENEMY, ENEMY_SEEKER, false},
    ['G'] = {"Guard", TILE_FLOOR, GLYPH_ENEMY, ENEMY_GUARD, false},
    ['g'] = {"unarmed Guard", TILE_FLOOR, GLYPH_ENEMY, ENEMY_GUARD, false},
    ['W'] = {"Ghost", TILE_FLOOR, GLYPH_ENEMY, ENEMY_GHOST, false},
    ['0'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 0, false},
    ['1'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 1, false},
    ['2'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 2, false},
    ['3'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 3, false},
    ['4'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 4, false},
    ['5'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 5, false},
    ['6'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 6, false},
    ['7'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 7, false},
    ['8'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 8, false},
    ['9'] = {"patrol point", TILE_FLOOR, GLYPH_POINT, 9, false},
};

const struct glyph *glyph_info(char glyph)
{
    return &table[(uint8_t)glyph];
}

char glyph_for(enum glyph_role role, int32_t kind)
{
    /* Foliage is grass too, but is not what plain grass is written as. */
    if (role == GLYPH_GROUND)
        return surface_glyphs[kind];
    for (int32_t c = ' '; c <= '~'; c++)
        if (table[c].role == role && table[c].kind == kind)
            return (char)c;
    return 0;
}

static bool draws_a_wall(uint32_t character)
{
    return character == '|' || character == '-' || (character >= 0x2500 && character <= 0x25a0);
}

char glyph_of_character(uint32_t character)
{
    if (character <= '~' && table[character].role != GLYPH_NONE)
        return (char)character;
    if (draws_a_wall(character))
        return '#';
    if (character >= 0x2018 && character <= 0x201f)
        return character < 0x201c ? '\'' : '"';
    return 0;
}

char glyph_standard(uint32_t character)
{
    char glyph = glyph_of_character(character);

    return (char)(glyph_info(glyph)->is_later ? 0 : glyph);
}

char glyph_named(struct span name)
{
    for (int32_t c = ' '; c <= '~'; c++)
        if (table[c].name && span_is(name, table[c].name))
            return (char)c;
    return 0;
}

static int32_t kind_if(char glyph, enum glyph_role role)
{
    return glyph_info(glyph)->role == role ? glyph_info(glyph)->kind : -1;
}

int32_t glyph_surface(char glyph)
{
    return kind_if(glyph, GLYPH_GROUND);
}

int32_t glyph_fixture(char glyph)
{
    return kind_if(glyph, GLYPH_FIXTURE);
}

int32_t glyph_enemy(char glyph)
{
    return kind_if(glyph, GLYPH_ENEMY);
}

enum tile glyph_tile(char glyph)
{
    return glyph_info(glyph)->tile;
}

static void draw_tiles(const struct grid *grid, char *glyphs)
{
    char by_tile[UINT8_MAX + 1] = {0};

    for (int32_t c = ' '; c <= '~'; c++)
        if (table[c].role != GLYPH_FIXTURE)
            by_tile[table[c].tile] = (char)c;
    for (size_t i = 0; i < grid_area(grid); i++)
        glyphs[i] = *(grid->tiles[i] == TILE_FLOOR ? &surface_glyphs[grid->surfaces[i]]
                                                   : &by_tile[grid->tiles[i]]);
}

static void draw_fixtures(const struct grid *grid, char *glyphs)
{
    for (enum fixture_kind kind = 0; kind < FIXTURE_KIND_COUNT; kind++) {
        char glyph = glyph_for(GLYPH_FIXTURE, (int32_t)kind);
        for (int32_t i = 0; i < grid->counts[kind]; i++)
            glyphs[grid_index(grid, grid->fixtures[grid->ids[kind][i]].at)] = glyph;
    }
}

char *glyphs_of_level(const struct level *level)
{
    const struct grid *grid = &level->grid;
    char *glyphs = alloc_zeroed(grid_area(grid), 1);

    draw_tiles(grid, glyphs);
    draw_fixtures(grid, glyphs);
    for (int32_t i = 0; i < level->point_count; i++)
        glyphs[grid_index(grid, level->points[i].at)] = (char)('0' + level->points[i].digit);
    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        bool unarmed = orders->kind == ENEMY_GUARD && !orders->armed;
        glyphs[grid_index(grid, orders->start)] =
            (char)(unarmed ? 'g' : enemy_letters[orders->kind]);
    }
    if (point_exists(level->start))
        glyphs[grid_index(grid, level->start)] = '@';
    return glyphs;
}

void glyphs_write(const char *glyphs, const struct grid *grid, struct text *out)
{
    for (int32_t y = 0; y < grid->height; y++) {
        text_add_span(out, (struct span){glyphs + grid_index(grid, (struct point){0, y}),
                                         (size_t)grid->width});
        text_add_char(out, '\n');
    }
}
