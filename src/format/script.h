/* A player's part in a round, written as text: "move e 3", "wait 0.5", "paint &". In a crew's, a
 * line such as "2: throw" is that thief's, and any other is the first's. */
#ifndef FOOTPAD_FORMAT_SCRIPT_H
#define FOOTPAD_FORMAT_SCRIPT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"
#include "game/round.h"

enum { SCRIPT_MOST_BYTES = 8 << 20 };

struct script_line {
    int32_t thief;
    bool is_wait;
    struct command command;
    int32_t count;   /* tiles to step, or ticks to wait */
    bool background; /* the next line starts without waiting for this one */
};

struct script {
    struct script_line *lines;
    int32_t count;
};

/* False if the report has gained an error. Free the script either way. The first is for one thief.
 */
bool script_parse(struct span bytes, struct script *script, struct report *report);
bool script_parse_for(struct span bytes, int32_t thieves, struct script *script,
                      struct report *report);
void script_free(struct script *script);

/* A script being acted out. Start from {.script = ...}. */
struct actor {
    const struct script *script;
    int32_t thief; /* it passes over the lines of others */
    int32_t next;
    int32_t until_tick;  /* the end of a wait or of painting */
    struct command step; /* what the feet are doing, */
    int32_t steps_left;
    bool awaits_feet; /* and whether the next line waits for them */
};

/* Gives the commands that are due and runs one tick. False, with no tick, once the script or the
 * round is over. A script that ends on a command that takes no time gets one tick to show it. */
bool actor_tick(struct actor *actor, struct round *round);

/* The same for several side by side, until the last of them has finished. */
bool actors_tick(struct actor *actors, int32_t count, struct round *round);

/* Writes a script that gives the log's commands on the same ticks, and so the same round. */
void script_write(const struct level *level, const struct rules *rules, struct setup setup,
                  const struct command_log *commands, struct text *out);

#endif
