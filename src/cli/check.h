/* What `footpad check` does, for a map that has no file. */
#ifndef FOOTPAD_CLI_CHECK_H
#define FOOTPAD_CLI_CHECK_H

#include <stdbool.h>

#include "base/span.h"

/* Prints the faults and the verdict. True if there is no error. */
bool check_print(const char *name, struct span bytes);

#endif
