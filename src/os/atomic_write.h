/* Writing a file so that, whenever the program or the machine stops, it holds either all that it
 * did or all that is new. The bytes go to a draft beside it, which is synced and renamed. A link is
 * followed, and a file keeps its permissions. On failure each function sets errno, returns false
 * and leaves no draft behind. */
#ifndef FOOTPAD_OS_ATOMIC_WRITE_H
#define FOOTPAD_OS_ATOMIC_WRITE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/span.h"

/* How the name of a draft ends. Only a kill or a power cut leaves one. */
#define DRAFT_SUFFIX ".footpad-draft"

/* Returns once all is on the disk. What cannot be renamed over, such as a pipe or /dev/null, is
 * simply written to. */
bool atomic_write(const char *path, struct span bytes);

/* Writes the draft, and leaves the slow part to a child process. `writer` is its id, or 0 if
 * there was no need or no room for one. Start no other write to the path until it is done. */
bool atomic_write_in_background(const char *path, struct span bytes, int64_t *writer);

/* Reaps the child and sets `writer` to 0, unless it is still at work and `wait` is false. False if
 * it has failed. */
bool atomic_write_collect(int64_t *writer, bool wait);

#endif
