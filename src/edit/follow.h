/* Keeps the lines under a map's later headings true when its grid changes. A line goes where its
 * tile goes, an enemy's line takes the enemy's new number, and a line whose thing is gone goes too.
 * A line that was about nothing in the first place is left alone. */
#ifndef FOOTPAD_EDIT_FOLLOW_H
#define FOOTPAD_EDIT_FOLLOW_H

#include "edit/document.h"
#include "edit/roster.h"

struct follow {
    const struct sheet *before, *after;
    struct rect_move move;
    bool is_copy; /* then what lies outside `move.from` does not exist afterwards */
    struct roster roster_before, roster_after;
};

/* The sheets must outlive it. */
struct follow follow_begin(const struct sheet *before, const struct sheet *after,
                           struct rect_move move, bool is_copy);
void follow_end(struct follow *follow);

/* What the line should now be, as a new string; NULL if it should go. */
char *follow_line(const struct follow *follow, enum part part, const char *line);

#endif
