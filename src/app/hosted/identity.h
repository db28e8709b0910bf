/* The screens on which a hosted player says who they are. */
#ifndef FOOTPAD_APP_HOSTED_IDENTITY_H
#define FOOTPAD_APP_HOSTED_IDENTITY_H

#include "app/ui.h"

/* Takes up the name that the host has for the player, which its admin may have changed, and says so
 * if it is new to them. A player who has none is asked. */
void identity_settle(struct ui *ui);

/* Asks until it is given a name that is free. Backing out keeps the old one. */
void identity_ask_name(struct ui *ui);

/* Shows a code with which another key can become this player's. */
void identity_add_key(struct ui *ui);

#endif
