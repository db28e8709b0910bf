/* How a run of tiles, across or down, is shared out among a run of cells. */
#ifndef FOOTPAD_VIEW_AXIS_H
#define FOOTPAD_VIEW_AXIS_H

#include <stdint.h>

/* Cell i shows the tiles from first[i] to before first[i + 1], and at least one. */
struct axis {
    int32_t cells;
    int32_t *first; /* one more than there are cells; release it with free() */
};

struct axis axis_even(int32_t origin, int32_t tiles, int32_t cells);

/* A cell for each tile if there are enough. Otherwise the neighbours that differ least share one,
 * so that a house loses the middles of its rooms before it loses a wall. differences[i] is how far
 * line `origin` + i is from the next. */
struct axis axis_squeezed(int32_t origin, int32_t tiles, int32_t most_cells,
                          const int32_t *differences);

/* The first cell that shows the tile, or -1. */
int32_t axis_cell(const struct axis *axis, int32_t tile);

/* The tile after the last that a cell shows. */
int32_t axis_end(const struct axis *axis, int32_t cell);

#endif
