/* Levels and rounds for tests, from text. Each of these fails the test if its text has an error. */
#ifndef FOOTPAD_TESTS_SUPPORT_LEVELS_H
#define FOOTPAD_TESTS_SUPPORT_LEVELS_H

#include <stdint.h>

#include "game/round.h"

#define NORMAL_SETUP(seed_) ((struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = (seed_)})

struct level *level_from(const char *map);

/* A round under the standard rules. Release it, level and all, with round_end. */
struct round *round_on(const char *map, struct setup setup);
void round_end(struct round *round);

/* A mission as it was first released, under rules 1, on normal with seed 1. */
struct round *round_on_first_release(const char *mission);

/* Acts out a script, as `footpad sim` does. */
void round_act(struct round *round, const char *script);

#endif
