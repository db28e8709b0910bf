/* Work that takes seconds. For a hosted player it waits for their ration (host/ration.h), and runs
 * in a child process at low priority, where Esc or a hang-up ends it. For anyone else it simply
 * runs. */
#ifndef FOOTPAD_APP_HOSTED_LABOUR_H
#define FOOTPAD_APP_HOSTED_LABOUR_H

#include "app/ui.h"
#include "bot/bot.h"
#include "forge/generate.h"

/* As generate_house, but NULL if the player has given up. */
char *labour_generate(struct ui *ui, const struct house_order *order);

/* As bot_play. A run that was given up is lost. */
struct bot_run labour_solve(struct ui *ui, const struct bot_task *task);

#endif
