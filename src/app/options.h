/* The settings screen. Each change goes to the config file at once. */
#ifndef FOOTPAD_APP_OPTIONS_H
#define FOOTPAD_APP_OPTIONS_H

#include "app/shell.h"

void options_run(struct shell *shell);

/* Asks a guest what the scoreboard should call them. */
void options_ask_name(struct shell *shell);

#endif
