/* The grid of a map: first its rows become standard glyphs, then the spaces and the '+' are
 * settled, and last the tiles and the things on them are placed. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/unicode.h"
#include "mapfile/drawing.h"
#include "mapfile/glyph.h"
#include "mapfile/map_parts.h"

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
    else if (character >= 0xb0 && character <= 0xdf && character != 0xb7 && character != 0xd7)
        report_suggest(report, "if this is DOS box drawing, convert it: iconv -f cp437 -t utf-8");
    else if (character < ' ' || character == 0xfeff || (character >= 0x200b && character <= 0x200f))
        report_suggest(report, "an editor may not show this character; type the row again");
}

static void read_row(struct report *report, struct map_line row, int32_t y, char *glyphs)
{
    struct span rest = row.text;
    bool had_tab = false;

    for (int32_t x = 0; rest.length > 0; x++) {
        const char *start = rest.at;
        uint32_t character = unicode_take(&rest);
        char glyph = glyph_standard(character);
        struct place place = {row.number, x + 1};
        /* An arch stands in for an unknown glyph, because it causes no further faults. */
        glyphs[x] = (char)(glyph ? glyph : '\'');
        if (!glyph && character != '\t') {
            report_error(report, place, "unknown glyph '%.*s' at %d:%d", (int)(rest.at - start),
                         start, x, y);
            suggest_glyph(report, character);
        } else if (!glyph && !had_tab) {
            report_error(report, place, "a tab at %d:%d could stand for any number of tiles", x, y);
            report_suggest(report, "replace the tabs in the grid with spaces or floor");
            had_tab = true;
        }
        if (character == ';' && x > 0 && start[-1] == ' ')
            return; /* one fault is enough for a misplaced comment */
    }
}

static bool has_floor_glyphs(const struct drawing *drawing)
{
    return span_has((struct span){drawing->glyphs, drawing_area(drawing)}, surface_glyphs);
}

/* Makes floor of the spaces that the start can reach. Returns one on the edge, or NOWHERE. */
static struct point pave_from_start(struct drawing *drawing)
{
    const char *start = memchr(drawing->glyphs, '@', drawing_area(drawing));
    struct point leak = NOWHERE;

    if (!start)
        return leak;

    int32_t *areas = drawing_label(drawing, drawing_is_passable);
    for (size_t i = 0; i < drawing_area(drawing); i++) {
        if (drawing->glyphs[i] != ' ' || areas[i] != areas[start - drawing->glyphs])
            continue;
        drawing->glyphs[i] = '.';
        if (!point_exists(leak) && drawing_on_edge(drawing, drawing_point(drawing, i)))
            leak = drawing_point(drawing, i);
    }
    free(areas);
    return leak;
}

/* The first '+' that faces the floor and yet is no door, or NOWHERE. */
static struct point find_blind_door(const struct drawing *drawing)
{
    for (size_t i = 0; i < drawing_area(drawing); i++) {
        if (drawing->glyphs[i] != '+')
            continue;
        struct point p = drawing_point(drawing, i);
        for (enum dir dir = DIR_E; dir < DIR_COUNT && !drawing_fits_door(drawing, p); dir += 2)
            if (drawing_is_passable(drawing, point_step(p, dir)))
                return p;
    }
    return NOWHERE;
}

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

static struct drawing read_rows(struct map_reader *reader, const struct map_line *rows)
{
    struct drawing drawing = drawing_new(reader->level->grid.width, reader->level->grid.height);
    bool has_line_walls = false;

    reader->draft.row_lines = alloc_zeroed((size_t)drawing.height, sizeof *reader->draft.row_lines);
    for (struct point p = {0, 0}; p.y < drawing.height; p.y++) {
        reader->draft.row_lines[p.y] = rows[p.y].number;
        read_row(reader->report, rows[p.y], p.y, &drawing.glyphs[drawing_index(&drawing, p)]);
        has_line_walls |= span_has(rows[p.y].text, "-|");
    }
    if (!has_floor_glyphs(&drawing))
        reader->draft.leak = pave_from_start(&drawing);
    drawing_settle_spaces(&drawing);
    if (!has_line_walls) /* among lines, a '+' is often meant as their junction */
        reader->draft.blind_door = find_blind_door(&drawing);
    return drawing;
}

bool map_read_grid(struct map_reader *reader, const struct map_line *rows, int32_t height)
{
    int32_t width = measure(reader->report, rows, height);

    if (width == 0)
        return false;
    grid_init(&reader->level->grid, width, height);

    struct drawing drawing = read_rows(reader, rows);
    bool within_limits = place_tiles(reader, &drawing);
    free(drawing.glyphs);
    return within_limits;
}
