/* The editor's commands in one table, which is also its help and its menu. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_KEYS_H
#define FOOTPAD_APP_EDITOR_EDITOR_KEYS_H

#include "app/editor/editor_state.h"

/* Acts on a key, or on the mouse. */
void editor_take_input(struct editor *editor, struct input input);

#endif
