/* What a grid is drawn with. */
#ifndef FOOTPAD_IMPORT_CENSUS_H
#define FOOTPAD_IMPORT_CENSUS_H

#include "import/cells.h"

/* How many cells hold one of these ASCII characters. */
int32_t census_count(const struct cells *cells, const char *characters);

/* Whether a symbol is a piece of box drawing or a block, and how many cells hold such. */
bool census_is_box(const struct cells *cells, int32_t symbol);
int32_t census_boxes(const struct cells *cells);

/* How many symbols are in use, a space included. */
int32_t census_kinds(const struct cells *cells);

/* The symbol that has the most of the grid's edge, which is never a space. */
int32_t census_edge_symbol(const struct cells *cells);

/* Whether a symbol has all the edge, but for a few gates. */
bool census_encloses(const struct cells *cells, int32_t symbol);

/* How many cells are no glyph of this game, and the first such symbol or NULL. */
int32_t census_strangers(const struct cells *cells, const struct symbol **first);

/* Whether this is the grid's first mark. */
bool census_opens_with(const struct cells *cells, char character);

bool census_has_plus_corners(const struct cells *cells);

#endif
