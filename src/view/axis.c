#include "view/axis.h"

#include <string.h>

#include "base/alloc.h"
#include "base/fixed.h"

struct axis axis_even(int32_t origin, int32_t tiles, int32_t cells)
{
    struct axis axis = {cells, alloc_zeroed((size_t)cells + 1, sizeof *axis.first)};

    for (int32_t i = 0; i <= cells; i++)
        axis.first[i] = origin + (i * tiles + (tiles < cells ? 0 : cells - 1)) / cells;
    return axis;
}

/* Of joining a cell to the one before. It grows fast with their size, to share the squeeze out. */
static int64_t cost_of_joining(const struct axis *axis, int32_t cell, const int32_t *differences)
{
    int64_t tiles = axis->first[cell + 1] - axis->first[cell - 1];

    return (2 + differences[axis->first[cell] - 1 - axis->first[0]]) * tiles * tiles * tiles;
}

struct axis axis_squeezed(int32_t origin, int32_t tiles, int32_t most_cells,
                          const int32_t *differences)
{
    struct axis axis = axis_even(origin, tiles, tiles);

    for (; axis.cells > most_cells; axis.cells--) {
        int32_t best = 1;
        for (int32_t cell = 2; cell < axis.cells; cell++)
            if (cost_of_joining(&axis, cell, differences) <
                cost_of_joining(&axis, best, differences))
                best = cell;
        memmove(axis.first + best, axis.first + best + 1,
                (size_t)(axis.cells - best) * sizeof *axis.first);
    }
    return axis;
}

int32_t axis_end(const struct axis *axis, int32_t cell)
{
    return int_max(axis->first[cell + 1], axis->first[cell] + 1);
}

int32_t axis_cell(const struct axis *axis, int32_t tile)
{
    for (int32_t cell = 0; cell < axis->cells; cell++)
        if (tile >= axis->first[cell] && tile < axis_end(axis, cell))
            return cell;
    return -1;
}
