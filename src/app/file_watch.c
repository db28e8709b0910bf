#include "app/file_watch.h"

#include <sys/stat.h>

#include "base/hash.h"

enum { LOOK_US = 100000 };

static uint64_t stamp_of(const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return 0;

    uint64_t hash = hash_number(hash_number(HASH_START, (int64_t)status.st_ino), status.st_size);
    return hash_number(hash_number(hash, status.st_ctim.tv_sec), status.st_ctim.tv_nsec);
}

void file_watch_init(struct file_watch *watch, const char *path)
{
    uint64_t stamp = path ? stamp_of(path) : 0;

    *watch = (struct file_watch){path, stamp, stamp, path ? 0 : INT64_MAX};
}

bool file_watch_poll(struct file_watch *watch, int64_t now_us)
{
    if (now_us < watch->next_look_us)
        return false;

    uint64_t stamp = stamp_of(watch->path);
    bool saved = stamp != watch->stamp && stamp == watch->last_seen;
    watch->next_look_us = now_us + LOOK_US;
    watch->last_seen = stamp;
    if (saved)
        watch->stamp = stamp;
    return saved;
}
