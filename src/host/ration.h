/* A hosted player's share of the processor for heavy work: generating, solving and checking. Each
 * second of it is paid off over RATION_SHARE seconds, and a player may owe up to RATION_CREDIT. The
 * debt is kept in their folder, so connecting again does not clear it. */
#ifndef FOOTPAD_HOST_RATION_H
#define FOOTPAD_HOST_RATION_H

#include <stdint.h>

#include "store/home.h"

enum { RATION_SHARE = 5, RATION_CREDIT_SECONDS = 100 };

/* Takes a first second for a job and returns 0, or else returns how many seconds must pass first.
 */
int32_t ration_ask(const struct home *home);

/* Takes the rest of what the job has cost. */
void ration_charge(const struct home *home, int64_t spent_us);

/* For the process that does the work, and for the rest of its life: it gives way to those who are
 * playing, and is ended if it takes more than that many seconds of processor time. */
void ration_lower_priority(int32_t most_seconds);

/* The processor time that this process and its ended children have had. */
int64_t ration_spent_us(void);

#endif
