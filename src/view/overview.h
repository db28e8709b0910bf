/* The map at one column a tile, or smaller. */
#ifndef FOOTPAD_VIEW_OVERVIEW_H
#define FOOTPAD_VIEW_OVERVIEW_H

#include "view/pen.h"
#include "view/round_memory.h"

/* What the player knows of the house, with `centre` as near the middle as the map's edges allow. */
void overview_draw(struct canvas *canvas, struct box box, const struct round_memory *memory,
                   struct point centre);

/* The house, squeezed if need be, and the player's whole route: 'o' where they went unseen and '!'
 * where not. */
void overview_draw_route(struct canvas *canvas, struct box box, const struct round_memory *memory);

/* A picture of a house as its thief knows it beforehand, lamps and all, as large as fits the box.
 */
void overview_draw_house(struct canvas *canvas, struct box box, const struct level *level);

#endif
