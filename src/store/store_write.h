/* How the rest of this folder writes a home's files, and what it says when it cannot. */
#ifndef FOOTPAD_STORE_STORE_WRITE_H
#define FOOTPAD_STORE_STORE_WRITE_H

#include <stdbool.h>
#include <stdint.h>

#include "os/atomic_write.h"
#include "store/home.h"

/* Writes the file within the home's caps. `what` ends the message "Could not keep ...". The path
 * may be NULL, as it is with no home folder. */
bool store_write(struct home *home, const char *what, const char *path, struct span bytes);

/* The same through atomic_write_in_background. The caps go by an estimate of the size. */
bool store_write_in_background(struct home *home, const char *what, const char *path,
                               struct byte_source source, size_t estimate, int64_t *writer);

/* A round's summary, with the date and the player's name. */
struct summary store_summary(const struct home *home, const struct attempt *attempt,
                             const struct round *round);

#endif
