/* What just happened. Events are for those who watch; the simulation never reads them. */
#ifndef FOOTPAD_GAME_EVENT_H
#define FOOTPAD_GAME_EVENT_H

#include <stdint.h>

#include "base/geometry.h"

/* Replays hold these numbers, so new types go at the end. */
enum event_type {
    EVENT_NOISE,  /* detail: enum noise_kind; amount: its reach */
    EVENT_HEARD,  /* a Guard or Ghost acts on a noise made at `at`; detail: enum noise_kind */
    EVENT_SPEECH, /* detail: enum cue */
    EVENT_BUMP,
    EVENT_HIT, /* amount: the health that is left */
    EVENT_CAUGHT,
    EVENT_TAKE, /* detail: enum fixture_kind */
    EVENT_DOOR, /* amount: 1 opened, 0 shut; detail: 1 if it was unlocked just now */
    EVENT_LAMP, /* amount: 1 lit, 0 put out */
    EVENT_PAINTED,
    EVENT_WASHED,
    EVENT_BATTERY_FLAT,
    EVENT_HEAD_START_OVER,
    EVENT_TYPE_COUNT
};

enum { BY_PLAYER = -1, MOST_EVENTS = 32 };

struct event {
    enum event_type type;
    int32_t who; /* an enemy's id, or BY_PLAYER */
    struct point at;
    int32_t detail;
    int32_t amount;
};

#endif
