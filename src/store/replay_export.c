#include "store/replay_export.h"

#include <errno.h>
#include <string.h>

#include "format/replay.h"
#include "os/atomic_write.h"

bool replay_export(const char *path, const struct attempt *attempt, const struct round *round,
                   const struct recording *recording, struct text *why)
{
    struct summary summary = summary_of(round, attempt);
    struct text file = {0};
    bool written = false;

    replay_write(&summary, round, recording, &file);
    if (file.length > STORED_MOST_BYTES)
        text_printf(why, "a replay holds at most %d MiB", STORED_MOST_BYTES >> 20);
    else if (atomic_write(path, text_span(&file)))
        written = true;
    else
        text_add(why, strerror(errno));
    text_free(&file);
    return written;
}
