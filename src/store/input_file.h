/* Reading a file that a user has named, where "-" is standard input. */
#ifndef FOOTPAD_STORE_INPUT_FILE_H
#define FOOTPAD_STORE_INPUT_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/report.h"

/* The name that messages give to a path. */
const char *input_label(const char *path);

/* Reads a file of at most `most` bytes, or reports why not. */
bool input_read(const char *path, size_t most, struct text *out, struct report *report);

#endif
