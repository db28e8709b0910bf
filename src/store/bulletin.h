/* What a host's title screen tells: the admin's message, and the latest results and maps. */
#ifndef FOOTPAD_STORE_BULLETIN_H
#define FOOTPAD_STORE_BULLETIN_H

#include <stdbool.h>
#include <stdint.h>

#include "format/summary.h"
#include "store/lobby.h"

enum { LONGEST_MESSAGE = 200, BULLETIN_LENGTH = 40 };

/* One harmless line, or "". The caller frees it. */
char *bulletin_message(const char *host);
bool bulletin_set_message(const char *host, const char *message);

/* A number that changes whenever the message is set. */
uint64_t bulletin_message_stamp(const char *host);

enum deed { DEED_CAUGHT, DEED_WON, DEED_RECORD, DEED_MAP, DEED_COUNT };

struct notice {
    int64_t when;
    struct player_id who;
    enum deed deed;
    int32_t amount;                          /* a score, or a map's version */
    char map[LABEL_SIZE], label[LABEL_SIZE]; /* as in an attempt */
};

struct bulletin {
    struct notice notices[BULLETIN_LENGTH]; /* the newest first */
    int32_t count;
};

void bulletin_read(const char *host, struct bulletin *bulletin);

/* It takes the place of a player's earlier notice of that kind about that map, so that one who
 * tries again and again does not fill the list. */
void bulletin_post(const char *host, const char *id, enum deed deed, int32_t amount,
                   const struct attempt *attempt);

/* Drops the notices by this player about this map. NULL stands for any. */
void bulletin_retract(const char *host, const char *id, const char *map);

#endif
