/* Which of terminfo's entries to draw with. */
#ifndef FOOTPAD_TERM_TERMINFO_H
#define FOOTPAD_TERM_TERMINFO_H

#include "base/cell.h"
#include "base/text.h"

struct terminfo {
    const char *name;   /* NULL if none will do */
    enum colors colors; /* never COLORS_AUTO */
};

/* The entry for $TERM if it is installed and has the colours asked for, and otherwise a common one.
 * COLORS_AUTO is the most that the entry has, or none under $NO_COLOR. A terminal that is known to
 * be unable to move its cursor gets no entry. */
struct terminfo terminfo_choose(enum colors wanted);

/* Adds the sequences that undo all that drawing with the open entry may have set. */
void terminfo_add_reset(struct text *text);

#endif
