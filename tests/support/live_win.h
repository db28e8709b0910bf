/* A winning round on any map, typed on the real clock. The plan is the search bot's, made afresh,
 * so it follows the maps and the rules as they change. */
#ifndef FOOTPAD_TESTS_SUPPORT_LIVE_WIN_H
#define FOOTPAD_TESTS_SUPPORT_LIVE_WIN_H

#include "game/command_log.h"
#include "game/world.h"
#include "support/pty.h"

struct heist {
    const struct level *level;
    struct setup setup;
    struct command_log commands; /* release it with command_log_free */
    struct point size; /* of a terminal that shows the whole map, which heist_play needs */
};

/* Picks a seed on easy whose plan only walks, and still wins if it is played a little early or
 * late. */
struct heist heist_plan(const struct level *level);

/* Starts a round that is waiting for Enter at tick 0 and has no hint to pause for, and wins it. No
 * key is typed before its time, or before the step ahead of it has shown.
 *
 * A busy machine can put the keys out of time or stall the link in earnest, so a round that is lost
 * is tried again, twice at most. A pause with no silence on the link to explain it fails the test.
 */
void heist_play(struct pty *pty, const struct heist *heist);

#endif
