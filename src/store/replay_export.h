/* Writing a replay to a file that the user has named, as --record does. */
#ifndef FOOTPAD_STORE_REPLAY_EXPORT_H
#define FOOTPAD_STORE_REPLAY_EXPORT_H

#include <stdbool.h>

#include "format/recording.h"
#include "format/summary.h"

/* The replay carries no date, so the same round always gives the same file. On failure, returns
 * false and adds the cause to `why`. A round too long for a file that the game can read counts as a
 * failure, but as much of its start as fits is written, as an unfinished round. */
bool replay_export(const char *path, const struct attempt *attempt, const struct round *round,
                   const struct recording *recording, struct text *why);

#endif
