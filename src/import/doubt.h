/* Refusing a grid whose reading is in doubt: what was seen, and a legend to start from. */
#ifndef FOOTPAD_IMPORT_DOUBT_H
#define FOOTPAD_IMPORT_DOUBT_H

#include "import/legend.h"

struct doubt {
    const struct rows *rows;
    const struct cells *cells;
    enum style style;
    const struct legend *given; /* by the user, or by a convention */
    struct report *report;
};

/* These symbols have no meaning in the style. */
void doubt_symbols(const struct doubt *doubt, const bool unknown[static SYMBOL_COUNT]);

/* Reports an error and returns true if the drawing is unlikely to be what its author meant. Where
 * the reading is certain, only a lack of floor counts. */
bool doubt_drawing(const struct doubt *doubt, const struct drawing *drawing, bool is_certain);

#endif
