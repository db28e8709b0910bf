/* The game as a player meets it: every screen, from opening the terminal to closing it. */
#ifndef FOOTPAD_APP_APP_H
#define FOOTPAD_APP_APP_H

#include <stdbool.h>

#include "app/options.h"
#include "base/text.h"

/* Returns false if there was no terminal, or if something could not be stored. `farewell` gets
 * harmless lines to print now that the terminal is the shell's again. */
bool app_run(const struct app_options *options, struct text *farewell);

#endif
