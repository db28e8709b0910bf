/* The way into the editor for a player who names no path. */
#ifndef FOOTPAD_APP_EDITOR_EDITOR_PICKER_H
#define FOOTPAD_APP_EDITOR_EDITOR_PICKER_H

#include "app/ui.h"

/* Offers the maps in a folder, and a new one there. Nothing that is typed can lead outside it. */
void editor_pick_in(struct ui *ui, const char *folder);

/* The same, among the player's own maps. */
void editor_pick(struct ui *ui);

#endif
