/* Telling a Sokoban level, whose characters are all common in other grids. */
#ifndef FOOTPAD_IMPORT_SOKOBAN_H
#define FOOTPAD_IMPORT_SOKOBAN_H

#include "base/text.h"

/* Whether the rows have walls, one player, a goal for each box, and nothing else. */
bool sokoban_is_level(struct span rows);

/* If the rows are a level in run-length form, as in "5#|#@$.#|5#", writes them out in full. */
bool sokoban_expand(struct text *rows);

#endif
