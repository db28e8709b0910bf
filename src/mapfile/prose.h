/* Tells a line of words from a row of a grid, whatever program the grid was drawn for. */
#ifndef FOOTPAD_MAPFILE_PROSE_H
#define FOOTPAD_MAPFILE_PROSE_H

#include <stdbool.h>

#include "base/span.h"

bool line_is_prose(struct span line);

#endif
