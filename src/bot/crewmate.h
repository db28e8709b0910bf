/* The careful bot as one of a crew. It rescues whoever is caught, and otherwise does as the people
 * in the crew call: `here` to follow, `wait` to stay, `go` to rob the house by itself, and `help`
 * for the nearest to come and draw the hunters off. With no person at large, it goes. */
#ifndef FOOTPAD_BOT_CREWMATE_H
#define FOOTPAD_BOT_CREWMATE_H

#include <stdbool.h>
#include <stdint.h>

#include "game/frame.h"

struct crewmate;

/* It may start on any tick. One that `only_hides` is minding a person's thief, and stays put. */
struct crewmate *crewmate_new(const struct context *context, int32_t thief, uint32_t bot_seed,
                              bool only_hides);
void crewmate_free(struct crewmate *crewmate);

/* Call it on every tick, with its thief's frame. It looks at the world only as the careful bot's
 * observer does. `people` has a thief_bit for each who is not a bot. */
void crewmate_tick(struct crewmate *crewmate, const struct world *world, const struct frame *frame,
                   int32_t people);

/* Takes the next command that is due on this tick. False when there are no more. */
bool crewmate_command(struct crewmate *crewmate, struct command *command);

#endif
