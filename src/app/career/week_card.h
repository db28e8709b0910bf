/* The parts that the screens of a week are made of. */
#ifndef FOOTPAD_APP_CAREER_WEEK_CARD_H
#define FOOTPAD_APP_CAREER_WEEK_CARD_H

#include "career/week.h"
#include "view/pen.h"

/* A whole screen's frame: the title and the purse, the seven nights, and at the foot the thief's
 * health, captures and kit, and the keys. Returns the box that is left. */
struct box week_card_draw_page(struct canvas *canvas, const struct week *week, const char *title,
                               const struct key_hints *keys);

/* Mrs Pell, saying something. Where the box is small there are only her words. Returns the number
 * of rows used. */
int32_t week_card_draw_pell(struct canvas *canvas, struct box box, const char *words);

#endif
