/* The count of a bot's work. Bots stop by this and never by a clock, so that their results repeat.
 */
#ifndef FOOTPAD_BOT_WORK_BUDGET_H
#define FOOTPAD_BOT_WORK_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

struct work_budget {
    int64_t spent, most;
    void (*progress)(void *context, int32_t percent); /* or NULL */
    bool (*is_cancelled)(void *context);              /* or NULL */
    void *context;
    int32_t percent; /* the latest that was told */
};

void work_budget_spend(struct work_budget *budget, int64_t work);

static inline bool work_budget_is_spent(const struct work_budget *budget)
{
    return budget->spent >= budget->most;
}

#endif
