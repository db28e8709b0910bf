#include "mapfile/glyph.h"

#include <string.h>

#include "base/alloc.h"

const char surface_glyphs[SURFACE_COUNT + 1] = ".,_:~";
const char fixture_glyphs[FIXTURE_KIND_COUNT + 1] = "+%*$kbo>";

static const char tile_glyphs[] = ".\"'=+&#";

static int32_t place_in(const char *glyphs, char glyph)
{
    for (int32_t i = 0; glyphs[i]; i++)
        if (glyphs[i] == glyph)
            return i;
    return -1;
}

static bool draws_a_wall(uint32_t character)
{
    return character == '|' || character == '-' || (character >= 0x2500 && character <= 0x25a0);
}

char glyph_standard(uint32_t character)
{
    if (character == '.' || character == '#')
        return (char)character; /* most of any map, so they are spared the search */
    if (draws_a_wall(character))
        return '#';
    if (character >= 0x2018 && character <= 0x201f)
        return character < 0x201c ? '\'' : '"';
    if (character == 0 || character > '~' ||
        !strchr("#. ,_:~+'%=&\"@>$kbo*SGgW0123456789", (int)character))
        return 0;
    return (char)character;
}

int32_t glyph_surface(char glyph)
{
    /* Each is its surface plus one. A thing on a tile looks up all its eight neighbours here. */
    static const uint8_t slots[UINT8_MAX + 1] = {
        ['.'] = SURFACE_STONE + 1, [','] = SURFACE_GRASS + 1,  ['"'] = SURFACE_GRASS + 1,
        ['_'] = SURFACE_WOOD + 1,  [':'] = SURFACE_CARPET + 1, ['~'] = SURFACE_WATER + 1,
    };

    return slots[(uint8_t)glyph] - 1;
}

int32_t glyph_fixture(char glyph)
{
    return place_in(fixture_glyphs, glyph);
}

int32_t glyph_enemy(char glyph)
{
    return glyph == 'g' ? ENEMY_GUARD : place_in("SGW", glyph);
}

enum tile glyph_tile(char glyph)
{
    return glyph == '%' ? TILE_DOOR : (enum tile)int_max(place_in(tile_glyphs, glyph), TILE_FLOOR);
}

char *glyphs_of_level(const struct level *level)
{
    const struct grid *grid = &level->grid;
    char *glyphs = alloc_zeroed(grid_area(grid), 1);

    for (size_t i = 0; i < grid_area(grid); i++)
        glyphs[i] = *(grid->tiles[i] == TILE_FLOOR ? &surface_glyphs[grid->surfaces[i]]
                                                   : &tile_glyphs[grid->tiles[i]]);
    for (int32_t id = 0; id < grid->fixture_count; id++)
        glyphs[grid_index(grid, grid->fixtures[id].at)] = fixture_glyphs[grid->fixtures[id].kind];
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
