/* Turns a player's keys into commands. Terminals report no key release, and repeat late and in
 * bursts, so this is where taps queue, repeats merge and a walk latches. It knows no terminal and
 * no world: only the actions, their times, and what the screen shows. */
#ifndef FOOTPAD_APP_PLAY_CONTROLS_H
#define FOOTPAD_APP_PLAY_CONTROLS_H

#include <stdbool.h>
#include <stdint.h>

#include "format/bindings.h"
#include "view/round_memory.h"

enum { CONTROLS_QUEUE = 16 };

/* Start from {0}. */
struct controls {
    struct command queue[CONTROLS_QUEUE];
    int32_t queued;
    bool is_sliding; /* the command last given began a slide, and the first in the queue ends it */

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
void controls_press(struct controls *controls, enum action action, int64_t now_us,
                    const struct round_memory *memory);

/* Gives the next command if one is due. Call it until it gives none, after each key and tick. */
bool controls_next(struct controls *controls, const struct round_memory *memory, bool can_step,
                   struct command *command);

/* Tells it that a step came to nothing. */
void controls_step_failed(struct controls *controls);

/* Forgets all that was asked for. */
void controls_halt(struct controls *controls);

/* Whether something that the player knows of is after them. */
bool controls_is_hunted(const struct round_memory *memory);

#endif
