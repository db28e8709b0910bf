/* What a hosted round means for the other players, and how their scores are shown and struck. */
#ifndef FOOTPAD_STORE_BOARD_H
#define FOOTPAD_STORE_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "format/replay.h"
#include "store/home.h"

/* For results_keep, once the round's score is on the board. It posts the result, lists a draft that
 * was won, and notes a daily house as played. */
void board_note_round(struct home *home, const struct summary *summary, bool is_new_best);

/* results_board, as it is shown. Each score takes its player's name of today, and one on a map that
 * has been redrawn says in its label which version it is on. */
struct listing board_list(struct home *home);

/* Gives a replay from the board at that path the names that its player and its map's author have
 * today. It leaves any other alone. */
void board_sign(const struct home *home, const char *path, struct replay *replay);

/* Whether the round is on today's house, and the player has yet to finish one there. */
bool board_would_spoil(struct home *home, const struct attempt *attempt);

/* Takes a player's scores on a map off the board, or puts them back. The map goes by its name, its
 * title, or a daily's date. Each returns how many scores it has moved. */
int32_t board_strike(const char *host, const char *id, const char *map);
int32_t board_unstrike(const char *host, const char *id, const char *map);

#endif
