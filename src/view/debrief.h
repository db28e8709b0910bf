/* The screen after a round: why it was lost or what it scored, the route, what the house found, and
 * the tension. On a narrow screen the words come first, and the route has what room is left. */
#ifndef FOOTPAD_VIEW_DEBRIEF_H
#define FOOTPAD_VIEW_DEBRIEF_H

#include "game/score.h"
#include "view/pen.h"
#include "view/round_memory.h"
#include "view/what_if.h"

struct debrief {
    const struct round_memory *memory;
    const struct rules *rules;
    struct score score;
    int32_t medals_before;         /* earned on this map in earlier rounds */
    bool is_scored;                /* otherwise its medals are not kept */
    const struct what_if *what_if; /* for a loss; NULL if the round cannot be played again */
    const char *setup;             /* "normal, seed 7" */
    const char *standing;          /* "A new best.", or why the round is not scored; may be empty */
    const struct key_hints *keys;
};

void debrief_draw(struct canvas *canvas, const struct debrief *debrief);

#endif
