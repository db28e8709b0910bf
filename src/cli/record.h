/* --record, for every command that plays a round. */
#ifndef FOOTPAD_CLI_RECORD_H
#define FOOTPAD_CLI_RECORD_H

#include <stdbool.h>

#include "cli/call.h"
#include "format/recording.h"
#include "format/summary.h"

/* Whether the file that --record names, if any, may be written over. It may not if it is the map,
 * `other_input` (or NULL), or a replay from a newer release. Complains if not. */
bool record_is_allowed(const struct call *call, const char *other_input);

/* Both do nothing without --record, and complain if they fail. The replay carries no date, so the
 * same round always gives the same file. The second plays the tape on the MAP operand's level. */
enum exit_status record_round(const struct call *call, const struct attempt *attempt,
                              const struct round *round, const struct recording *recording);
enum exit_status record_commands(const struct call *call, const struct level *level,
                                 const struct command_log *commands);

#endif
