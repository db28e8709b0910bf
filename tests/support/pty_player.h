/* Someone playing the real game on a pty, by what the screen shows.
 *
 * A machine that is busy enough stalls any link, so each wait here takes up a game that has paused
 * for a stall, as a player would. */
#ifndef FOOTPAD_TESTS_SUPPORT_PTY_PLAYER_H
#define FOOTPAD_TESTS_SUPPORT_PTY_PLAYER_H

#include <stdint.h>

#include "format/save.h"
#include "support/pty.h"
#include "support/sandbox.h"

/* Words that tell the screens apart. */
#define CUE_NAME "Your name"
#define CUE_TITLE "Missions"
#define CUE_BRIEFING "Against"
#define CUE_PLAYING " paint "
#define CUE_PAUSED " resume"
#define CUE_STALLED "link stalled"
#define CUE_OFFER "Continue?"
#define CUE_ENDING "Enter go on"
#define CUE_WON "Stealth"
#define CUE_CAUGHT "CAUGHT"

/* Nobody is in it, and the exit is 24 steps east of the start. */
#define HALL_MAP                                                                                  \
    "name: The "                                                                                  \
    "Hall\n###########################\n#@.......................>#\n###########################" \
    "\n"

/* A sandbox that holds it as hall.map. */
struct sandbox pty_player_sandbox(void);

/* Starts the game on that map, and waits for nothing. The options' command is more words for it. */
struct pty *pty_player_open(const struct sandbox *box, struct pty_options options);

/* The same, and then pty_player_begin. */
struct pty *pty_player_play(const struct sandbox *box, struct pty_options options);

/* Goes from the briefing into the round. */
void pty_player_begin(struct pty *pty);

/* Takes the offer of a saved round, which must come back paused, and plays on. */
void pty_player_continue(struct pty *pty);

/* Opens an entry of the menu on the screen. */
void pty_player_choose(struct pty *pty, const char *label);

/* Types the keys and waits for the cue. */
void pty_player_press(struct pty *pty, const char *keys, const char *cue);

/* Types the keys and waits for the player to be this many tiles further east. */
void pty_player_move(struct pty *pty, const char *keys, int32_t tiles);

/* How many tiles east of the start of the hall the player is shown; -1 if they are not. */
int32_t pty_player_progress(struct pty *pty);

/* Presses Ctrl-C, which works on any screen, and asserts that all is left in order. It frees the
 * pty. */
void pty_player_leave(struct pty *pty);

/* Saves and quits, and ends in the same way. */
void pty_player_quit(struct pty *pty);

/* The one save in a folder of state. Release it with save_free. */
struct save pty_player_saved(const char *state);

#endif
