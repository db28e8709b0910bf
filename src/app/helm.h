/* Turns a player's keys into commands. Terminals report no key release, and repeat late and in
 * bursts, so this is where taps queue, repeats merge and a walk latches. It knows no terminal and
 * no world: only the actions, their times, and what the screen shows. */
#ifndef FOOTPAD_APP_HELM_H
#define FOOTPAD_APP_HELM_H

#include <stdbool.h>
#include <stdint.h>

#include "format/bindings.h"
#include "view/story.h"

enum { HELM_QUEUE = 16 };

/* Start from {0}. */
struct helm {
    struct command queue[HELM_QUEUE];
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
void helm_press(struct helm *helm, enum action action, int64_t now_us, const struct story *story);

/* Gives the next command if one is due. Call it until it gives none, after each key and tick. */
bool helm_next(struct helm *helm, const struct story *story, bool can_step,
               struct command *command);

/* Tells it that a step came to nothing. */
void helm_balk(struct helm *helm);

/* Forgets all that was asked for. */
void helm_halt(struct helm *helm);

/* Whether something that the player knows of is after them. */
bool helm_is_hunted(const struct story *story);

#endif
