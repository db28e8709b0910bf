#include "os/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "os/file.h"

bool folder_make(const char *path)
{
    size_t length = strlen(path);
    char *part = alloc_string(path);
    bool made = true;

    for (size_t end = 1; made && end <= length; end++) {
        if (end < length && path[end] != '/')
            continue;
        part[end] = '\0';
        made = file_facts(part).is_folder || mkdir(part, 0700) == 0 || errno == EEXIST;
        part[end] = path[end];
    }

    int cause = errno;
    free(part);
    errno = cause;
    return made;
}

static void add_path(struct paths *paths, char *path)
{
    paths->at = alloc_grow(paths->at, (size_t)paths->count, sizeof *paths->at);
    paths->at[paths->count++] = path;
}

static bool is_wanted(const char *name, const char *suffix)
{
    size_t length = strlen(name);

    return length > strlen(suffix) && strcmp(name + length - strlen(suffix), suffix) == 0 &&
           strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

struct paths folder_list(const char *path, const char *suffix)
{
    struct paths paths = {0};
    DIR *folder = opendir(path);

    if (!folder)
        return paths;
    for (const struct dirent *item = readdir(folder); item; item = readdir(folder))
        if (is_wanted(item->d_name, suffix))
            add_path(&paths, string_printf("%s/%s", path, item->d_name));
    closedir(folder);
    if (paths.count > 1)
        qsort(paths.at, (size_t)paths.count, sizeof *paths.at, compare_paths);
    return paths;
}

void paths_free(struct paths *paths)
{
    for (int32_t i = 0; i < paths->count; i++)
        free(paths->at[i]);
    free(paths->at);
    *paths = (struct paths){0};
}

/* Returns the sizes of the files in one folder, and adds its folders to `pending`. */
static int64_t measure(const char *path, struct paths *pending)
{
    struct paths inside = folder_list(path, "");
    int64_t bytes = 0;

    for (int32_t i = 0; i < inside.count; i++) {
        struct stat facts;
        if (lstat(inside.at[i], &facts) != 0)
            continue;
        if (S_ISDIR(facts.st_mode))
            add_path(pending, alloc_string(inside.at[i]));
        else
            bytes += facts.st_size;
    }
    paths_free(&inside);
    return bytes;
}

int64_t folder_bytes(const char *path)
{
    struct paths folders = {0};
    int64_t bytes = measure(path, &folders);

    for (int32_t i = 0; i < folders.count; i++)
        bytes += measure(folders.at[i], &folders);
    paths_free(&folders);
    return bytes;
}

char *folder_find_foreign(const char *path, uid_t owner)
{
    struct paths pending = {0};
    char *found = NULL;

    add_path(&pending, alloc_string(path));
    for (int32_t i = 0; i < pending.count && !found; i++) {
        struct stat facts;
        if (lstat(pending.at[i], &facts) != 0)
            continue;
        if (facts.st_uid != owner)
            found = alloc_string(pending.at[i]);

        struct paths inside =
            S_ISDIR(facts.st_mode) ? folder_list(pending.at[i], "") : (struct paths){0};
        for (int32_t j = 0; j < inside.count; j++)
            add_path(&pending, inside.at[j]);
        free(inside.at);
    }
    paths_free(&pending);
    return found;
}
