/* The drawing tools. A gesture is one use of a tool, from its anchor to the cursor. Showing it
 * before it is finished and finishing it are the same call, on a copy of the document. */
#ifndef FOOTPAD_EDIT_GESTURE_H
#define FOOTPAD_EDIT_GESTURE_H

#include <stdbool.h>
#include <stdint.h>

#include "edit/document.h"

enum gesture_tool {
    GESTURE_PEN, /* a line from the anchor, which is usually at the cursor */
    GESTURE_LINE,
    GESTURE_OUTLINE,
    GESTURE_BLOCK,
    GESTURE_ROOM,
    GESTURE_FILL,
    GESTURE_ERASE,
    GESTURE_SELECT, /* changes nothing */
    GESTURE_CROP,
    GESTURE_MOVE,
    GESTURE_PASTE,
    GESTURE_ROUTE, /* of the enemy at the anchor; for a Ghost, its haunts */
    GESTURE_COUNT
};

enum { GESTURE_MOST_STOPS = 64 };

struct route_stop {
    struct point at;
    int32_t pause_seconds;
    enum dir facing; /* DIR_COUNT for none */
};

struct gesture {
    enum gesture_tool tool;
    struct point anchor, cursor;
    char brush;
    char floor; /* of a room */

    /* What a move or a paste holds. It goes as far as the cursor is from the anchor. */
    struct rect held;
    bool flip_x, flip_y;
    const struct document *clip; /* what a paste copies from */

    struct route_stop stops[GESTURE_MOST_STOPS]; /* of a route, which then goes on to the cursor */
    int32_t stop_count;
};

/* The tiles that it spans, which may lie beyond the grid. */
struct rect gesture_rect(const struct gesture *gesture);

/* The grid grows to hold what is drawn, and `shift` says how far its tiles moved for that or for a
 * crop. Returns as the functions of rearrange.h do. */
const char *gesture_apply(const struct gesture *gesture, struct document *document,
                          struct point *shift);

#endif
