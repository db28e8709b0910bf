/* How the rest of this folder writes a home's files, and what it says when it cannot. */
#ifndef FOOTPAD_STORE_STORE_WRITE_H
#define FOOTPAD_STORE_STORE_WRITE_H

#include <stdbool.h>
#include <stdint.h>

#include "store/home.h"

/* Writes the file within the home's caps. `what` ends the message "Could not keep ...". With a
 * `writer`, as atomic_write_in_background. The path may be NULL, as it is with no home folder. */
bool store_write(struct home *home, const char *what, const char *path, struct span bytes,
                 int64_t *writer);

/* A round's summary, with the date and the player's name. */
struct summary store_summary(const struct home *home, const struct attempt *attempt,
                             const struct round *round);

#endif
