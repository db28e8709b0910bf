/* The screen before a night: its houses, and the fence's wares. */
#ifndef FOOTPAD_APP_CAREER_EVENING_H
#define FOOTPAD_APP_CAREER_EVENING_H

#include "app/ui.h"
#include "career/week.h"

enum { EVENING_LEAVE = -1, EVENING_GIVE_UP = -2 };

/* `levels` are tonight's offers, and the cursor begins on `house`. Each purchase is stored at once.
 * Returns the house that is chosen, or one of the two above. */
int32_t evening_choose(struct ui *ui, struct week *week, struct level *const *levels,
                       int32_t house);

#endif
