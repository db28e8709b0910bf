/* Notices when a file is saved. It goes by the name, so an editor may rename a new file over it. */
#ifndef FOOTPAD_APP_FILE_WATCH_H
#define FOOTPAD_APP_FILE_WATCH_H

#include <stdbool.h>
#include <stdint.h>

struct file_watch {
    const char *path;   /* NULL if nothing is watched */
    uint64_t stamp;     /* of the file as it was last taken */
    uint64_t last_seen; /* and as it was at the last look */
    int64_t next_look_us;
};

void file_watch_init(struct file_watch *watch, const char *path);

/* Looks if it is time to. True once for each save, when the file has stopped changing. */
bool file_watch_poll(struct file_watch *watch, int64_t now_us);

#endif
