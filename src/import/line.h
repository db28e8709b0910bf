/* Questions about one line of somebody else's file. */
#ifndef FOOTPAD_IMPORT_LINE_H
#define FOOTPAD_IMPORT_LINE_H

#include "base/span.h"

/* What comes before the first `word`, or else the whole line. */
struct span line_before(struct span line, const char *word);
bool line_holds(struct span line, const char *word);

/* The bytes at its start that are among these. */
size_t line_run(struct span line, const char *bytes);
bool line_uses_only(struct span line, const char *bytes);

/* Whether it opens or closes a block of Markdown. */
bool line_is_fence(struct span line);

#define DIGITS "0123456789"

#endif
