#include "view/find_queue.h"

#include <string.h>

#include "view/house_log.h"

enum { TURN_TICKS = 2 * TICKS_PER_SECOND };

static bool is_being_told(const struct find_queue *queue, int32_t tick, int32_t evidence)
{
    for (const struct told_find *find = queue->finds; find < queue->finds + queue->count; find++)
        if (find->event.detail == evidence && tick < find->told_tick + TURN_TICKS)
            return true;
    return false;
}

void find_queue_add(struct find_queue *queue, int32_t tick, const struct event *find)
{
    int32_t turn = queue->count > 0 ? queue->finds[queue->count - 1].told_tick + TURN_TICKS : 0;

    if (house_log_comes_in_runs(find) && is_being_told(queue, tick, find->detail))
        return;
    if (queue->count == FIND_QUEUE_SIZE)
        memmove(queue->finds, queue->finds + 1, (size_t)--queue->count * sizeof *queue->finds);
    queue->finds[queue->count++] = (struct told_find){tick, int_max(tick, turn), *find};
}

const struct told_find *find_queue_telling(const struct find_queue *queue, int32_t tick)
{
    for (int32_t i = queue->count - 1; i >= 0; i--)
        if (queue->finds[i].told_tick <= tick)
            return &queue->finds[i];
    return NULL;
}
