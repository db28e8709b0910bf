/* What a round was worth. Only a win scores. */
#ifndef FOOTPAD_GAME_SCORE_H
#define FOOTPAD_GAME_SCORE_H

#include <stdint.h>

#include "game/frame.h"

struct score {
    int32_t loot;
    int32_t time;    /* against par, or for the seconds survived */
    int32_t stealth; /* for a round in which no meter ever filled */
    int32_t percent; /* what the difficulty multiplies their sum by */
    int32_t total;
};

/* `last` is the round's final frame. */
struct score score_round(const struct rules *rules, const struct level *level,
                         enum difficulty difficulty, const struct frame *last);

#endif
