/* The screens that list what is stored: saves, replays and scores. */
#ifndef FOOTPAD_APP_MENUS_STORED_LISTS_H
#define FOOTPAD_APP_MENUS_STORED_LISTS_H

#include "app/ui.h"

/* Goes straight to the round if only one is saved. */
void stored_lists_saves(struct ui *ui);

void stored_lists_replays(struct ui *ui);

/* A guest sees the host's board, and anyone else their own bests. */
void stored_lists_scores(struct ui *ui);

#endif
