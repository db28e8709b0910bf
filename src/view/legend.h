/* The pages of the help that say what the screen shows and what the hunters want. Each has the
 * form of a panel's `write`. */
#ifndef FOOTPAD_VIEW_LEGEND_H
#define FOOTPAD_VIEW_LEGEND_H

#include "view/pen.h"

/* The subject is the screen's enum colors. */
void legend_write_glyphs(struct pen *pen, const void *colors);

void legend_write_hunters(struct pen *pen, const void *unused);

#endif
