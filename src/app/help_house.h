/* The page of help on the alarm, and on the moves that answer it. It has the form of a panel's
 * `write`, and its subject is the player's struct bindings. */
#ifndef FOOTPAD_APP_HELP_HOUSE_H
#define FOOTPAD_APP_HELP_HOUSE_H

#include "view/pen.h"

void help_house_write(struct pen *pen, const void *bindings);

#endif
