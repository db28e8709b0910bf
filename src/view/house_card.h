/* A house as the menus show it: its name and author over its picture, and its medals. */
#ifndef FOOTPAD_VIEW_HOUSE_CARD_H
#define FOOTPAD_VIEW_HOUSE_CARD_H

#include <stdint.h>

#include "game/score.h"
#include "view/pen.h"

/* `lead` goes before the name. */
void house_card_draw(struct canvas *canvas, struct box box, const char *lead,
                     const struct level *level);

/* Names the medals that are offered, with a star by those that are won. */
void house_card_write_medals(struct pen *pen, int32_t offered, int32_t medals);

struct medal_marks {
    char text[MEDAL_COUNT + 1];
};

/* The same in a column each: "*..*". */
struct medal_marks house_card_medal_marks(int32_t medals);

#endif
