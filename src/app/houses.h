/* Playing a house that is built on the spot. */
#ifndef FOOTPAD_APP_HOUSES_H
#define FOOTPAD_APP_HOUSES_H

#include "app/shell.h"

/* Today's, by the UTC date. */
void houses_daily(struct shell *shell);

/* Asks for a tier, and builds a new house each time. */
void houses_random(struct shell *shell);

#endif
