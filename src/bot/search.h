/* The bot that looks ahead on copies of the world. It tries for a quiet win first. Wherever it gets
 * stuck it takes back part of its run and tries again: later, more boldly, and by another way.
 */
#ifndef FOOTPAD_BOT_SEARCH_H
#define FOOTPAD_BOT_SEARCH_H

#include "bot/pilot.h"

/* The pilot must have a command log. A win counts only if it earns all the `medals`.
 * If no win is found, the run is the last that was tried. */
void search_play(struct pilot *pilot, int32_t medals);

#endif
