/* The title screen, which leads to all the others. */
#ifndef FOOTPAD_APP_MENUS_TITLE_H
#define FOOTPAD_APP_MENUS_TITLE_H

#include "app/ui.h"

void title_run(struct ui *ui);

#endif
