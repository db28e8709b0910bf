/* The maps that a host's players have made. Each has a draft in its author's folder, which only
 * they can play. Once they have won it, a copy is listed for everyone, and stays until they win a
 * newer draft. A map's `name` is that of its file, without ".map". */
#ifndef FOOTPAD_STORE_GALLERY_H
#define FOOTPAD_STORE_GALLERY_H

#include <stdbool.h>
#include <stdint.h>

#include "game/level.h"
#include "store/home.h"
#include "store/lobby.h"

/* These bound the work of checking a map, and of playing it. */
enum {
    GALLERY_MOST_BYTES = 64 * 1024,
    GALLERY_MOST_SIDE = 128,
    GALLERY_MOST_ENEMIES = 32,
    GALLERY_MOST_DRAFTS = 20,
    GALLERY_LONGEST_NAME = 32,
};

struct exhibit {
    char name[GALLERY_LONGEST_NAME + 1];
    struct player_id author;
    int32_t version; /* from 1; it rises with each change that affects play */
    uint64_t hash;
};

struct gallery {
    struct exhibit *at; /* the newest first */
    int32_t count;
};

struct gallery gallery_read(const char *host);
void gallery_free(struct gallery *gallery);

/* By name, with or without ".map"; or NULL. */
const struct exhibit *gallery_find(const struct gallery *gallery, const char *name);

/* The caller frees each of these. */
char *gallery_listed_path(const char *host, const char *name);
char *gallery_drafts_folder(const char *host, const char *id);
char *gallery_draft_path(const char *host, const char *id, const char *name);

/* Whether the name has the right form: a to z, digits and hyphens. */
bool gallery_name_is_plain(const char *name);

/* Who has a map of that name, listed or not; "" if nobody has. */
struct player_id gallery_author_of(const char *host, const char *name);

/* Whether the level is within the limits. If not, `why` gains a clause. */
bool gallery_admits(const struct level *level, struct text *why);

/* Lists the player's draft of that name, if it plays as the level does that they have won. It tells
 * them through the home's messages. */
void gallery_note_win(struct home *home, const char *name, uint64_t hash);

/* Takes away the map, its draft and its scores, into HOST/board/lobby/removed if a copy is wanted.
 * False if there is no such map. */
bool gallery_remove(const char *host, const char *name, bool keeps_copy);

#endif
