/* Remarks on a level that are no faults, but that its maker should know. */
#ifndef FOOTPAD_LINT_WAYS_IN_H
#define FOOTPAD_LINT_WAYS_IN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "game/level.h"

/* Adds an indented line for each key that can be had only from a pocket, and for each crawlway or
 * secret door without which some loot, prize, key or exit could not be reached. */
void ways_in_describe(const struct level *level, struct text *out);

#endif
