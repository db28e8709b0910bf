/* Rounds in progress. Each has a file of its own, which the game that is playing it holds, so
 * starting another map or running two games at once loses nothing. */
#ifndef FOOTPAD_STORE_SAVES_H
#define FOOTPAD_STORE_SAVES_H

#include <stdbool.h>

#include "format/save.h"
#include "store/home.h"

/* Past this many, a new save pushes out the oldest. */
enum { MOST_SAVES = 20 };

/* One round's hold on its save. Start each round from {0}. */
struct slot {
    char *path; /* NULL until the round is first saved */
    int lock;
    int64_t writer; /* the process that is finishing a write, or 0 */
};

/* The saves that no running game holds, newest first. */
struct listing saves_list(struct home *home);

/* Opens a listed save, and holds it in the slot, which must be {0}. */
bool saves_take_up(struct home *home, const char *path, struct slot *slot, struct save *save);

/* Deletes a listed save. */
bool saves_delete(struct home *home, const char *path);

enum urgency {
    SAVE_NOW,      /* return once it is on the disk */
    SAVE_MEANWHILE /* leave the work to a child process; the next call learns if it failed */
};

bool slot_save(struct home *home, struct slot *slot, const struct attempt *attempt,
               const struct round *round, const struct recording *recording, enum urgency urgency);

/* Both let go and leave the slot as {0}. The first keeps the save for another day. */
void slot_release(struct slot *slot);
void slot_discard(struct slot *slot);

#endif
