/* Playing at a real table on a pty, by what the screen shows. */
#ifndef FOOTPAD_TESTS_SUPPORT_TABLE_PLAYER_H
#define FOOTPAD_TESTS_SUPPORT_TABLE_PLAYER_H

#include "support/pty.h"

#define CUE_LOBBY "Friends can drop in"
#define CUE_AT_TABLE "YOU"
#define CUE_SCORES "another round"

/* A crew's way out is due east of every start. */
#define YARD_MAP "name: The Yard\n############\n#@.......>>#\n#........>>#\n############\n"

/* Every tile is within a tag of every other, and in the light. */
#define CLOSET_MAP                                              \
    "name: The Closet\ngoal: survive 40\nheadstart: 1\nlight: " \
    "lit\n[map]\n#####\n#...#\n#.@.#\n#...#\n#####\n"

/* Presses the key a few times a second on each terminal of a list that ends with NULL, until all of
 * them show the cue. With "" it only keeps them answering. */
void table_player_until(struct pty *const *ptys, const char *key, const char *cue);

#define PTYS(...) ((struct pty *const[]){__VA_ARGS__, NULL})

/* The id of the process of the one table in that folder. */
pid_t table_player_process(const char *folder);

/* Leaves from the score table, and waits for the game to end well. It frees the pty. */
void table_player_leave(struct pty *pty);

#endif
