#include "import/census.h"

#include "mapfile/glyph.h"

int32_t census_count(const struct cells *cells, const char *characters)
{
    int32_t count = 0;

    for (; *characters; characters++)
        count += cells->symbols[(uint8_t)*characters].count;
    return count;
}

bool census_is_box(const struct cells *cells, int32_t symbol)
{
    uint32_t character = cells->symbols[symbol].character;

    return character > '~' && glyph_standard(character) == '#';
}

int32_t census_boxes(const struct cells *cells)
{
    int32_t count = 0;

    for (int32_t id = 0; id < SYMBOL_COUNT; id++)
        count += census_is_box(cells, id) ? cells->symbols[id].count : 0;
    return count;
}

int32_t census_kinds(const struct cells *cells)
{
    int32_t kinds = 0;

    for (int32_t id = 0; id < SYMBOL_COUNT; id++)
        kinds += cells->symbols[id].count > 0;
    return kinds;
}

int32_t census_edge_symbol(const struct cells *cells)
{
    int32_t best = 0;

    for (int32_t id = 0; id < SYMBOL_COUNT; id++)
        if (id != ' ' && cells->symbols[id].on_edge > cells->symbols[best].on_edge)
            best = id;
    return best;
}

bool census_encloses(const struct cells *cells, int32_t symbol)
{
    enum { ENOUGH_PERCENT = 80, MOST_GATES = 4 };
    int32_t edge = 2 * (cells->grid.width + cells->grid.height) - 4;
    int32_t held = cells->symbols[symbol].on_edge;

    return 100 * held >= ENOUGH_PERCENT * edge ||
           (edge - held <= MOST_GATES && 4 * held >= 3 * edge);
}

int32_t census_strangers(const struct cells *cells, const struct symbol **first)
{
    int32_t count = 0;

    *first = NULL;
    for (const struct symbol *symbol = cells->symbols; symbol < cells->symbols + SYMBOL_COUNT;
         symbol++) {
        if (symbol->count == 0 || glyph_standard(symbol->character))
            continue;
        count += symbol->count;
        if (!*first || drawing_index(&cells->grid, symbol->first) <
                           drawing_index(&cells->grid, (*first)->first))
            *first = symbol;
    }
    return count;
}

/* The first cell of a row that is not a space. */
static struct point row_start(const struct cells *cells, int32_t y)
{
    struct point p = {0, y};

    while (p.x < cells->grid.width && cells_at(cells, p) == ' ')
        p.x++;
    return p;
}

bool census_opens_with(const struct cells *cells, char character)
{
    int32_t y = 0;

    while (y < cells->grid.height && row_start(cells, y).x == cells->grid.width)
        y++;
    return cells_at(cells, row_start(cells, y)) == (uint8_t)character;
}

bool census_has_plus_corners(const struct cells *cells)
{
    int32_t corners = 0;

    for (int32_t y = 0; y < cells->grid.height; y++) {
        struct point p = row_start(cells, y);
        corners += cells_at(cells, p) == '+' && cells_at(cells, point_step(p, DIR_E)) == '-';
    }
    return corners >= 2 || census_opens_with(cells, '+');
}
