/* When the next tick is due. */
#ifndef FOOTPAD_APP_METRONOME_H
#define FOOTPAD_APP_METRONOME_H

#include <stdint.h>

struct metronome {
    int64_t next_us;
    int64_t period_us;
};

/* `speed` is in percent. The first beat is a whole period from now. */
struct metronome metronome_start(int32_t speed, int64_t now_us);

/* The beats that have come due, but never more than two: after a hold-up, the world must not leap
 * ahead of a player who saw none of it. */
int32_t metronome_take(struct metronome *metronome, int64_t now_us);

struct timekeeping {
    int64_t ticks;
    int64_t late; /* by more than half a period, or given up */
};

/* Counts the beats that are due, just before they are taken. */
void metronome_audit(const struct metronome *metronome, int64_t now_us, struct timekeeping *tally);

#endif
