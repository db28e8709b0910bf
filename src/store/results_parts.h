/* Where scores are, for those parts of this folder that write, list and drop them. */
#ifndef FOOTPAD_STORE_RESULTS_PARTS_H
#define FOOTPAD_STORE_RESULTS_PARTS_H

#include "store/home.h"

/* The file that holds the player's best among the scores that compete with this one, and its copy
 * on the board of a hosted player. The caller frees them. */
char *results_score_path(const struct home *home, const struct summary *summary);
char *results_board_path(const struct home *home, const struct summary *summary);

#endif
