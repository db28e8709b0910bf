/* What the hunters say. */
#ifndef FOOTPAD_VIEW_SPEECH_H
#define FOOTPAD_VIEW_SPEECH_H

#include <stdint.h>

#include "ai/enemy.h"

/* Short enough to share a row of 80 columns with the reason that tension is rising. */
enum { SPEECH_MOST_COLUMNS = 36 };

/* One of the lines for this cue, chosen by `pick`; NULL if the kind has nothing to say to it. */
const char *speech_line(enum enemy_kind kind, enum cue cue, uint32_t pick);

/* A line interrupts those of a lower priority. A loud one is heard from out of sight, and also
 * interrupts whatever its own speaker was saying. */
enum { SPEECH_LOUD = 2 };
int32_t speech_priority(enum cue cue);

#endif
