/* Writes that never block, to a terminal that may have stopped reading. */
#ifndef FOOTPAD_OS_OUTPUT_H
#define FOOTPAD_OS_OUTPUT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/span.h"

/* Writes what there is room for, and returns the rest. If the file is gone, nothing is left. It is
 * safe in a signal handler. */
struct span output_offer(int fd, struct span bytes);

/* Waits for room for up to this long in all. False if some bytes were left unwritten. */
bool output_within(int fd, struct span bytes, int32_t milliseconds);

#endif
