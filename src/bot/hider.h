/* A bot that hides from a player: it finds a spot that few others overlook, paints and keeps still,
 * slips off when it has been noticed or has sneezed, and runs when it is seen plainly. */
#ifndef FOOTPAD_BOT_HIDER_H
#define FOOTPAD_BOT_HIDER_H

#include "bot/rover.h"

/* Start from {0}. */
struct hider {
    bool has_chosen;     /* its first spot */
    struct point threat; /* where it last knew a seeker to be */
    int32_t alarmed_ticks;
    int32_t chosen_tick; /* when it last chose a spot */
};

/* Call it on every tick. False if it does nothing on this one. */
bool hider_decide(struct hider *hider, struct rover *rover, const struct frame *frame,
                  struct command *command);

#endif
