/* The grid of a map: first its rows become standard glyphs, then the spaces and the '+' are
 * settled, and last the tiles and the things on them are placed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "format/glyph.h"
#include "format/map_parts.h"
#include "map/regions.h"

struct drawing {
    const struct grid *grid; /* for its size */
    char *glyphs;
};

static char glyph_at(const struct drawing *drawing, struct point p)
{
    return *(grid_contains(drawing->grid, p) ? &drawing->glyphs[grid_index(drawing->grid, p)]
                                             : "#");
}

static void suggest_glyph(struct report *report, uint32_t character)
{
    static const struct {
        const char *slips, *mend;
    } mends[] = {
        {"s", "did you mean 'S', a Seeker?"},
        {"w", "did you mean 'W', a Ghost, or '~', water?"},
        {"K", "did you mean 'k', a key?"},
        {"B", "did you mean 'b', a battery?"},
        {"O", "did you mean 'o', a pebble, or '0', a patrol point?"},
        {"Xx", "did you mean '#', a wall, or '>', an exit?"},
        {"<Ee", "did you mean '>', an exit?"},
        {"Pp", "did you mean '@', the start?"},
        {"Dd/\\", "did you mean '+', a door?"},
        {"Ll!", "did you mean '*', a lamp, or '$', loot?"},
        {"Tt^", "did you mean '\"', foliage?"},
        {";", "';' starts a comment only at the start of a line"},
    };

    report_suggest(report,
                   "the glyphs are # . , _ : ~ + ' %% = & \" @ > $ k b o * S G g W and 0 to 9");
    for (size_t i = 0; i < COUNT_OF(mends); i++)
        if (character <= '~' && strchr(mends[i].slips, (int)character))
            report_suggest(report, "%s", mends[i].mend);
    if (character == 0x2026 || character == 0x2013 || character == 0x2014)
        report_suggest(report, "an editor made this out of dots or hyphens; type those again");
}

static void read_row(struct report *report, struct map_line row, int32_t y, char *glyphs)
{
    struct span rest = row.text;
    bool had_tab = false;

    for (int32_t x = 0; rest.length > 0; x++) {
        const char *start = rest.at;
        uint32_t character = unicode_take(&rest);
        struct place place = {row.number, x + 1};
        glyphs[x] = glyph_standard(character);
        if (character == '\t' && !had_tab) {
            report_error(report, place, "a tab at %d:%d could stand for any number of tiles", x, y);
            report_suggest(report, "replace the tabs in the grid with spaces or floor");
            had_tab = true;
        } else if (character != '\t' && !glyphs[x]) {
            report_error(report, place, "unknown glyph '%.*s' at %d:%d", (int)(rest.at - start),
                         start, x, y);
            suggest_glyph(report, character);
        }
        if (!glyphs[x])
            glyphs[x] = '.';
    }
}

static bool is_open(char glyph)
{
    return glyph != '#' && glyph != '&' && glyph != '=' && glyph != '+';
}

/* One '+' may stand behind another in a thick wall. */
static bool opens_toward(const struct drawing *drawing, struct point p, enum dir dir)
{
    p = point_step(p, dir);
    return is_open(glyph_at(drawing, glyph_at(drawing, p) == '+' ? point_step(p, dir) : p));
}

static bool is_door(const struct drawing *drawing, struct point p)
{
    return (opens_toward(drawing, p, DIR_E) && opens_toward(drawing, p, DIR_W)) ||
           (opens_toward(drawing, p, DIR_N) && opens_toward(drawing, p, DIR_S));
}

static bool is_space(const struct drawing *drawing, struct point p)
{
    return glyph_at(drawing, p) == ' ';
}

static bool is_passable(const struct drawing *drawing, struct point p)
{
    return is_open(glyph_at(drawing, p)) || (glyph_at(drawing, p) == '+' && is_door(drawing, p));
}

/* A new array that gives one label to each area of the tiles that pass the test, and -1 to others.
 */
static int32_t *label_areas(const struct drawing *drawing,
                            bool (*belongs)(const struct drawing *, struct point))
{
    const struct grid *grid = drawing->grid;
    uint8_t *classes = alloc_zeroed(grid_area(grid), 1);
    int32_t *labels = alloc_zeroed(grid_area(grid), sizeof *labels);

    for (struct point p = {0, 0}; p.y < grid->height; p.y++)
        for (p.x = 0; p.x < grid->width; p.x++)
            classes[grid_index(grid, p)] = belongs(drawing, p);
    regions_label(classes, grid->width, grid->height, labels);
    free(classes);
    return labels;
}

