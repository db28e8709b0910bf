#include "map/queue.h"

#include <stdlib.h>

#include "base/alloc.h"

void queue_init(struct queue *queue, size_t items)
{
    queue->heap = alloc_resize(NULL, items + 2, sizeof *queue->heap);
    queue->slots = alloc_zeroed(items, sizeof *queue->slots);
    queue->count = 0;
}

void queue_free(struct queue *queue)
{
    free(queue->heap);
    free(queue->slots);
}

void queue_clear(struct queue *queue)
{
    for (; queue->count; queue->count--)
        queue->slots[(uint32_t)queue->heap[queue->count]] = 0;
}

static void put(struct queue *queue, uint32_t slot, uint64_t entry)
{
    queue->heap[slot] = entry;
    queue->slots[(uint32_t)entry] = slot;
}

static void rise(struct queue *queue, uint32_t slot, uint64_t entry)
{
    for (; slot > 1 && entry < queue->heap[slot / 2]; slot /= 2)
        put(queue, slot, queue->heap[slot / 2]);
    put(queue, slot, entry);
}

void queue_offer(struct queue *queue, int32_t item, uint32_t priority)
{
    uint32_t slot = queue->slots[item] ? queue->slots[item] : ++queue->count;

    rise(queue, slot, (uint64_t)priority << 32 | (uint32_t)item);
}

int32_t queue_take(struct queue *queue)
{
    uint32_t item = (uint32_t)queue->heap[1];
    uint64_t last = queue->heap[queue->count];
    uint32_t hole = 1;

    /* Sinking the hole to the bottom and raising the last entry from there takes fewer
     * unpredictable comparisons than sinking that entry. */
    queue->heap[queue->count--] = UINT64_MAX;
    for (uint32_t child = 2; child <= queue->count; child = 2 * hole) {
        child += queue->heap[child + 1] < queue->heap[child];
        put(queue, hole, queue->heap[child]);
        hole = child;
    }
    if (queue->count)
        rise(queue, hole, last);
    queue->slots[item] = 0;
    return (int32_t)item;
}
