/* Builds a level's tiles, and the things that stand on them, from its glyphs. */
#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "map/outside.h"
#include "mapfile/glyph.h"
#include "mapfile/map_parts.h"

static enum surface commonest_surface(const struct drawing *drawing, struct point p)
{
    int32_t votes[SURFACE_COUNT] = {0};
    enum surface best = SURFACE_STONE;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        int32_t surface = glyph_surface(drawing_at(drawing, point_step(p, dir)));
        if (surface >= 0)
            votes[surface]++;
    }
    for (enum surface surface = SURFACE_STONE; surface < SURFACE_COUNT; surface++)
        if (votes[surface] > votes[best])
            best = surface;
    return best;
}

static void place_start(struct map_reader *reader, struct point p)
{
    struct point first = reader->level->start;

    if (point_exists(first)) {
        report_error(reader->report, map_draft_place(&reader->draft, p),
                     "a second start at %d:%d; the first is at %d:%d", p.x, p.y, first.x, first.y);
        report_suggest(reader->report, "keep one '@'");
    } else {
        reader->level->start = p;
    }
}

static bool place_enemy(struct map_reader *reader, struct point p, char glyph)
{
    struct level *level = reader->level;
    struct place place = map_draft_place(&reader->draft, p);
    size_t id = (size_t)level->enemy_count;
    struct orders orders = {
        .kind = (enum enemy_kind)glyph_enemy(glyph), .start = p, .armed = glyph == 'G', .ammo = -1};

    if (id == LEVEL_MOST_ENEMIES) {
        report_error(reader->report, place, "the enemy at %d:%d is past the limit of %d enemies",
                     p.x, p.y, LEVEL_MOST_ENEMIES);
        return false;
    }
    snprintf(orders.name, sizeof orders.name, "%c%hu", enemy_letters[orders.kind],
             (unsigned short)(level_count_enemies(level, orders.kind) + 1));
    level->enemies = alloc_grow(level->enemies, id, sizeof orders);
    level->enemies[level->enemy_count++] = orders;
    reader->draft.order_places = alloc_grow(reader->draft.order_places, id, sizeof place);
    reader->draft.order_places[id] = place;
    return true;
}

static bool place_tile(struct map_reader *reader, const struct drawing *drawing, struct point p)
{
    struct level *level = reader->level;
    char glyph = drawing_at(drawing, p);
    int32_t surface = glyph_surface(glyph);

    if (glyph == '+' && !drawing_fits_door(drawing, p))
        glyph = '#';
    level->grid.tiles[grid_index(&level->grid, p)] = (uint8_t)glyph_tile(glyph);
    if (glyph_info(glyph)->is_later)
        map_note_need(reader, map_draft_place(&reader->draft, p), glyph_info(glyph)->name);
    if (surface < 0 && !grid_walkable(&level->grid, p) && glyph_fixture(glyph) < 0)
        return true;
    level->grid.surfaces[grid_index(&level->grid, p)] =
        (uint8_t)(surface < 0 ? (int32_t)commonest_surface(drawing, p) : surface);
    if (surface >= 0)
        return true;
    if (glyph_fixture(glyph) >= 0) {
        grid_add_fixture(&level->grid, p, (enum fixture_kind)glyph_fixture(glyph));
    } else if (char_is_digit(glyph)) {
        level->points =
            alloc_grow(level->points, (size_t)level->point_count, sizeof *level->points);
        level->points[level->point_count++] = (struct patrol_point){p, glyph - '0'};
    } else if (glyph == '@') {
        place_start(reader, p);
    }
    return glyph_enemy(glyph) < 0 || place_enemy(reader, p, glyph);
}

static bool place_tiles(struct map_reader *reader, const struct drawing *drawing)
{
    struct level *level = reader->level;

    for (struct point p = {0, 0}; p.y < level->grid.height; p.y++)
        for (p.x = 0; p.x < level->grid.width; p.x++)
            if (!place_tile(reader, drawing, p))
                return false;
    for (int32_t id = 0; id < level->enemy_count; id++)
        level->enemies[id].facing =
            dir_notch(grid_longest_view(&level->grid, level->enemies[id].start));
    return true;
}

bool map_read_grid(struct map_reader *reader, const struct map_line *rows, int32_t height)
{
    struct drawing drawing = map_read_rows(reader, rows, height);
    bool within_limits = drawing.glyphs && place_tiles(reader, &drawing);

    if (within_limits) {
        rooms_find(&reader->level->rooms, &reader->level->grid);
        reader->level->outside = outside_find(&reader->level->grid);
    }
    free(drawing.glyphs);
    return within_limits;
}
