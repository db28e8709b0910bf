/* The words of the debrief after a win: the score, the medals, and what stood in the way of the
 * next. */
#ifndef FOOTPAD_VIEW_DEBRIEF_WIN_H
#define FOOTPAD_VIEW_DEBRIEF_WIN_H

#include <stdbool.h>

#include "game/score.h"
#include "view/pen.h"
#include "view/round_memory.h"

struct win {
    const struct round_memory *memory;
    const struct rules *rules;
    struct score score;
    int32_t medals_before;
    bool is_scored;
};

/* A row for each part, or with `briefly` all in a sentence. */
void win_write_score(struct pen *pen, const struct win *win, bool briefly);

/* A row for each medal on offer: whether it was earned, and if not, why. */
void win_write_medals(struct pen *pen, const struct win *win);

/* A sentence on the first medal that has never been earned here, if there is one. */
void win_write_next_medal(struct pen *pen, const struct win *win);

#endif
