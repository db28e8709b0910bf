/* Undo and redo without limit, over a file's bytes. A step keeps only the stretch that it changed,
 * so going back gives exactly the bytes that were there, whatever made the change. */
#ifndef FOOTPAD_EDIT_HISTORY_H
#define FOOTPAD_EDIT_HISTORY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "base/text.h"

struct history_step {
    size_t offset, length; /* the stretch of `bytes` that undoing or redoing it replaces */
    struct text other;     /* and what with */
    struct point cursor_before, cursor_after;
};

/* Start from {0}, and add the file to `bytes`. */
struct history {
    struct text bytes; /* as they are now */
    struct history_step *steps;
    int32_t count, done;
};

void history_free(struct history *history);

/* Makes these the present bytes, and forgets what could have been redone. False, with nothing
 * recorded, if they are the same. */
bool history_add(struct history *history, struct span bytes, struct point cursor_before,
                 struct point cursor_after);

/* Makes one step of the latest two. Call it straight after history_add. */
void history_join(struct history *history);

/* Each is false if there is no such step, and otherwise says where the cursor was. */
bool history_undo(struct history *history, struct point *cursor);
bool history_redo(struct history *history, struct point *cursor);

#endif
