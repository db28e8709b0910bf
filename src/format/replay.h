/* A round as a file that can be watched in every later release. docs/files.md gives the format. */
#ifndef FOOTPAD_FORMAT_REPLAY_H
#define FOOTPAD_FORMAT_REPLAY_H

#include <stdbool.h>

#include "base/report.h"
#include "format/recording.h"
#include "format/stored.h"
#include "format/summary.h"

/* It owns all that it points to. Watch it with a playhead on `recording`. */
struct replay {
    struct summary summary;
    struct level *level;
    struct sight_rules sight;
    struct command_log commands;
    struct recording recording;
};

/* Every writer uses the format of the recording. */
void replay_write(const struct summary *summary, const struct round *round,
                  const struct recording *recording, struct text *out);

/* A score is a summary with a checksum of its own, which is all that a list reads, and then the
 * replay. Being one file, neither can be stored without the other. */
void replay_write_score(const struct summary *summary, const struct round *round,
                        const struct recording *recording, struct text *out);

/* Reads a replay, or the one within a score or a save, and checks every frame of it against its
 * map. Unless the result is STORED_SOUND, the report says why and the replay is left as {0}. */
enum stored_state replay_parse(struct span bytes, struct replay *replay, struct report *report);

/* Safe on {0}. */
void replay_free(struct replay *replay);

/* Plays the commands again. False, with an error in the report, if they do not give every recorded
 * frame, the result and the score under the replay's own rules, or if this release lacks those. */
bool replay_verify(const struct replay *replay, struct report *report);

/* All between the first and last lines, which a save has too. Read into {0}, and free it whatever
 * the result. */
void replay_write_body(const struct summary *summary, const struct round *round,
                       const struct recording *recording, struct text *out);
bool replay_read_body(struct stored_body body, struct replay *replay, struct report *report);

#endif
