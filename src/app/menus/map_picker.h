/* The screens that pick a map to play. */
#ifndef FOOTPAD_APP_MENUS_MAP_PICKER_H
#define FOOTPAD_APP_MENUS_MAP_PICKER_H

#include "app/ui.h"

void map_picker_missions(struct ui *ui);
void map_picker_maps(struct ui *ui);

#endif
