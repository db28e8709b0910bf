/* Draws the editor: the map, with a bar above it and the palette, the status and the keys below. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_SCREEN_H
#define FOOTPAD_APP_EDITOR_EDITOR_SCREEN_H

#include "app/editor/editor_state.h"

/* Draws on the ui's canvas, which must have been begun, and notes where the buttons are. */
void editor_draw(struct editor *editor);

struct backdrop editor_backdrop(struct editor *editor);

/* Asks over the map until one of `answers` is typed. Esc or an interruption gives KEYCODE_NONE. */
keycode editor_ask(struct editor *editor, const char *title, const char *question,
                   const struct key_hints *keys, const char *answers);

#endif
