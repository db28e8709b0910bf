/* Random keys, clicks and sizes for a game on a pty. */
#ifndef FOOTPAD_TESTS_SUPPORT_MONKEY_H
#define FOOTPAD_TESTS_SUPPORT_MONKEY_H

#include <stdint.h>

#include "base/random.h"
#include "support/pty.h"

/* How many keys to send from each start: FOOTPAD_MONKEY_KEYS, or a few hundred. */
int32_t monkey_keys_wanted(void);

/* Types until the keys are spent or the game has ended, and returns how many are left. The game has
 * read each burst before the next is sent. It must then end well at Ctrl-C, and leave the
 * terminal's main screen showing. It frees the pty. */
int32_t monkey_run(struct pty *pty, struct random *random, int32_t keys);

#endif
