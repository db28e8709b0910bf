/* The file that a map is edited in, and the copy of any unsaved work that the home keeps for it.
 * What fails leaves a message in the home. */
#ifndef FOOTPAD_APP_EDITOR_MAP_FILE_H
#define FOOTPAD_APP_EDITOR_MAP_FILE_H

#include <stdbool.h>

#include "store/home.h"

struct map_file {
    struct home *home;
    char *path, *label;
    char *unsaved_path; /* NULL if there is no home folder */
    bool exists;
    struct text bytes; /* as it was last read or written */
    bool is_disputed;  /* the work in hand began from other bytes than these */
};

/* It touches no file. */
void map_file_init(struct map_file *file, struct home *home, const char *path, const char *label);
void map_file_free(struct map_file *file);

/* A file that is not there reads as empty. */
bool map_file_read(struct map_file *file);
bool map_file_write(struct map_file *file, struct span bytes);

bool map_file_holds(const struct map_file *file, struct span bytes);

/* Whether writing it would lose something that the editor has not seen. */
bool map_file_has_changed(const struct map_file *file);

bool map_file_keep_unsaved(const struct map_file *file, struct span bytes);
void map_file_drop_unsaved(const struct map_file *file);

/* False if no work is kept that differs from the file. `is_stale` says that the file has changed
 * since. */
bool map_file_find_unsaved(const struct map_file *file, struct text *bytes, bool *is_stale);

#endif
