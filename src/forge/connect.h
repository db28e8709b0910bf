/* Joins the sealed areas of a drawing to one another, by breaking through as little as will do. */
#ifndef FOOTPAD_FORGE_CONNECT_H
#define FOOTPAD_FORGE_CONNECT_H

#include <stdint.h>

#include "mapfile/drawing.h"

struct connections {
    int32_t opened; /* doors, each with a passage behind it if the wall is thick */
    int32_t sealed; /* areas left alone, as too small to be worth the digging */
};

/* The drawing must have no spaces. A new '+' may stand where the loader would not see a door. */
struct connections connect_areas(struct drawing *drawing);

#endif
