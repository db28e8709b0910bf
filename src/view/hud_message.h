/* The HUD's line of words: why tension rises, what has just happened, and what `use` would do. */
#ifndef FOOTPAD_VIEW_HUD_MESSAGE_H
#define FOOTPAD_VIEW_HUD_MESSAGE_H

#include "view/scene.h"

/* `notice` and `use_key` are those of struct hud. */
void hud_write_message(struct pen *pen, const struct scene *scene, const char *notice,
                       const char *use_key);

#endif
