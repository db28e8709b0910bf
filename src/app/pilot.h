/* Turns a player's keys into commands. Terminals report no key release, and repeat late and in
 * bursts, so this is where taps queue, repeats merge and a walk latches. It knows no terminal and
 * no world: only the actions, their times, and what the screen shows. */
#ifndef FOOTPAD_APP_PILOT_H
#define FOOTPAD_APP_PILOT_H

#include <stdbool.h>
#include <stdint.h>

#include "format/bindings.h"
#include "view/story.h"

enum { PILOT_QUEUE = 16 };

/* Start from {0}. */
struct pilot {
    struct command queue[PILOT_QUEUE];
    int32_t queued;

    bool awaits_direction;
    enum verb awaited; /* go, run or face */

    bool latched;
    struct command stride;
    bool just_steered; /* the next stride was asked for, so nothing but a wall stops it */
    bool has_turn;     /* a turn that was asked for just short of its opening */
    enum dir turn;

    enum dir last_dir;
    int64_t last_us;
    int32_t streak; /* of one direction key in quick succession */
    bool is_held;   /* the last step in the queue came from auto-repeat */
};

/* Takes any action from ACTION_E to ACTION_USE. */
void pilot_press(struct pilot *pilot, enum action action, int64_t now_us,
                 const struct story *story);

/* Gives the next command if one is due. Call it until it gives none, after each key and tick. */
bool pilot_next(struct pilot *pilot, const struct story *story, bool can_step,
                struct command *command);

/* Tells it that a step came to nothing. */
void pilot_balk(struct pilot *pilot);

/* Forgets all that was asked for. */
void pilot_halt(struct pilot *pilot);

/* Whether something that the player knows of is after them. */
bool pilot_is_hunted(const struct story *story);

#endif
