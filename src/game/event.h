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
    EVENT_TAKE, /* detail: enum fixture_kind; a note is taken each time that it is stepped on */
    EVENT_DOOR, /* amount: 1 opened, 0 shut; detail: 1 if it was unlocked just now */
    EVENT_LAMP, /* amount: 1 lit, 0 put out */
    EVENT_PAINTED,
    EVENT_WASHED,
    EVENT_BATTERY_FLAT,
    EVENT_HEAD_START_OVER,
    EVENT_EVIDENCE, /* `who` has found it at `at`; detail: enum evidence */
    EVENT_ALARM,    /* `who` calls out a change; detail: enum alarm; amount: what it was before */
    EVENT_POCKET, /* `who` is robbed, unawares; detail: enum stolen; amount: key, value or rounds */
    EVENT_FORGED,
    EVENT_SECRET,    /* the player has found a secret door */
    EVENT_HIDE,      /* the player has got into a hiding place; amount: 1 unseen, 0 seen */
    EVENT_OPENED,    /* a searcher has opened one; amount: 1 if a thief was in it */
    EVENT_FOOTPRINT, /* detail: the enum dir that it points; amount: the ticks until it is dry */
    EVENT_TYPE_COUNT
};

enum stolen { STOLEN_KEY, STOLEN_PURSE, STOLEN_ROUNDS, STOLEN_COUNT };

enum { BY_PLAYER = -1, MOST_EVENTS = 32 };

struct event {
    enum event_type type;
    int32_t who; /* an enemy's id, or BY_PLAYER */
    struct point at;
    int32_t detail;
    int32_t amount;
};

#endif
