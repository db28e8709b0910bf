/* The pages of the help that say what the screen shows and what the hunters want. Each has the
 * form of a panel's `write`, and takes no subject. */
#ifndef FOOTPAD_VIEW_LEGEND_H
#define FOOTPAD_VIEW_LEGEND_H

#include "view/pen.h"

void legend_write_glyphs(struct pen *pen, const void *unused);
void legend_write_hunters(struct pen *pen, const void *unused);

#endif
