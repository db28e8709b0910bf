/* Writing a file so that, whenever the program or the machine stops, it holds either all that it
 * did or all that is new. The bytes go to a draft beside it, which is synced and renamed. A link is
 * followed, and a file keeps its permissions. On failure each function sets errno, returns false
 * and leaves no draft behind. */
#ifndef FOOTPAD_OS_ATOMIC_WRITE_H
#define FOOTPAD_OS_ATOMIC_WRITE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* How the name of a draft ends. Only a kill or a power cut leaves one. */
#define DRAFT_SUFFIX ".footpad-draft"

/* Returns once all is on the disk. What cannot be renamed over, such as a pipe or /dev/null, is
 * simply written to. */
bool atomic_write(const char *path, struct span bytes);

/* Bytes that are made only when they are wanted. `make` sets errno if it fails. */
struct byte_source {
    bool (*make)(const void *subject, struct text *out);
    const void *subject;
};

/* Opens the draft, and leaves making, writing and syncing the bytes to a child process, so that the
 * time taken does not depend on their number. `writer` is the child's id, or 0 if there was no room
 * for one and all is done. Start no other write to the path until it is done. */
bool atomic_write_in_background(const char *path, struct byte_source source, int64_t *writer);

/* Reaps the child and sets `writer` to 0, unless it is still at work and `wait` is false. False if
 * it has failed. */
bool atomic_write_collect(int64_t *writer, bool wait);

#endif
