/* The only things that a player can do. Keyboard, script, replay and bot all speak in these. */
#ifndef FOOTPAD_GAME_COMMAND_H
#define FOOTPAD_GAME_COMMAND_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

enum verb {
    VERB_MOVE,
    VERB_RUN,
    VERB_FACE,
    VERB_LIGHT_ON,
    VERB_LIGHT_OFF,
    VERB_PAINT,
    VERB_THROW,
    VERB_USE, /* for a seeker, a tag */
    VERB_KNOCK,
    VERB_CALL_HERE, /* the calls, in the order of enum shout */
    VERB_CALL_WAIT,
    VERB_CALL_GO,
    VERB_CALL_HELP,
    VERB_COUNT
};

/* How many verbs mean anything to a thief alone. */
enum { VERBS_ALONE = VERB_CALL_HERE };

struct command {
    enum verb verb;
    enum dir dir; /* for a move, a run or a turn */
};

/* What came of a command. Only the first two change the world. */
enum verdict {
    VERDICT_DONE,
    VERDICT_BUMPED, /* a watcher was in the way, and now knows it */
    VERDICT_BUSY,   /* the last step is not finished: try again after a tick */
    VERDICT_BLOCKED,
    VERDICT_LOCKED,
    VERDICT_NO_BATTERY,
    VERDICT_NO_PEBBLE,
    VERDICT_IN_WATER,
    VERDICT_NO_PAINT,  /* the map gives none */
    VERDICT_CRAWLING,  /* there is no room to throw */
    VERDICT_POINTLESS, /* there is nothing to use, it is so already, or the round is over */
};

static inline bool verb_is_step(enum verb verb)
{
    return verb == VERB_MOVE || verb == VERB_RUN;
}

static inline bool verb_has_dir(enum verb verb)
{
    return verb_is_step(verb) || verb == VERB_FACE;
}

static inline bool verdict_took_effect(enum verdict verdict)
{
    return verdict <= VERDICT_BUMPED;
}

#endif
