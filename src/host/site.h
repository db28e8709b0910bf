/* A place where the game is hosted: who serves it, to whom, and the folder that holds it all.
 *
 *     DIR/sshd_config, banner, host_key, host_key.pub    written by the host, for sshd
 *     DIR/maps/                                          filled by the host's owner
 *     DIR/players/, board/, seats, log.pipe              all that players' games may write
 *
 * Each function that can fail says why in `problem`, as one line that names the mend. */
#ifndef FOOTPAD_HOST_SITE_H
#define FOOTPAD_HOST_SITE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/text.h"

#define SITE_CONFIG "sshd_config"
#define SITE_BANNER "banner"
#define SITE_HOST_KEY "host_key"
#define SITE_PID "sshd.pid"
#define SITE_SEATS "seats"
#define SITE_LOG "log.pipe"

struct limits {
    int32_t players;
    int32_t idle_seconds;
    int32_t each_kib, all_kib;
};

/* The account that every player's game runs as. */
struct account {
    char *name, *shell;
    uid_t uid;
    gid_t gid;
};

struct site {
    char *folder, *program; /* absolute, as is the next */
    char *keys;             /* NULL if any key will do */
    const char *address;
    int32_t port;
    struct account account;
    struct limits limits;
};

/* Finds the program, the list of keys if there is one, and the folder, and makes whatever the
 * folder lacks for players. The site must have its account. */
bool site_prepare(struct site *site, const char *folder, const char *keys, struct text *problem);

/* False if the list of keys would admit nobody. It may be filled later, so this is for a warning.
 */
bool site_has_friends(const struct site *site, struct text *problem);

/* Writes the configuration, and a host key if there is none. */
bool site_prepare_sshd(const struct site *site, struct text *problem);

void site_free(struct site *site);

/* The path of a file in the folder. The caller frees it. */
char *site_path(const char *folder, const char *name);

#endif
