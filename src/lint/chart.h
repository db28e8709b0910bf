/* Pictures of a level for its maker, in plain text: one character to a tile, laid out as the map
 * is, and then a legend. */
#ifndef FOOTPAD_LINT_CHART_H
#define FOOTPAD_LINT_CHART_H

#include <stdint.h>

#include "base/text.h"
#include "game/level.h"

void chart_rooms(const struct level *level, struct text *out);

/* `percents` is from heat_measure. */
void chart_heat(const struct level *level, const uint8_t *percents, struct text *out);

#endif
