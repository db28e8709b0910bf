/* The scene in a line of words, for those who cannot see it. It tells only what the screen shows.
 */
#ifndef FOOTPAD_VIEW_DESCRIBE_H
#define FOOTPAD_VIEW_DESCRIBE_H

#include "base/text.h"
#include "view/round_memory.h"

/* Adds the nearest hunters, each with its distance, bearing and state; then the light and the
 * floor; then the ways out of the room, and where the goal lies. */
void describe_surroundings(const struct round_memory *memory, struct text *out);

#endif
