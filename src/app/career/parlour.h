/* The scenes of a week in which Mrs Pell talks and the thief listens. */
#ifndef FOOTPAD_APP_CAREER_PARLOUR_H
#define FOOTPAD_APP_CAREER_PARLOUR_H

#include <stdbool.h>

#include "app/ui.h"
#include "career/week.h"

void parlour_welcome(struct ui *ui, const struct week *week);

/* What came of the night that has just ended. */
void parlour_morning(struct ui *ui, const struct week *week);

/* A week that is over, night by night. True if the player asks for another. */
bool parlour_ledger(struct ui *ui, const struct week *week);

bool parlour_agrees_to_give_up(struct ui *ui, const struct week *week);

#endif
