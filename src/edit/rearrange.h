/* Changes to a document's grid, with all that must follow them in its other lines. Each returns
 * NULL, or else why it cannot be done; the document is then fit only to be freed. */
#ifndef FOOTPAD_EDIT_REARRANGE_H
#define FOOTPAD_EDIT_REARRANGE_H

#include "edit/document.h"

/* Gives it a sheet of the same size, on which nothing has moved. */
const char *rearrange_redraw(struct document *document, const struct sheet *sheet);

/* Makes the grid this part of itself, with wall where the part reaches beyond it. */
const char *rearrange_resize(struct document *document, struct rect rect);

/* The move must end on the grid. */
const char *rearrange_move(struct document *document, struct rect_move move);

/* Copies `move.from` out of `source`, with the orders, things, room names and hints that are in it.
 */
const char *rearrange_paste(struct document *document, const struct document *source,
                            struct rect_move move);

#endif
