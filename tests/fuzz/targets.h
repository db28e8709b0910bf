/* One target for each parser. A target takes any bytes, puts what it can read of them to use as the
 * game would, and aborts if a promise is broken. libFuzzer runs them through fuzzer.c, and `make
 * check` on the cases in tests/data/fuzz/NAME. */
#ifndef FOOTPAD_FUZZ_TARGETS_H
#define FOOTPAD_FUZZ_TARGETS_H

#include <stdbool.h>

#include "base/span.h"

struct target {
    const char *name;
    bool (*run)(struct span bytes); /* true if the parser took them */
};

/* It ends with {0}. */
extern const struct target targets[];

/* In host_targets.c. */
bool try_lobby(struct span bytes);
bool try_request(struct span bytes);

#endif
