#include "app/file_watch.h"

#include "os/file.h"

enum { LOOK_US = 100000 };

void file_watch_init(struct file_watch *watch, const char *path)
{
    uint64_t stamp = path ? file_stamp(path) : 0;

    *watch = (struct file_watch){path, stamp, stamp, path ? 0 : INT64_MAX};
}

bool file_watch_poll(struct file_watch *watch, int64_t now_us)
{
    if (now_us < watch->next_look_us)
        return false;

    uint64_t stamp = file_stamp(watch->path);
    bool saved = stamp != watch->stamp && stamp == watch->last_seen;
    watch->next_look_us = now_us + LOOK_US;
    watch->last_seen = stamp;
    if (saved)
        watch->stamp = stamp;
    return saved;
}
