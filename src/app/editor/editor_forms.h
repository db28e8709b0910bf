/* The panels that open over the map. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_FORMS_H
#define FOOTPAD_APP_EDITOR_EDITOR_FORMS_H

#include "app/editor/editor_state.h"

void editor_form_of_map(struct editor *editor);

/* It may end by beginning a route. */
void editor_form_of_tile(struct editor *editor);

void editor_choose_brush(struct editor *editor);

/* Lists the faults, and goes to the one that is chosen. */
void editor_choose_fault(struct editor *editor);

#endif
