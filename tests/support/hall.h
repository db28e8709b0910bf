/* Rounds set up to the metre, for testing one rule at a time. */
#ifndef FOOTPAD_TESTS_SUPPORT_HALL_H
#define FOOTPAD_TESTS_SUPPORT_HALL_H

#include <stdbool.h>
#include <stdint.h>

#include "support/levels.h"

enum { HALL_WIDTH = 64, HALL_HEIGHT = 41, NEVER = -1 };

/* The hall is bare stone, and its goal is an escape that it does not offer. */
struct hall {
    const char *things;   /* glyphs at tiles or over boxes, drawn in order: "@3:4 #9:0-9:40 +9:4" */
    const char *orders;   /* the lines of [enemies], or NULL */
    const char *settings; /* or NULL */
};

/* Release it with round_end. */
struct round *hall_round(struct hall hall, struct setup setup);

#define HALL(...) hall_round((struct hall){.things = __VA_ARGS__}, NORMAL_SETUP(1))

void round_wait(struct round *round, int32_t ticks);

/* Runs until the enemy is in the state, and gives the ticks that it took, or NEVER after a minute.
 */
int32_t ticks_until_state(struct round *round, int32_t id, enum enemy_state state);

/* The same, until a frame has such an event. */
int32_t ticks_until_event(struct round *round, enum event_type type);

/* The same, until the enemy steps onto the tile. */
int32_t ticks_until_at(struct round *round, int32_t id, int32_t x, int32_t y);

/* The latest frame's first such event, or NULL. */
const struct event *round_event(const struct round *round, enum event_type type);

/* Has the player count as stepping from now on, yet stay on one tile, for this many ticks. */
void round_fidget(struct round *round, int32_t ticks);

/* Gives a command, which need not take effect. */
enum verdict round_try(struct round *round, enum verb verb, enum dir dir);

#define ASSERT_POINT(point, x_, y_)                                                         \
    ck_assert_msg((point).x == (x_) && (point).y == (y_), "%s is %d:%d, not %d:%d", #point, \
                  (point).x, (point).y, x_, y_)

#define ASSERT_STATE(enemy, state_) \
    ck_assert_str_eq(enemy_states[(enemy)->state].name, enemy_states[state_].name)

#define ASSERT_NEAR(value, wanted, margin)                                                      \
    do {                                                                                        \
        int32_t value_ = (value);                                                               \
        ck_assert_msg(int_abs(value_ - (wanted)) <= (margin), "%s is %d, not about %d", #value, \
                      value_, wanted);                                                          \
    } while (0)

#endif
