/* The table that `footpad scores` prints, which a hosted player can ask for too. */
#ifndef FOOTPAD_CLI_SCORES_H
#define FOOTPAD_CLI_SCORES_H

#include <stdbool.h>

#include "store/home.h"

/* The player's bests, or for a hosted player the board. The home's messages go to standard error.
 * With `files`, each row ends with the path that `footpad replay` takes. */
void scores_print(struct home *home, bool files);

#endif
