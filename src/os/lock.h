/* Locks between running programs. A lock ends with its holder, however that ends. */
#ifndef FOOTPAD_OS_LOCK_H
#define FOOTPAD_OS_LOCK_H

#include <stdbool.h>

enum {
    LOCK_BUSY = -1,
    LOCK_UNAVAILABLE = -2, /* its file cannot be made, as in a read-only folder */
};

/* Makes the file and holds it. Returns what lock_release needs, or one of the two above. */
int lock_take(const char *path, bool wait);

/* Removes the file. Does nothing for a lock that was not got. */
void lock_release(const char *path, int lock);

bool lock_is_held(const char *path);

#endif
