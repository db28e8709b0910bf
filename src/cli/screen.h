/* What the commands that open the terminal share. */
#ifndef FOOTPAD_CLI_SCREEN_H
#define FOOTPAD_CLI_SCREEN_H

#include "app/app.h"
#include "cli/call.h"

extern const struct flag flag_speed, flag_clock, flag_colors;

/* Fills in the player's home and whatever the call's flags say, runs the app, and prints its
 * farewell. */
enum exit_status screen_run(const struct call *call, struct app_options options);

#endif
