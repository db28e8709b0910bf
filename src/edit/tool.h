/* The drawing tools. A gesture is one use of a tool, from its anchor to the cursor. Showing it
 * before it is finished and finishing it are the same call, on a copy of the document. */
#ifndef FOOTPAD_EDIT_TOOL_H
#define FOOTPAD_EDIT_TOOL_H

#include <stdbool.h>
#include <stdint.h>

#include "edit/document.h"

enum tool {
    TOOL_PEN, /* a line from the anchor, which is usually at the cursor */
    TOOL_LINE,
    TOOL_OUTLINE,
    TOOL_BLOCK,
    TOOL_ROOM,
    TOOL_FILL,
    TOOL_ERASE,
    TOOL_SELECT, /* changes nothing */
    TOOL_CROP,
    TOOL_MOVE,
    TOOL_PASTE,
    TOOL_ROUTE, /* of the enemy at the anchor; for a Ghost, its haunts */
    TOOL_COUNT
};

enum { GESTURE_MOST_STOPS = 64 };

struct stop {
    struct point at;
    int32_t pause_seconds;
    enum dir facing; /* DIR_COUNT for none */
};

struct gesture {
    enum tool tool;
    struct point anchor, cursor;
    char brush;
    char floor; /* of a room */

    /* What a move or a paste holds. It goes as far as the cursor is from the anchor. */
    struct rect held;
    bool flip_x, flip_y;
    const struct document *clip; /* what a paste copies from */

    struct stop stops[GESTURE_MOST_STOPS]; /* of a route, which then goes on to the cursor */
    int32_t stop_count;
};

/* The tiles that it spans, which may lie beyond the grid. */
struct rect gesture_rect(const struct gesture *gesture);

/* The grid grows to hold what is drawn, and `shift` says how far its tiles moved for that or for a
 * crop. Returns as the functions of rearrange.h do. */
const char *gesture_apply(const struct gesture *gesture, struct document *document,
                          struct point *shift);

#endif
