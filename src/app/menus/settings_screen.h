/* The settings screen. Each change goes to the config file at once. */
#ifndef FOOTPAD_APP_MENUS_SETTINGS_SCREEN_H
#define FOOTPAD_APP_MENUS_SETTINGS_SCREEN_H

#include "app/ui.h"

void settings_screen_run(struct ui *ui);

#endif
