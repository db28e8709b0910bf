/* Choosing among the missions, or the maps of a campaign, with a picture of each house. */
#ifndef FOOTPAD_APP_MENUS_PLAYLIST_PICKER_H
#define FOOTPAD_APP_MENUS_PLAYLIST_PICKER_H

#include "app/playlist.h"
#include "app/ui.h"

void playlist_picker_missions(struct ui *ui);
void playlist_picker_campaign(struct ui *ui, const struct campaign *campaign, const char *folder);

#endif
