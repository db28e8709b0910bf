/* Watching another hosted player, from round to round. */
#ifndef FOOTPAD_APP_HOSTED_WATCH_SCREEN_H
#define FOOTPAD_APP_HOSTED_WATCH_SCREEN_H

#include "app/ui.h"
#include "store/names.h"

/* Lists who is here, and watches the one who is chosen. */
void watch_screen_pick(struct ui *ui);

void watch_screen_run(struct ui *ui, const struct named *player);

#endif
