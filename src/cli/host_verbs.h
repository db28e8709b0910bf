/* What a hosted player can ask for that needs no terminal and takes no seat. */
#ifndef FOOTPAD_CLI_HOST_VERBS_H
#define FOOTPAD_CLI_HOST_VERBS_H

#include "cli/output.h"
#include "host/guest.h"

struct verb_call {
    struct home *home;
    const struct catalog *catalog;
    const char *key;     /* the id of the key that has logged in */
    const char *operand; /* "" if there is none */
};

typedef enum exit_status host_verb(const struct verb_call *call);

/* NULL for a request that is played on a terminal. */
host_verb *host_verb_for(enum request request);

#endif
