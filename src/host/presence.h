/* Who is on a host just now, and what each is doing. A game holds a lock on a small file that says
 * so, and listens for watchers on a socket beside it. The lock ends with the game, however that
 * ends. */
#ifndef FOOTPAD_HOST_PRESENCE_H
#define FOOTPAD_HOST_PRESENCE_H

#include <stdbool.h>
#include <stdint.h>

#include "store/names.h"

enum activity {
    ACTIVITY_PLAYING,
    ACTIVITY_TABLE,
    ACTIVITY_EDITING,
    ACTIVITY_WATCHING,
    ACTIVITY_MENUS,
    ACTIVITY_COUNT
};

struct doing {
    enum activity activity;
    char subject[LABEL_SIZE]; /* the map's title, or the name of the one who is watched */
    int32_t watchers;
    bool is_private;
};

/* Adds words that follow a name, such as "robbing The Fort". */
void doing_describe(const struct doing *doing, struct text *out);

/* One's own. */
struct presence_post {
    char *path, *socket_path;
    int fd; /* negative if it could not be made; the rest then do nothing */
};

struct presence_post presence_enter(const char *host, const char *id);
void presence_tell(const struct presence_post *post, const struct doing *doing);
void presence_leave(struct presence_post *post);

/* The caller frees it. */
char *presence_socket_path(const char *host, const char *id);

struct attendee {
    struct named who;
    struct doing doing;
};

struct attendance {
    struct attendee *at; /* by activity, and then by name */
    int32_t count;
};

/* Those who have yet to give a name are left out. */
struct attendance presence_list(const char *host, const struct names *names);
void attendance_free(struct attendance *attendance);

/* A line for each, or one that says that there is nobody. */
void attendance_write(const struct attendance *attendance, struct text *out);

#endif
