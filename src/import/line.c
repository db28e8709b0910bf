#include "import/line.h"

#include <string.h>

struct span line_before(struct span line, const char *word)
{
    size_t length = strlen(word);

    for (size_t at = 0; at + length <= line.length; at++)
        if (line.at[at] == word[0] && memcmp(line.at + at, word, length) == 0)
            return (struct span){line.at, at};
    return line;
}

bool line_holds(struct span line, const char *word)
{
    return line_before(line, word).length < line.length;
}

size_t line_run(struct span line, const char *bytes)
{
    size_t length = 0;

    while (length < line.length && line.at[length] && strchr(bytes, line.at[length]))
        length++;
    return length;
}

bool line_uses_only(struct span line, const char *bytes)
{
    return line_run(line, bytes) == line.length;
}

bool line_is_fence(struct span line)
{
    return span_starts(span_trim(line), "```") && !span_starts(span_trim(line), "````");
}
