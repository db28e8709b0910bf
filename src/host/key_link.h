/* A second key for one player. The first is shown a code, and the second gives it to the host. */
#ifndef FOOTPAD_HOST_KEY_LINK_H
#define FOOTPAD_HOST_KEY_LINK_H

#include <stdbool.h>

#include "store/lobby.h"

enum { KEY_CODE_MINUTES = 10 };

struct key_code {
    char text[sizeof "ABCDE-FGHJK"];
};

/* The player whom a key belongs to, who unless it was linked has the key's own id. */
struct player_id key_link_owner(const char *host, const char *key);

/* A code that works once, and ends the player's last. It is "" if it could not be stored. */
struct key_code key_link_offer(const char *host, const char *id);

/* Makes the key that player's whose code this is. If not, `why` gains a clause. A key that has
 * played here is refused, as its own rounds would be out of reach. */
bool key_link_redeem(const char *host, const char *key, const char *code, struct text *why);

#endif
