/* A map being edited: the document, its history, and the gesture that is under way. Every change
 * goes through here and is one step of undo. A change that cannot be made changes nothing, and
 * leaves the reason in `problem`. */
#ifndef FOOTPAD_EDIT_WORKSPACE_H
#define FOOTPAD_EDIT_WORKSPACE_H

#include <stdbool.h>
#include <stdint.h>

#include "edit/gesture.h"
#include "edit/history.h"
#include "edit/map_field.h"

/* It must not be moved. */
struct workspace {
    struct document document;
    struct history history; /* its `bytes` are the file as it would be saved */
    struct gesture gesture; /* GESTURE_PEN when none is under way */
    struct document clip;   /* the map as it was at the latest copy */
    struct rect clipped;    /* and the part that was copied */
    int32_t stroke_start;   /* the steps from this one on are being joined; or -1 */
    int64_t revision;       /* grows whenever the document changes */
    struct point drift;     /* how far the tiles have moved in all, as the grid changed size */
    const char *problem;    /* for the caller to show and clear */
};

/* Returns NULL, or else why the bytes cannot be edited, and then there is nothing to free. */
const char *workspace_open(struct workspace *workspace, struct span bytes);
void workspace_free(struct workspace *workspace);

/* Adds the text of a new map: a wall round a stone floor. */
void workspace_blank_map(struct point size, struct text *out);

/* The cursor may go a little way beyond the grid, but not while it selects. */
void workspace_point(struct workspace *workspace, struct point tile);

/* A floor also becomes that of the rooms drawn from now on. */
void workspace_pick(struct workspace *workspace, char glyph);

/* Anchors a gesture at the cursor. A move or a paste holds the selection, or else the cursor's
 * tile, and a paste copies it first. */
void workspace_begin(struct workspace *workspace, enum gesture_tool tool);

/* Begins a move of the whole map. */
void workspace_hold_all(struct workspace *workspace);

/* Holds the latest copy again. False if there has been none. */
bool workspace_begin_paste_again(struct workspace *workspace);

/* Applies the gesture, which goes on. */
void workspace_apply(struct workspace *workspace);
void workspace_cancel(struct workspace *workspace);

/* Applies another tool to what the gesture spans, and ends it. */
void workspace_finish_as(struct workspace *workspace, enum gesture_tool tool);

/* Adds the cursor's tile to a route unless it is the last already, and gives that stop. NULL if
 * nobody could stand there, or the route is full. */
struct route_stop *workspace_add_stop(struct workspace *workspace);

/* While a stroke lasts, all changes are one step. */
void workspace_stroke(struct workspace *workspace, bool is_on);

void workspace_answer(struct workspace *workspace, struct map_field field, const char *value);

/* Takes another version of the file in place of this one. */
void workspace_replace(struct workspace *workspace, struct span bytes);

/* False if there is no such step. */
bool workspace_undo(struct workspace *workspace);
bool workspace_redo(struct workspace *workspace);

#endif
