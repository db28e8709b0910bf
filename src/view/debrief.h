/* The screen after a round: why it was lost or what it scored, the route, and the tension. */
#ifndef FOOTPAD_VIEW_DEBRIEF_H
#define FOOTPAD_VIEW_DEBRIEF_H

#include "game/score.h"
#include "view/pen.h"
#include "view/round_memory.h"

struct debrief {
    const struct round_memory *memory;
    struct score score;
    const char *setup;    /* "normal, seed 7" */
    const char *standing; /* "A new best.", or why the round is not scored; may be empty */
    const struct key_hints *keys;
};

void debrief_draw(struct canvas *canvas, const struct debrief *debrief);

#endif
