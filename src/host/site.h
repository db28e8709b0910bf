/* A place where the game is hosted: who serves it, to whom, and the folder that holds it all.
 *
 *     DIR/sshd_config, host_key, host_key.pub            written by the host, for sshd
 *     DIR/maps/                                          filled by the host's owner
 *     DIR/players/, board/, seats, log.pipe              all that players' games may write
 */
#ifndef FOOTPAD_HOST_SITE_H
#define FOOTPAD_HOST_SITE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

#include "base/text.h"

#define SITE_CONFIG "sshd_config"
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

void site_free(struct site *site);

/* The path of a file in the folder. The caller frees it. */
char *site_path(const char *folder, const char *name);

#endif
