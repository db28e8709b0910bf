#include "app/metronome.h"

#include "base/rules.h"

enum { MOST_BEATS = 2 };

struct metronome metronome_start(int32_t speed, int64_t now_us)
{
    int64_t period_us = (int64_t)1000 * TICK_MS * 100 / speed;

    return (struct metronome){now_us + period_us, period_us};
}

int32_t metronome_take(struct metronome *metronome, int64_t now_us)
{
    int32_t beats = 0;

    for (; beats < MOST_BEATS && metronome->next_us <= now_us; beats++)
        metronome->next_us += metronome->period_us;
    if (metronome->next_us <= now_us)
        metronome->next_us = now_us + metronome->period_us;
    return beats;
}

void metronome_audit(const struct metronome *metronome, int64_t now_us, struct timekeeping *tally)
{
    int64_t behind_us = now_us - metronome->next_us;

    if (behind_us < 0)
        return;
    tally->ticks += 1 + behind_us / metronome->period_us;
    tally->late += (behind_us + metronome->period_us / 2) / metronome->period_us;
}
