#include "bot/tool.h"

#include <stddef.h>

const char *const tool_names[TOOL_COUNT + 1] = {"paint", "light", "throw", "knock",
                                                "use",   "hide",  "run",   NULL};

enum tool tool_of_verb(enum verb verb)
{
    switch (verb) {
    case VERB_PAINT:
        return TOOL_PAINT;
    case VERB_LIGHT_ON:
        return TOOL_LIGHT;
    case VERB_THROW:
        return TOOL_THROW;
    case VERB_KNOCK:
        return TOOL_KNOCK;
    case VERB_USE:
        return TOOL_USE;
    case VERB_RUN:
        return TOOL_RUN;
    default:
        return TOOL_COUNT;
    }
}
