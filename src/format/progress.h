/* How often each mission has been played and won. It goes by name alone, so it outlasts any change
 * to a mission or to the rules. */
#ifndef FOOTPAD_FORMAT_PROGRESS_H
#define FOOTPAD_FORMAT_PROGRESS_H

#include <stdint.h>

#include "format/stored.h"
#include "format/summary.h"

struct tally {
    char mission[LABEL_SIZE];
    int32_t rounds, wins;
};

/* Start from {0}. */
struct progress {
    struct tally *tallies;
    int32_t count;
};

/* The mission's tally, which is added if it is new. Good until the next call. */
struct tally *progress_tally(struct progress *progress, const char *mission);

/* Counts one round that has ended. */
void progress_count(struct progress *progress, const char *mission, bool won);

void progress_write(const struct progress *progress, struct text *out);

/* Unless the result is STORED_SOUND, the report says why and the progress is left as {0}. */
enum stored_state progress_parse(struct span bytes, struct progress *progress,
                                 struct report *report);

void progress_free(struct progress *progress);

#endif
