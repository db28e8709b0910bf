/* What sshd is told, so that players get the game and nothing else. */
#ifndef FOOTPAD_HOST_CONFIG_H
#define FOOTPAD_HOST_CONFIG_H

#include <stdbool.h>

#include "base/text.h"
#include "host/site.h"

/* A whole configuration, for an sshd that serves only the game. */
void config_write_server(const struct site *site, struct text *out);

/* A Match block for an sshd that serves other things too. It touches no other account. */
void config_write_match(const struct site *site, struct text *out);

/* Whether the path can be written into a configuration, and into a command within it. */
bool config_can_quote(const char *path);

/* Whether this has the form of a host's name or of an address, with no port. */
bool config_is_address(const char *address);

#endif
