/* How often each map has been played and won, and the medals earned on it. A tally goes by a key of
 * one word, which store/standings.c chooses. */
#ifndef FOOTPAD_FORMAT_PROGRESS_H
#define FOOTPAD_FORMAT_PROGRESS_H

#include <stdint.h>

#include "format/stored.h"
#include "format/summary.h"

struct tally {
    char key[LABEL_SIZE];
    int32_t rounds, wins;
    int32_t medals; /* a bit for each */
};

/* Start from {0}. */
struct progress {
    struct tally *tallies;
    int32_t count;
};

/* The key's tally, which is added if it is new. Good until the next call. */
struct tally *progress_tally(struct progress *progress, const char *key);

/* Counts one round that has ended. Its medals join those already earned. */
void progress_count(struct progress *progress, const char *key, bool won, int32_t medals);

void progress_write(const struct progress *progress, struct text *out);

/* Unless the result is STORED_SOUND, the report says why and the progress is left as {0}. */
enum stored_state progress_parse(struct span bytes, struct progress *progress,
                                 struct report *report);

void progress_free(struct progress *progress);

#endif
