/* What watchers say when all is quiet. Two remarks in three tell something true of this house as it
 * stands, the most useful first, and the rest is small talk. */
#ifndef FOOTPAD_VIEW_GOSSIP_H
#define FOOTPAD_VIEW_GOSSIP_H

#include <stdint.h>

#include "game/frame.h"
#include "view/naming.h"

/* How far the gossip has got. Start from {0}. */
struct gossip {
    int32_t remarks;
    int32_t next_fact;
    int32_t small_talk;
};

/* One line or two, as patterns for naming_fill. */
struct remark {
    const char *first, *second; /* the second may be NULL */
    struct subject subject;
};

/* No fact is told twice. `salt` varies the wording from round to round. */
struct remark gossip_next(struct gossip *gossip, const struct level *level,
                          const struct frame *frame, int32_t speaker, uint32_t salt);

#endif
