/* Putting a thing that has loaded to use, so that its validation is tested too. It needs no Check,
 * for the fuzzers use it as well: a broken promise aborts. */
#ifndef FOOTPAD_TESTS_SUPPORT_EXERCISE_H
#define FOOTPAD_TESTS_SUPPORT_EXERCISE_H

#include <stdbool.h>
#include <stdint.h>

#include "format/save.h"

#define REQUIRE(promise) ((promise) ? (void)0 : trial_fail(#promise, __FILE__, __LINE__))

_Noreturn void trial_fail(const char *promise, const char *file, int line);

/* Requires UTF-8 with no control character but newlines. */
void trial_harmless(struct span text);

/* Requires an error if the input was refused, and harmless messages. Frees the report. */
void trial_report(struct report *report, bool taken);

/* Tells every frame, and draws some of them and the debrief. */
void trial_watch(const struct recording *recording, const struct sight_rules *sight);

/* Plays on a little, watches it all, and requires that a save of it opens as the same world. */
void trial_play(struct round *round, struct recording *recording);

/* The same from tick 0. */
void trial_level(const struct level *level);

#endif
