/* What stands to the left of every row and is no part of the grid. */
#ifndef FOOTPAD_IMPORT_MARGIN_H
#define FOOTPAD_IMPORT_MARGIN_H

#include "import/rows.h"

/* Takes off line numbers, a common prefix such as "> " or "D:", indentation, and empty rows at
 * either end. */
void margin_remove(struct rows *rows);

#endif