static bool is_on_edge(const struct grid *grid, struct point p)
{
    return p.x == 0 || p.y == 0 || p.x == grid->width - 1 || p.y == grid->height - 1;
}

static bool has_floor_glyphs(const struct drawing *drawing)
{
    return span_has((struct span){drawing->glyphs, grid_area(drawing->grid)}, surface_glyphs);
}

/* Makes floor of the spaces that the start can reach. Returns one that is on the edge, or NOWHERE.
 */
static struct point pave_from_start(struct drawing *drawing)
{
    const struct grid *grid = drawing->grid;
    const char *start = memchr(drawing->glyphs, '@', grid_area(grid));
    struct point leak = NOWHERE;

    if (!start)
        return leak;

    int32_t *areas = label_areas(drawing, is_passable);
    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        if (drawing->glyphs[i] != ' ' || areas[i] != areas[start - drawing->glyphs])
            continue;
        drawing->glyphs[i] = '.';
        if (!point_exists(leak) && is_on_edge(grid, grid_point(grid, i)))
            leak = grid_point(grid, i);
    }
    free(areas);
    return leak;
}

/* Spaces that reach the edge are solid, and the rest are stone. */
static void settle_spaces(struct drawing *drawing)
{
    const struct grid *grid = drawing->grid;
    int32_t *areas = label_areas(drawing, is_space);
    bool *outside = alloc_zeroed(grid_area(grid), sizeof *outside);

    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++)
        if (areas[i] >= 0 && is_on_edge(grid, grid_point(grid, i)))
            outside[areas[i]] = true;
    for (size_t i = 0; i < grid_area(grid); i++)
        if (areas[i] >= 0)
            drawing->glyphs[i] = outside[areas[i]] ? '#' : '.';
    free(outside);
    free(areas);
}

static enum surface commonest_surface(const struct drawing *drawing, struct point p)
{
    int32_t votes[SURFACE_COUNT] = {0};
    enum surface best = SURFACE_STONE;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        int32_t surface = glyph_surface(glyph_at(drawing, point_step(p, dir)));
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
    char glyph = glyph_at(drawing, p);
    int32_t surface = glyph_surface(glyph);

    if (glyph == '+' && !is_door(drawing, p))
        glyph = '#';
    level->grid.tiles[grid_index(&level->grid, p)] = (uint8_t)glyph_tile(glyph);
    if (surface < 0 && !grid_walkable(&level->grid, p))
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

/* The longest row's length, or 0 if the grid is past a limit. */
static int32_t measure(struct report *report, const struct map_line *rows, int32_t height)
{
    int32_t width = 0;

    if (height > GRID_MOST_SIDE) {
        report_error(report, (struct place){rows[GRID_MOST_SIDE].number, 1},
                     "the grid is taller than the limit of %d rows", GRID_MOST_SIDE);
        return 0;
    }
    for (int32_t y = 0; y < height; y++) {
        width = int_max(width, (int32_t)unicode_length(rows[y].text));
        if (width > GRID_MOST_SIDE) {
            report_error(report, (struct place){rows[y].number, GRID_MOST_SIDE + 1},
                         "this row is wider than the limit of %d tiles", GRID_MOST_SIDE);
            return 0;
        }
    }
    return width;
}

bool map_read_grid(struct map_reader *reader, const struct map_line *rows, int32_t height)
{
    struct grid *grid = &reader->level->grid;
    int32_t width = measure(reader->report, rows, height);

    if (width == 0)
        return false;
    grid_init(grid, width, height);
    reader->draft.row_lines = alloc_zeroed((size_t)height, sizeof *reader->draft.row_lines);

    struct drawing drawing = {grid, alloc_zeroed(grid_area(grid), 1)};
    memset(drawing.glyphs, ' ', grid_area(grid));
    for (int32_t y = 0; y < height; y++) {
        reader->draft.row_lines[y] = rows[y].number;
        read_row(reader->report, rows[y], y,
                 &drawing.glyphs[grid_index(grid, (struct point){0, y})]);
    }
    if (!has_floor_glyphs(&drawing))
        reader->draft.leak = pave_from_start(&drawing);
    settle_spaces(&drawing);

    bool within_limits = place_tiles(reader, &drawing);
    free(drawing.glyphs);
    return within_limits;
}
