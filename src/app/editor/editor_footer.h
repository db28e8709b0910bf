/* The three rows beneath the map: the palette, the status, and the keys of the tool in use. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_FOOTER_H
#define FOOTPAD_APP_EDITOR_EDITOR_FOOTER_H

#include "app/editor/editor_state.h"

void editor_draw_footer(struct editor *editor, struct canvas *canvas);

#endif
