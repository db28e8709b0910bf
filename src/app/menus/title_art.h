/* The picture on the title screen: the game's name as a small house, drawn as a round is. */
#ifndef FOOTPAD_APP_MENUS_TITLE_ART_H
#define FOOTPAD_APP_MENUS_TITLE_ART_H

#include "app/session/session.h"

enum { TITLE_ART_COLUMNS = 80, TITLE_ART_ROWS = 7 };

struct title_art {
    struct level *level;
    struct session session;
};

void title_art_init(struct title_art *art);
void title_art_free(struct title_art *art);

/* From this row down, in the middle. A narrow screen gets less of the grounds. */
void title_art_draw(const struct title_art *art, struct canvas *canvas, int32_t top,
                    enum colors colors);

#endif
