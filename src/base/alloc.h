/* Memory that is never NULL. Every input is bounded, so running out ends the program with a
 * message rather than adding an error path to each caller. Release it with free(). */
#ifndef FOOTPAD_BASE_ALLOC_H
#define FOOTPAD_BASE_ALLOC_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

void *alloc_zeroed(size_t count, size_t size);
void *alloc_resize(void *block, size_t count, size_t size);
void *alloc_copy(const void *block, size_t size);
char *alloc_string(const char *string);

/* Makes room for one more in an array that holds `count` items and has only ever grown by this
 * function, starting from NULL. Capacity is implied by the count, so callers keep none. */
void *alloc_grow(void *array, size_t count, size_t size);

#endif
