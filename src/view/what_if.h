/* Finds the one change that would have saved a lost round, by trying each, and puts it in words. */
#ifndef FOOTPAD_VIEW_WHAT_IF_H
#define FOOTPAD_VIEW_WHAT_IF_H

#include <stdbool.h>
#include <stdint.h>

#include "view/capture_cause.h"
#include "view/retrial.h"

struct what_if {
    struct change change; /* REMEDY_NONE if none that was tried would have */
    int32_t from_tick;
    int32_t peak_percent;
};

/* The tick from which a lost round should be tried again. `causes` has one for each enemy. */
int32_t what_if_start(const struct round *round, const struct capture_cause *causes);

/* `start` is the round's world at that tick. The work is bounded, so in a great crowd only the
 * first few changes are tried. */
struct what_if what_if_find(const struct round *round, const struct capture_cause *causes,
                            const struct world *start);

/* What to do, and how that is known. It adds nothing if no change was found. */
void what_if_explain(const struct what_if *what_if, struct text *advice, struct text *proof);

#endif
