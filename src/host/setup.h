/* Makes a site's folder ready to be served. Each function that can fail says why in `problem`, as
 * one line that names the mend. */
#ifndef FOOTPAD_HOST_SETUP_H
#define FOOTPAD_HOST_SETUP_H

#include <stdbool.h>

#include "base/text.h"
#include "host/site.h"

/* Finds the program, the list of keys if there is one, and the folder, and makes whatever the
 * folder lacks for players. The site must have its account. */
bool setup_folder(struct site *site, const char *folder, const char *keys, struct text *problem);

/* False if the list of keys admits nobody. It may be filled later, so this is for a warning. */
bool setup_has_keys(const struct site *site, struct text *problem);

/* False if the players' account does not own all of their files, as after a restore by cp -r. */
bool setup_has_right_owner(const struct site *site, struct text *problem);

/* Writes sshd's configuration, and a host key if there is none. */
bool setup_sshd(const struct site *site, struct text *problem);

#endif
