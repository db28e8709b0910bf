/* The files that a host's players share besides their scores, in HOST/board/lobby. Several are
 * tables: lines of fields with a tab between, where no field has a control character. `host` is the
 * host's folder, here and in the modules that are built on this one. */
#ifndef FOOTPAD_STORE_LOBBY_H
#define FOOTPAD_STORE_LOBBY_H

#include <stdbool.h>

#include "base/text.h"

/* A player's id is the fingerprint of their first key, and the name of their folder. */
enum { PLAYER_ID_SIZE = 64 };

struct player_id {
    char text[PLAYER_ID_SIZE];
};

/* "" unless the text is fit to be a file's name, as every real id is. */
struct player_id player_id_of(struct span text);

/* Both are freed by the caller. */
char *lobby_path(const char *host, const char *format, ...) PRINTF_LIKE(2, 3);
char *player_path(const char *host, const char *id, const char *name);

/* A missing file is an empty one. Readers need no lock, as a file is replaced whole. */
struct text lobby_read(const char *host, const char *name);
bool lobby_write(const char *host, const char *name, struct span contents);

/* Hold it from reading a file until it has been written again. Each file has its own. */
struct lobby_lock {
    char *path;
    int fd;
};

struct lobby_lock lobby_lock(const char *host, const char *name);
void lobby_unlock(struct lobby_lock lock);

/* A small file in a player's folder, whose being there is a setting. NULL removes it. */
bool player_mark(const char *host, const char *id, const char *name, const char *contents);
bool player_is_marked(const char *host, const char *id, const char *name);

/* Its first line, made harmless; "" if there is none. The caller frees it. */
char *player_read_mark(const char *host, const char *id, const char *name);

#define MARK_BANNED "banned"   /* it holds the reason */
#define MARK_KICKED "kicked"   /* likewise, until the player's game has shown it */
#define MARK_PRIVATE "private" /* nobody may watch */
#define MARK_DAILY "daily"     /* the date of the latest daily house that they have played */
#define MARK_WORK "work"       /* see host/ration.h */

#endif
