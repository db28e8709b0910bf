/* What a host's players are called. No two names are alike, even with case, accents and spaces
 * ignored. All else goes by a player's id, so a new name reaches their old scores and maps. */
#ifndef FOOTPAD_STORE_NAMES_H
#define FOOTPAD_STORE_NAMES_H

#include <stdbool.h>
#include <stdint.h>

#include "format/summary.h"
#include "store/lobby.h"

struct named {
    struct player_id id;
    char name[LABEL_SIZE];
};

struct names {
    struct named *at;
    int32_t count;
};

/* A host from before names were unique has no list. One is then made from the players' settings,
 * and where two clash the later gains a number. The next claim stores it. */
struct names names_read(const char *host);
void names_free(struct names *names);

/* NULL if there is no such player. */
const char *names_of(const struct names *names, const char *id);

/* By name, or by the fingerprint of their first key. NULL if there is none. */
const struct named *names_find(const struct names *names, const char *name);

enum naming { NAMING_DONE, NAMING_TAKEN, NAMING_BLANK, NAMING_FAILED };

/* Gives the player that name, once it is made harmless and cut to length. `given` gets the result.
 */
enum naming names_claim(const char *host, const char *id, const char *name, char given[LABEL_SIZE]);

/* The same, but a name that is taken gains a number. */
enum naming names_claim_like(const char *host, const char *id, const char *name,
                             char given[LABEL_SIZE]);

bool names_release(const char *host, const char *id);

#endif
