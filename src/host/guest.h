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

/* From the line that ssh-keygen prints: "BITS FINGERPRINT COMMENT (TYPE)". */
bool fingerprint_parse(struct span line, struct fingerprint *fingerprint);

/* Of the first key in a file, which may be a public key or the one named by $SSH_USER_AUTH. */
bool fingerprint_read(const char *path, struct fingerprint *fingerprint, struct text *problem);

enum request {
    REQUEST_REFUSED,
    REQUEST_TITLE,
    REQUEST_MAP,
    REQUEST_DAILY,
    REQUEST_CAREER,
    REQUEST_TABLE,
    REQUEST_WATCH,
    REQUEST_WHO,
    REQUEST_SCORES,
    REQUEST_MAPS,
    REQUEST_GET,
    REQUEST_UPLOAD,
    REQUEST_REMOVE,
    REQUEST_LINK,
    REQUEST_HELP,
    REQUEST_COUNT
};

/* What the words after `ssh HOST` ask for; `command` is NULL if there are none. A host's map keeps
 * its name when a later release gives that name to a verb, and a slash before a verb always means
 * the verb. */
enum request guest_request(const char *command, const struct catalog *catalog,
                           const struct catalog_map **map);

/* All that follows the verb, or "". It may be any text. */
const char *guest_operand(const char *command);

/* Whether the word is a verb, or is kept for one. */
bool guest_is_verb(const char *word);

/* Adds a line for each. */
void guest_list_verbs(struct text *out);

/* Whether a variable's value is no more than a short name. $TERM and the locale name files that
 * will be read. */
bool guest_value_is_plain(const char *value);

/* Removes each variable that a client may set, unless its value is plain. */
void guest_clean_environment(void);

#endif
