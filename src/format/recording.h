/* Every frame of a round, kept as the lines of changes that a replay stores: about 20 KB a minute.
 * Meters are rounded down to hundredths, and all else in a frame is kept exactly. */
#ifndef FOOTPAD_FORMAT_RECORDING_H
#define FOOTPAD_FORMAT_RECORDING_H

#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"
#include "format/frame_delta.h"
#include "game/round.h"

struct recording {
    const struct level *level;
    struct frame_layout layout; /* a round keeps the format that it was begun in */
    struct text lines;          /* one for each tick, from 0 */
    struct frame *last;         /* what they add up to; last->tick is the recording's length */
};

/* Both start with the frame of a round at tick 0, the first in the newest format. The level must
 * outlive the recording. */
void recording_start(struct recording *recording, const struct round *round);
void recording_start_as(struct recording *recording, const struct round *round,
                        struct frame_layout layout);

/* Call it after each tick. It does nothing if it has that tick already. */
void recording_add(struct recording *recording, const struct frame *frame);

/* Forgets the frames after this one, which must be among them. */
void recording_rewind(struct recording *recording, const struct frame *frame);

/* Takes lines of the report's source, and checks every frame. False if the report has gained an
 * error. Free the recording either way. */
bool recording_read(struct recording *recording, struct field_reader reader, struct span lines);

/* Safe on {0}. */
void recording_free(struct recording *recording);

/* A place in a recording. It reads the changes, and never runs a tick. The recording may grow
 * beneath it, but must not be moved, nor rewound to before it. */
struct playhead {
    const struct recording *recording;
    struct frame *frame;
    size_t next; /* where the next tick's line begins */
};

/* At tick 0. */
void playhead_init(struct playhead *playhead, const struct recording *recording);
void playhead_free(struct playhead *playhead);

/* Goes on one tick. False, with the frame unchanged, at the end. */
bool playhead_step(struct playhead *playhead);

/* Goes to the nearest tick that there is. Going back reads again from the start, which takes about
 * a millisecond for each minute of play. */
void playhead_seek(struct playhead *playhead, int32_t tick);

#endif
