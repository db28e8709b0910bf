/* Floor plans and mazes. They follow no one table, so what a character means depends on those
 * around it: a '-' may be wall or a hyphen, and an 'o' a door or part of "Bedroom". */
#ifndef FOOTPAD_IMPORT_PLAN_H
#define FOOTPAD_IMPORT_PLAN_H

#include "import/legend.h"

/* Gives glyphs and spaces. What the legend names is as it says. Words and stray marks become floor,
 * and those that could well be more than that are flagged in `unknown`. */
struct drawing plan_read(const struct cells *cells, const struct legend *given,
                         bool unknown[static SYMBOL_COUNT], struct text *notes);

/* Whether a cell has a letter beside it that is not what the walls are made of. */
bool plan_is_in_word(const struct cells *cells, struct point p);

#endif
