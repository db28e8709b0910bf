/* A framed sheet of text over the middle of the screen, as tall as its text. */
#ifndef FOOTPAD_VIEW_PANEL_H
#define FOOTPAD_VIEW_PANEL_H

#include <stdint.h>

#include "view/pen.h"

struct panel {
    const char *title;
    int32_t width; /* of the text, at most */
    void (*write)(struct pen *pen,
                  const void *subject); /* called twice: to measure, then to draw */
    const void *subject;
    const struct key_hints *keys;
    int32_t least_lines; /* so that pages of one set are all as tall */
    int32_t scroll;      /* the first line shown */
    int32_t avoided_row; /* if positive, a row of the screen to keep clear of where there is room */
};

/* Leaves the cursor where the text begins, unless `write` moves it. Returns the most that the panel
 * can be scrolled. */
int32_t panel_draw(struct canvas *canvas, const struct panel *panel);

/* A `write` whose subject is a string. */
void panel_write_prose(struct pen *pen, const void *subject);

#endif
