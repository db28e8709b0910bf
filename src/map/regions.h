/* Connected areas of a grid, and the sets that join them. */
#ifndef FOOTPAD_MAP_REGIONS_H
#define FOOTPAD_MAP_REGIONS_H

#include <stdint.h>

/* Gives one label, counting from 0 in reading order, to each area of tiles that share a class and
 * touch along their sides. Tiles of class 0 get -1. Returns the number of labels. */
int32_t regions_label(const uint8_t *classes, int32_t width, int32_t height, int32_t *labels);

/* Disjoint sets, in which `links[i]` is at first `i`. A set's leader is its lowest member. */
int32_t *sets_new(int32_t count);
int32_t sets_leader(int32_t *links, int32_t member);
void sets_join(int32_t *links, int32_t a, int32_t b);

#endif
