/* What a bot can be denied, in order to measure what it is worth. A set of tools has a bit for
 * each. */
#ifndef FOOTPAD_BOT_TOOL_H
#define FOOTPAD_BOT_TOOL_H

#include <stdbool.h>
#include <stdint.h>

#include "game/command.h"

enum tool {
    TOOL_PAINT,
    TOOL_LIGHT,
    TOOL_THROW,
    TOOL_KNOCK,
    TOOL_USE,
    TOOL_HIDE,
    TOOL_RUN,
    TOOL_COUNT
};

/* Ends with NULL. */
extern const char *const tool_names[TOOL_COUNT + 1];

/* TOOL_COUNT for a verb that cannot be denied. */
enum tool tool_of_verb(enum verb verb);

static inline bool tools_have(uint32_t tools, enum tool tool)
{
    return tools >> tool & 1;
}

#endif
