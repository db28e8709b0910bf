/* Playing a house that is built on the spot. */
#ifndef FOOTPAD_APP_MENUS_HOUSE_PICKER_H
#define FOOTPAD_APP_MENUS_HOUSE_PICKER_H

#include "app/ui.h"
#include "forge/generate.h"

/* Shows its progress. An order with no rules takes the ui's. NULL if the player gives up. */
struct level *house_picker_build(struct ui *ui, struct house_order order);

/* Today's, by the UTC date. */
void house_picker_daily(struct ui *ui);

/* Asks for a tier, and builds a new house each time. */
void house_picker_random(struct ui *ui);

#endif
