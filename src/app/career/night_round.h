/* The round of one night, which has no restart and no rewind. */
#ifndef FOOTPAD_APP_CAREER_NIGHT_ROUND_H
#define FOOTPAD_APP_CAREER_NIGHT_ROUND_H

#include "app/ui.h"
#include "career/week.h"

enum night_end {
    NIGHT_OVER,     /* the week has gone on to the next */
    NIGHT_DECLINED, /* at its briefing, so another house may be chosen */
    NIGHT_LEFT,     /* to be taken up again */
};

/* Plays the week's `house`, which is the level, from wherever its journal has reached. It stores
 * each change to the week. */
enum night_end night_round_play(struct ui *ui, struct week *week, const struct level *level);

#endif
