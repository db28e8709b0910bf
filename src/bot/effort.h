/* The count of a bot's work. Bots stop by this and never by a clock, so that their results repeat.
 */
#ifndef FOOTPAD_BOT_EFFORT_H
#define FOOTPAD_BOT_EFFORT_H

#include <stdbool.h>
#include <stdint.h>

struct effort {
    int64_t spent, most;
    void (*progress)(void *context, int32_t percent); /* or NULL */
    void *context;
    int32_t percent; /* the latest that was told */
};

void effort_spend(struct effort *effort, int64_t work);

static inline bool effort_is_spent(const struct effort *effort)
{
    return effort->spent >= effort->most;
}

#endif
