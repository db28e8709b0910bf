/* Lists of the replays and scores that are kept, and where each score belongs. */
#ifndef FOOTPAD_STORE_RESULTS_LIST_H
#define FOOTPAD_STORE_RESULTS_LIST_H

#include <stdbool.h>

#include "store/home.h"

enum { BOARD_PLACES = 20, BOARD_DAYS = 30 };

/* The latest rounds, newest first. Like the lists below, it reads only the head of each file. */
struct listing results_replays(struct home *home);

/* The player's bests, and those of everyone on the host. Both put the unassisted before the
 * assisted, and then go by map (missions, dailies from the newest, files, houses), then by rules
 * from the newest, then by score. The board has the first BOARD_PLACES on each map, the player's
 * own score wherever it stands, and the dailies of the last BOARD_DAYS. It is empty for a player
 * who is not hosted. */
struct listing results_scores(struct home *home);
struct listing results_board(struct home *home);

/* Whether two scores compete: the same map, rules and kind of clock. */
bool results_compete(const struct summary *a, const struct summary *b);

/* The file that holds the player's best among the scores that compete with this one, and its copy
 * on the board of a hosted player. The caller frees them. */
char *results_score_path(const struct home *home, const struct summary *summary);
char *results_board_path(const struct home *home, const struct summary *summary);

#endif
