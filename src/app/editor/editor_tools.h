/* What the keys and the mouse do to the map. What each does depends on the gesture under way. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_TOOLS_H
#define FOOTPAD_APP_EDITOR_EDITOR_TOOLS_H

#include "app/editor/editor_state.h"

/* Moves the cursor, drawing if the pen is down. */
void editor_go(struct editor *editor, struct point tile);

/* Moves the view and the cursor together. */
void editor_pan(struct editor *editor, struct point by);

/* Takes the glyph as the brush, and draws with it unless a shape is still being stretched. */
void editor_type_glyph(struct editor *editor, char glyph);

/* Begins a tool, turns the gesture into it, or finishes a gesture that is that tool's already. */
void editor_use(struct editor *editor, enum gesture_tool tool);

/* Both apply the gesture, but after the first a copy or a route goes on. */
void editor_stamp(struct editor *editor);
void editor_finish(struct editor *editor);

void editor_mirror(struct editor *editor, bool left_to_right);
void editor_set_pen(struct editor *editor, bool is_down);

/* True if a route that is being laid has taken the key. */
bool editor_route_key(struct editor *editor, keycode key);

/* For the mouse on the map, or dragged from it. */
void editor_mouse(struct editor *editor, struct mouse mouse);

#endif
