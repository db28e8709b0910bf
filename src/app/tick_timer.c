#include "app/tick_timer.h"

#include "base/rules.h"

enum { MOST_TICKS = 2 };

struct tick_timer tick_timer_start(int32_t speed, int64_t now_us)
{
    int64_t period_us = (int64_t)1000 * TICK_MS * 100 / speed;

    return (struct tick_timer){now_us + period_us, period_us};
}

int32_t tick_timer_take(struct tick_timer *timer, int64_t now_us)
{
    int32_t ticks = 0;

    for (; ticks < MOST_TICKS && timer->next_us <= now_us; ticks++)
        timer->next_us += timer->period_us;
    if (timer->next_us <= now_us)
        timer->next_us = now_us + timer->period_us;
    return ticks;
}

void tick_timer_audit(const struct tick_timer *timer, int64_t now_us, struct timekeeping *tally)
{
    int64_t behind_us = now_us - timer->next_us;

    if (behind_us < 0)
        return;
    tally->ticks += 1 + behind_us / timer->period_us;
    tally->late += (behind_us + timer->period_us / 2) / timer->period_us;
}
