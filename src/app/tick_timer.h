/* When the next tick is due. */
#ifndef FOOTPAD_APP_TICK_TIMER_H
#define FOOTPAD_APP_TICK_TIMER_H

#include <stdint.h>

struct tick_timer {
    int64_t next_us;
    int64_t period_us;
};

/* `speed` is in percent. The first tick is a whole period from now. */
struct tick_timer tick_timer_start(int32_t speed, int64_t now_us);

/* The ticks that have come due, but never more than two: after a hold-up, the world must not leap
 * ahead of a player who saw none of it. */
int32_t tick_timer_take(struct tick_timer *timer, int64_t now_us);

struct timekeeping {
    int64_t ticks;
    int64_t late; /* by more than half a period, or given up */
};

/* Counts the ticks that are due, just before they are taken. */
void tick_timer_audit(const struct tick_timer *timer, int64_t now_us, struct timekeeping *tally);

#endif
