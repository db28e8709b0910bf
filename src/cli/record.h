/* --record, for every command that plays a round. */
#ifndef FOOTPAD_CLI_RECORD_H
#define FOOTPAD_CLI_RECORD_H

#include <stdbool.h>

#include "cli/call.h"
#include "game/command_log.h"
#include "game/level.h"
#include "game/party.h"

/* Whether the file that --record names, if any, may be written over. It may not if it is the map,
 * `other_input` (or NULL), or a replay from a newer release. Complains if not. */
bool record_is_allowed(const struct call *call, const char *other_input);

/* Plays the commands on the level of the MAP operand, and writes the replay. Does nothing without
 * --record, and complains if it fails. */
enum exit_status record_commands(const struct call *call, const struct level *level,
                                 struct party party, const struct command_log *commands);

#endif
