/* Where the week in hand is kept. A player has one, which one game at a time may hold. */
#ifndef FOOTPAD_STORE_WEEKS_H
#define FOOTPAD_STORE_WEEKS_H

#include <stdbool.h>

#include "career/week.h"
#include "store/home.h"

struct held_week {
    struct week week;
    bool exists; /* otherwise `week` is of no use */
    int lock;
};

/* False if there is none. It takes no hold. */
bool weeks_peek(struct home *home, struct week *week);

/* False, with a message and no hold, if another game has it or its file is not ours to touch. */
bool weeks_take_up(struct home *home, struct held_week *held);
void weeks_release(struct home *home, struct held_week *held);

/* Stores the week. Between houses, it then removes the night's journal. */
bool weeks_keep(struct home *home, const struct week *week);

#endif
