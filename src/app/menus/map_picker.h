/* Choosing among the player's, the host's and the installed maps, or typing a path. */
#ifndef FOOTPAD_APP_MENUS_MAP_PICKER_H
#define FOOTPAD_APP_MENUS_MAP_PICKER_H

#include "app/ui.h"

void map_picker_run(struct ui *ui);

#endif
