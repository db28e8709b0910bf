/* The HUD's line of words: why tension rises, what has just happened, and what `use` would do. */
#ifndef FOOTPAD_VIEW_HUD_MESSAGE_H
#define FOOTPAD_VIEW_HUD_MESSAGE_H

#include "view/hud.h"

void hud_write_message(struct pen *pen, const struct hud *hud, const struct scene *scene);

#endif
