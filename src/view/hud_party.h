/* What the HUD adds at a table. `names` has one for each of the party, or is NULL. */
#ifndef FOOTPAD_VIEW_HUD_PARTY_H
#define FOOTPAD_VIEW_HUD_PARTY_H

#include <stdbool.h>

#include "view/pen.h"
#include "view/round_memory.h"

/* Each player's badge, and their names if those fit in `columns`. */
void hud_party_write_badges(struct pen *pen, const struct frame *frame, const char *const *names,
                            int32_t columns);

/* For hide and seek: the clock, the hiders who are left, and the viewer's tags or points. */
void hud_party_write_status(struct pen *pen, const struct level *level, const struct frame *frame);

/* Calls, captives, and what the viewer is to do. False if the lines about a thief's own doings have
 * no place after it. */
bool hud_party_write_news(struct pen *pen, const struct round_memory *memory,
                          const char *const *names, const char *use_key);

#endif
