/* A week's work, from its first evening to its ledger. */
#ifndef FOOTPAD_APP_CAREER_CAREER_H
#define FOOTPAD_APP_CAREER_CAREER_H

#include "app/ui.h"

/* Goes on with the week in hand, or begins one. */
void career_run(struct ui *ui);

/* Adds the night that the week in hand has reached, if there is one. */
void career_describe(struct ui *ui, struct text *out);

#endif
