/* Sitting at a table, from round to round. */
#ifndef FOOTPAD_APP_TABLE_TABLE_SCREEN_H
#define FOOTPAD_APP_TABLE_TABLE_SCREEN_H

#include <stdbool.h>

#include "app/ui.h"

/* Takes over a connection to the table of that name. False if it was not the player who ended it,
 * and they have then been told why. */
bool table_screen_run(struct ui *ui, const char *table, int fd);

#endif
