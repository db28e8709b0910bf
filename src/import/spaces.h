/* Telling the spaces that are floor from those that are outside. */
#ifndef FOOTPAD_IMPORT_SPACES_H
#define FOOTPAD_IMPORT_SPACES_H

#include "mapfile/drawing.h"

/* Turns every space into floor or wall. Returns whether the outer wall has a gap. */
bool spaces_settle(struct drawing *drawing);

#endif
