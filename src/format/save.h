/* A round in progress: its replay so far and a snapshot of its world. docs/files.md gives the
 * format. */
#ifndef FOOTPAD_FORMAT_SAVE_H
#define FOOTPAD_FORMAT_SAVE_H

#include "format/replay.h"

/* It owns all that it points to. To keep a part, take it and leave NULL or {0}. */
struct save {
    struct summary summary;
    struct level *level;
    struct round *round;
    struct recording recording;
};

/* The recording must have the round's latest tick. */
void save_write(const struct summary *summary, const struct round *round,
                const struct recording *recording, struct text *out);

/* About how many bytes that would be, found without reading the recording. */
size_t save_estimate_size(const struct round *round, const struct recording *recording);

/* Gives a round under the save's own rules; one of rules that this release lacks is STORED_NEWER.
 * Unless the result is STORED_SOUND, the report says why and the save is left as {0}. */
enum stored_state save_parse(struct span bytes, struct save *save, struct report *report);

/* Safe on {0}. */
void save_free(struct save *save);

#endif
