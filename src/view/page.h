/* What is around a screen that fills the terminal: a title bar above, and its keys below. */
#ifndef FOOTPAD_VIEW_PAGE_H
#define FOOTPAD_VIEW_PAGE_H

#include "view/pen.h"

/* `aside` goes at the right of the title if there is room. Returns the box between the bars. */
struct box page_draw(struct canvas *canvas, const char *title, const char *aside,
                     const struct key_hints *keys);

/* The keys alone, on as many rows as they need. Returns the box above them. */
struct box page_draw_keys(struct canvas *canvas, const struct key_hints *keys);

/* Writes every key, wrapping between them. Returns the number of lines. */
int32_t page_write_keys(struct pen *pen, const struct key_hints *keys);

/* A line of its own: the words, and a rule from them to the edge. */
void page_write_heading(struct pen *pen, const char *words);

/* Writes a label, and gives a pen for words that wrap beside it, this far in. The second moves the
 * first pen to the line after them. */
struct pen page_write_label(struct pen *pen, enum ink ink, const char *label, int32_t columns);
void page_end_label(struct pen *pen, const struct pen *beside);

/* The middle of a box, at most this wide. */
struct box page_column(struct box box, int32_t width);

#endif
