/* Cuts a row of a grid into its cells: one for each character, or, in a grid that was saved from a
 * spreadsheet, one between each pair of separators. */
#ifndef FOOTPAD_MAPFILE_CELLS_H
#define FOOTPAD_MAPFILE_CELLS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/span.h"

#define CELL_SEPARATORS ",;\t"

struct cell_reader {
    struct span rest;
    char separator; /* ',', ';' or a tab; 0 for a plain row */
    bool ended;
};

struct row_cell {
    struct span text;   /* as it stands in the row, quotes and padding included */
    uint32_t character; /* the first that it holds; a space if it is empty */
    bool is_overfull;   /* it holds more than one */
};

static inline struct cell_reader cells_of(struct span row, char separator)
{
    return (struct cell_reader){row, separator, row.length == 0};
}

/* False when the row has no more. */
bool cells_next(struct cell_reader *reader, struct row_cell *cell);

/* What a row would be if this were its separator. */
struct row_shape {
    int32_t cells, empty, overfull;
    int32_t longest_run; /* of cells that are not empty */
};

struct row_shape cells_measure(struct span row, char separator);

#endif
