/* Choosing among the player's, the host's and the installed maps, or typing a path. */
#ifndef FOOTPAD_APP_MENUS_MAP_PICKER_H
#define FOOTPAD_APP_MENUS_MAP_PICKER_H

#include "app/ui.h"
#include "store/catalog.h"

void map_picker_run(struct ui *ui);

/* Plays one map from the catalog that is not a mission, or shows its faults. */
void map_picker_play(struct ui *ui, const struct catalog_map *map);

#endif
