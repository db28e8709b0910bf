/* Where one player's things are kept. Folders are made when they are first written to.
 *
 * Nothing in store/ prints. Whatever fails, or sets a damaged file aside on its way, leaves a
 * short message in the home for the caller to show. */
#ifndef FOOTPAD_STORE_HOME_H
#define FOOTPAD_STORE_HOME_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "format/settings.h"

/* In bytes; 0 for no limit. */
struct caps {
    int64_t each, all;
};

struct home {
    char *config;            /* a file; NULL, like the next two, if there is no home folder */
    char *state;             /* the folder of progress, saves, scores and replays */
    char *maps;              /* the player's own, or the host's */
    char *installed_maps;    /* the examples */
    char player[LABEL_SIZE]; /* the name in the settings last loaded or written */

    /* These are NULL or 0 unless the player is hosted. */
    char *host, *board, *id;
    struct caps caps;
    int64_t others_bytes, others_measured; /* what the rest of the host held, and when */

    struct text messages;
};

/* By XDG_CONFIG_HOME, XDG_STATE_HOME, XDG_DATA_HOME and HOME. It touches no file. */
void home_init(struct home *home);

/* In HOST/players/ID, with HOST/maps and HOST/board. `id` must be fit to be a file's name. */
void home_init_hosted(struct home *home, const char *host, const char *id, struct caps caps);

void home_free(struct home *home);

/* The oldest message not yet taken, or NULL. It is one harmless line. The caller frees it. */
char *home_take_message(struct home *home);

/* For the rest of this folder. A message that is waiting already is not added again. */
void home_say(struct home *home, const char *format, ...) PRINTF_LIKE(2, 3);

/* A save, a replay or a score, as a list shows it. */
struct entry {
    char *path;
    struct summary summary;
};

struct listing {
    struct entry *entries;
    int32_t count;
};

void listing_free(struct listing *listing);

#endif
