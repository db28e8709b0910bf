/* What the loader and the lint say of a map, for tests. */
#ifndef FOOTPAD_SUPPORT_FAULTS_H
#define FOOTPAD_SUPPORT_FAULTS_H

#include <stddef.h>

#include "base/span.h"

/* The report on a file named "m", as `footpad check` prints it. The caller frees it. */
char *faults_of(struct span map);

struct fault_case {
    const char *map;
    const char *said; /* part of the report, or "" if the report must be empty */
};

void assert_faults(const struct fault_case *cases, size_t count);

void assert_contains(const char *whole, const char *part);

#endif
