/* Reading files; os/atomic_write.h writes them. On failure each function sets errno and returns
 * false. */
#ifndef FOOTPAD_OS_FILE_H
#define FOOTPAD_OS_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

/* Adds the file to `out`; "-" is standard input. Fails with EFBIG as soon as it has read more than
 * `most` bytes, so an endless pipe is refused. */
bool file_read(const char *path, size_t most, struct text *out);

/* Adds the first `most` bytes of a file, or all of a shorter one. It never waits on a pipe. */
bool file_read_start(const char *path, size_t most, struct text *out);

bool file_exists(const char *path);

/* Whether both paths lead to one plain file. */
bool file_is_same(const char *path, const char *other);

struct file_facts {
    bool is_plain, is_folder;
    int64_t bytes;
    int64_t changed; /* seconds since 1970 */
};

/* Follows links. All is 0 for what is not there. */
struct file_facts file_facts(const char *path);

/* A number that changes whenever the file is written or replaced; 0 if it is not there. */
uint64_t file_stamp(const char *path);

/* What follows the last slash. */
const char *path_name(const char *path);

/* What comes before it, or ".". The caller frees it. */
char *path_folder(const char *path);

#endif
