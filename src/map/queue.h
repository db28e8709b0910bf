/* A priority queue of tiles, or of anything else numbered from 0. The lowest priority comes out
 * first, and the lowest number among equals. It allocates only when it is made. */
#ifndef FOOTPAD_MAP_QUEUE_H
#define FOOTPAD_MAP_QUEUE_H

#include <stddef.h>
#include <stdint.h>

struct queue {
    uint64_t *heap;  /* priority in the high half, item in the low; from index 1 */
    uint32_t *slots; /* where each item is in the heap, or 0 */
    uint32_t count;
};

void queue_init(struct queue *queue, size_t items);
void queue_free(struct queue *queue);
void queue_clear(struct queue *queue);

/* Adds the item, or lowers its priority if it is already waiting. */
void queue_offer(struct queue *queue, int32_t item, uint32_t priority);

/* The queue must not be empty. */
int32_t queue_take(struct queue *queue);

#endif
