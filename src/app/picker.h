/* The screens that pick a map to play. */
#ifndef FOOTPAD_APP_PICKER_H
#define FOOTPAD_APP_PICKER_H

#include "app/shell.h"

void picker_missions(struct shell *shell);
void picker_maps(struct shell *shell);

#endif
