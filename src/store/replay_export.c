#include "store/replay_export.h"

#include <errno.h>
#include <string.h>

#include "format/replay.h"
#include "os/atomic_write.h"

/* The round and its recording as they stood at the playhead. Both borrow from the originals. */
static void write_up_to(const struct playhead *playhead, const struct attempt *attempt,
                        struct round round, struct text *out)
{
    struct recording recording = *playhead->recording;

    recording.lines.length = playhead->next;
    round.frame = playhead->frame;
    command_log_rewind(&round.commands, round.frame->tick);

    struct summary summary = summary_of(&round, attempt);
    replay_write(&summary, &round, &recording, out);
}

/* Replaces a file that is too large with the round's first ticks, and returns how many. */
static int32_t cut_to_fit(const struct attempt *attempt, const struct round *round,
                          const struct recording *recording, struct text *file)
{
    struct playhead playhead;

    playhead_init(&playhead, recording);
    for (int32_t ticks = recording->last->tick; file->length > STORED_MOST_BYTES && ticks > 0;) {
        ticks = (int32_t)((uint64_t)ticks * (STORED_MOST_BYTES / 100 * 98) / file->length);
        playhead_seek(&playhead, ticks);
        text_truncate(file, 0);
        write_up_to(&playhead, attempt, *round, file);
    }

    int32_t kept = playhead.frame->tick;
    playhead_free(&playhead);
    return kept;
}

bool replay_export(const char *path, const struct attempt *attempt, const struct round *round,
                   const struct recording *recording, struct text *why)
{
    struct summary summary = summary_of(round, attempt);
    struct text file = {0};

    replay_write(&summary, round, recording, &file);

    bool fits = file.length <= STORED_MOST_BYTES;
    int32_t ticks = fits ? summary.ticks : cut_to_fit(attempt, round, recording, &file);
    bool written = atomic_write(path, text_span(&file));
    if (!written)
        text_add(why, strerror(errno));
    else if (!fits)
        text_printf(why, "a replay holds at most %d MiB, so only the first %d s are in it",
                    STORED_MOST_BYTES >> 20, ticks / TICKS_PER_SECOND);
    text_free(&file);
    return written && fits;
}
