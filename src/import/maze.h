/* Compact mazes, which draw one row of text for each row of cells:
 *
 *      _____
 *     | |   |
 *     | __| |
 *     |_____|
 *
 * The walls lie between the cells, so read tile for character they would fill the passages. Box
 * drawing is used in the same way, with its lines through the middle of each row. */
#ifndef FOOTPAD_IMPORT_MAZE_H
#define FOOTPAD_IMPORT_MAZE_H

#include "import/legend.h"

/* A raw drawing holds a plan's own ASCII characters, and these for the others. A flat piece of box
 * drawing has no stroke downwards. */
enum { RAW_BOX = 1, RAW_FLAT_BOX = 2, RAW_OTHER = 3 };

/* Gives each row of a raw drawing two, of walls, spaces and what the legend names. False, with the
 * drawing untouched, if it is no compact maze. */
bool maze_unfold(struct drawing *raw, const struct cells *cells, const struct legend *given);

#endif
