/* A whole round on one line: how tense each part of it was, where the thief was hurt, and the
 * place that has been reached. */
#ifndef FOOTPAD_VIEW_TIMELINE_H
#define FOOTPAD_VIEW_TIMELINE_H

#include <stdint.h>

#include "game/frame.h"
#include "view/pen.h"

enum { TIMELINE_PARTS = 256 };

/* Start from {.last_tick = ...}, and add every frame. */
struct timeline {
    int32_t last_tick;
    fixed tension[TIMELINE_PARTS]; /* the highest in each part */
    bool is_hurt[TIMELINE_PARTS];
};

void timeline_add(struct timeline *timeline, const struct frame *frame);
void timeline_write(struct pen *pen, const struct timeline *timeline, int32_t tick,
                    int32_t columns);

#endif
