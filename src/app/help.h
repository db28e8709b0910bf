/* The pages of help: the keys, what the screen shows, and how the game works. */
#ifndef FOOTPAD_APP_HELP_H
#define FOOTPAD_APP_HELP_H

#include "app/ui.h"

void help_run(struct ui *ui, struct backdrop backdrop);

/* What an action does, in a few words. */
const char *help_describe(enum action action);

/* Adds the names of all its keys. */
void help_list_keys(const struct bindings *bindings, enum action action, struct text *out);

#endif
