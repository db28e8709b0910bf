/* A temporary folder, for the targets whose parsers open their own files. */
#ifndef FOOTPAD_TESTS_FUZZ_SCRATCH_H
#define FOOTPAD_TESTS_FUZZ_SCRATCH_H

#include "base/span.h"

struct scratch {
    char path[512];
};

/* Under $TMPDIR. */
struct scratch scratch_open(void);

/* Removes it with all that it holds. */
void scratch_close(const struct scratch *scratch);

/* Writes the file in place, after making its folder. It frees `path`. */
void scratch_put(char *path, struct span bytes);

#endif
