/* A command as a replay stores it and a seat sends it: "move ne", "light_on", "call_help". */
#ifndef FOOTPAD_FORMAT_COMMAND_TEXT_H
#define FOOTPAD_FORMAT_COMMAND_TEXT_H

#include <stdbool.h>

#include "base/text.h"
#include "game/command.h"

void command_text_write(struct command command, struct text *out);

/* False unless the whole of `words` is one command. */
bool command_text_read(struct span words, struct command *command);

#endif
