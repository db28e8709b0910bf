#include "bot/effort.h"

void effort_spend(struct effort *effort, int64_t work)
{
    effort->spent += work;
    while (effort->progress && effort->percent < 100 &&
           effort->spent >= effort->most / 100 * (effort->percent + 1))
        effort->progress(effort->context, ++effort->percent);
}
