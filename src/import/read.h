/* The last stage of an import: giving each cell a glyph, by a style and by the user's legend. */
#ifndef FOOTPAD_IMPORT_READ_H
#define FOOTPAD_IMPORT_READ_H

#include "import/cells.h"

struct read_choices {
    enum style style;   /* STYLE_AUTO leaves it to the grid */
    const char *legend; /* words that legend_fault has passed, or NULL */
};

struct foreign_grid {
    struct drawing drawing; /* standard glyphs with no spaces, and at most one start */
    enum style style;
};

/* Reads the terrain and whatever its author placed on it, and adds a line to `notes` for each
 * assumption. If the reading is in doubt, it reports what it saw and what would settle it, and the
 * drawing has no glyphs. */
struct foreign_grid read_grid(const struct rows *rows, struct read_choices choices,
                              struct report *report, struct text *notes);

/* A '+' that the loader would take for a wall's corner becomes an open doorway. */
void read_keep_doors_open(struct drawing *drawing);

#endif
