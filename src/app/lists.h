/* The screens that list what is stored: saves, replays and scores. */
#ifndef FOOTPAD_APP_LISTS_H
#define FOOTPAD_APP_LISTS_H

#include "app/shell.h"

/* Goes straight to the round if only one is saved. */
void lists_saves(struct shell *shell);

void lists_replays(struct shell *shell);

/* A guest sees the host's board, and anyone else their own bests. */
void lists_scores(struct shell *shell);

#endif
