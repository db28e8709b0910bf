/* Logs the faults in what a host's owner edits while it runs: the maps and the list of keys. sshd
 * skips a bad key in silence, and players are not shown a map's faults. Start from {0}. */
#ifndef FOOTPAD_HOST_AUDIT_H
#define FOOTPAD_HOST_AUDIT_H

#include <stddef.h>
#include <stdint.h>

#include "host/site.h"

struct audit {
    uint64_t keys; /* each is a file_stamp from the last run */
    uint64_t *maps;
    size_t map_count;
};

/* Checks the files that are new or have changed since the last run. */
void audit_run(struct audit *audit, const struct site *site);
void audit_free(struct audit *audit);

#endif
