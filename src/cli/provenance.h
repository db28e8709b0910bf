/* Whether a replay was played on the map that its head names. Running its commands again shows
 * only that they win on the map that it carries. */
#ifndef FOOTPAD_CLI_PROVENANCE_H
#define FOOTPAD_CLI_PROVENANCE_H

#include <stdbool.h>

#include "format/replay.h"

/* False, with an error in the report, if it claims a mission or a daily house and carries another
 * map. Otherwise adds to `caveat` anything that its label could be mistaken for. */
bool provenance_check(const struct replay *replay, struct text *caveat, struct report *report);

#endif
