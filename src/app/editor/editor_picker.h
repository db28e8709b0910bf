/* The way into the editor for a player who names no path. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_PICKER_H
#define FOOTPAD_APP_EDITOR_EDITOR_PICKER_H

#include "app/ui.h"

/* Lists the player's own maps, to edit one or begin another. */
void editor_pick(struct ui *ui);

#endif
