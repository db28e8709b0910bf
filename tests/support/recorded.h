/* Recorded rounds for tests, and edits of the files that they make. */
#ifndef FOOTPAD_TESTS_SUPPORT_RECORDED_H
#define FOOTPAD_TESTS_SUPPORT_RECORDED_H

#include <stdint.h>

#include "format/save.h"
#include "support/random_play.h"

/* Won in under two seconds by "move e 4", and sooner by "run e 4". */
#define CORRIDOR_MAP "name: Corridor\npar: 1\n#######\n#@...>#\n#######\n"

struct take {
    struct attempt attempt;
    struct round *round;
    struct recording recording;
};

/* Takes over a round at tick 0 from round_on or random_round. It is an attempt at a file. */
struct take take_begin(struct round *round);
void take_end(struct take *take);

void take_act(struct take *take, const char *script);

/* Plays for that many ticks, or until the round is over. */
void take_monkey(struct take *take, struct monkey *monkey, int32_t ticks);

/* A script acted out on a map, on normal with seed 1. */
struct take take_of(const char *map, const char *script);

/* As a replay, a score or a save. The caller frees it. */
char *take_file(const struct take *take, enum stored_kind kind);

/* Both fail the test unless the file is sound. */
struct replay replay_from(const char *file);
struct take take_resumed(const char *file);

/* Fails the test unless the file verifies. Frees it. */
void expect_verified(char *file);

/* The text with the first `old` changed, which must be there. The second also makes the checksums
 * right. The caller frees the result. */
char *edited(const char *text, const char *old, const char *new);
char *forged(const char *text, const char *old, const char *new);

/* A file under tests/data. The caller frees it. */
char *test_data(const char *name);

/* Asserts that the report has an error whose message holds these words, and frees the report. */
void expect_fault(struct report *report, const char *words);

#endif
