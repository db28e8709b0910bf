/* The title screen, which leads to all the others. */
#ifndef FOOTPAD_APP_TITLE_H
#define FOOTPAD_APP_TITLE_H

#include "app/shell.h"

void title_run(struct shell *shell);

#endif
