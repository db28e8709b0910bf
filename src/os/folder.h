/* Folders and what is in them. */
#ifndef FOOTPAD_OS_FOLDER_H
#define FOOTPAD_OS_FOLDER_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* Makes it and any above it that are missing, for their owner alone. False, with errno set, if it
 * cannot. */
bool folder_make(const char *path);

struct paths {
    char **at;
    int32_t count;
};

/* The paths in a folder that end with `suffix`, in byte order. None if it cannot be read. */
struct paths folder_list(const char *path, const char *suffix);
void paths_free(struct paths *paths);

/* The sizes of all the files beneath it, added up. It enters no linked folder. */
int64_t folder_bytes(const char *path);

/* The path of something there or beneath it that another user owns, or NULL. It follows no link.
 * The caller frees it. */
char *folder_find_foreign(const char *path, uid_t owner);

#endif
