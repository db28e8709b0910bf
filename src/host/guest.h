/* Someone who has just logged in, as sshd's environment describes them. All of it but the key comes
 * from the client, and is trusted with nothing. */
#ifndef FOOTPAD_HOST_GUEST_H
#define FOOTPAD_HOST_GUEST_H

#include <stdbool.h>

#include "base/text.h"
#include "store/catalog.h"

/* "SHA256:" and 43 characters of base 64. */
enum { FINGERPRINT_LENGTH = 50 };

struct fingerprint {
    char text[FINGERPRINT_LENGTH + 1]; /* as ssh-keygen -l prints it */
    char id[FINGERPRINT_LENGTH + 1];   /* the same digest, fit to be a file's name */
};

/* Of the first key in a file, which may be a public key or the one named by $SSH_USER_AUTH. */
bool fingerprint_read(const char *path, struct fingerprint *fingerprint, struct text *problem);

enum request { REQUEST_REFUSED, REQUEST_TITLE, REQUEST_DAILY, REQUEST_SCORES, REQUEST_MAP };

/* What the words after `ssh HOST` ask for; `command` is NULL if there are none. They are only ever
 * compared with fixed words and with the names in the catalog. */
enum request guest_request(const char *command, const struct catalog *catalog,
                           const struct catalog_map **map);

/* Whether a variable's value is no more than a short name. $TERM and the locale name files that
 * will be read. */
bool guest_value_is_plain(const char *value);

/* Removes each variable that a client may set, unless its value is plain. */
void guest_clean_environment(void);

#endif
