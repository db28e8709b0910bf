/* Time, for all that is outside the simulation. */
#ifndef FOOTPAD_OS_CLOCK_H
#define FOOTPAD_OS_CLOCK_H

#include <stdint.h>

/* Microseconds from some fixed moment. It never goes back. */
int64_t clock_now_us(void);

/* Seconds since 1970, UTC. */
int64_t clock_calendar(void);

/* A seed that is different each time. */
uint32_t clock_fresh_seed(void);

#endif
