/* What a round was worth. Only a win scores. */
#ifndef FOOTPAD_GAME_SCORE_H
#define FOOTPAD_GAME_SCORE_H

#include <stdint.h>

#include "game/frame.h"

/* Stored files hold a set of these, a bit for each. */
enum medal { MEDAL_UNSEEN, MEDAL_TRACELESS, MEDAL_SWEEP, MEDAL_SWIFT, MEDAL_COUNT };

enum { EVERY_MEDAL = (1 << MEDAL_COUNT) - 1 };

/* Ends with NULL. */
extern const char *const medal_names[MEDAL_COUNT + 1];

static inline int32_t medal_bit(enum medal medal)
{
    return 1 << medal;
}

struct score {
    int32_t loot; /* for the value of all that was taken */
    int32_t time; /* against par, or for the seconds survived */
    int32_t health;
    int32_t stealth; /* for low meters, and for how little the house found */
    int32_t
        percent; /* what the difficulty, and the share of a crew who got away, make of their sum */
    int32_t total;
    int32_t medals;
};

/* The medals that a win there can earn. */
int32_t score_medals_offered(const struct rules *rules, const struct level *level);

/* Those that the round would earn if it were won as it stands. */
int32_t score_medals(const struct rules *rules, const struct level *level,
                     const struct frame *frame);

/* How many pieces of loot, prizes and purses are still to be had. */
int32_t score_things_left(const struct level *level, const struct frame *frame);

/* The value of the purse and of the prizes taken. */
int32_t score_haul(const struct rules *rules, const struct level *level, const struct frame *frame);

/* `last` is the round's final frame. */
struct score score_round(const struct rules *rules, const struct level *level,
                         enum difficulty difficulty, const struct frame *last);

#endif
