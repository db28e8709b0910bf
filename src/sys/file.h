/* Whole files, in and out. On failure each function sets errno and returns false. */
#ifndef FOOTPAD_SYS_FILE_H
#define FOOTPAD_SYS_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

/* Adds the file to `out`; "-" is standard input. Fails with EFBIG as soon as it has read more than
 * `most` bytes, so an endless pipe is refused. */
bool file_read(const char *path, size_t most, struct text *out);

bool file_exists(const char *path);

#endif
