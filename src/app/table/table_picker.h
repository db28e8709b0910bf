/* Finding a table to sit at, or setting one up. */
#ifndef FOOTPAD_APP_TABLE_TABLE_PICKER_H
#define FOOTPAD_APP_TABLE_TABLE_PICKER_H

#include <stdbool.h>

#include "app/ui.h"
#include "table/directory.h"

/* Those of the host, or else of this account. */
struct table_cards table_picker_cards(const struct home *home);

void table_picker_run(struct ui *ui);

/* Sits at the table of that name. If there is none it is set up with the level, which is freed
 * either way. False if the player could not sit or did not choose to leave, and has been told why.
 */
bool table_picker_sit(struct ui *ui, const char *name, enum mode mode, struct level *level,
                      struct attempt attempt);

#endif
