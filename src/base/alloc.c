#include "base/alloc.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 8 };

static void *checked(void *block)
{
    if (!block) {
        fputs("footpad: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *alloc_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *alloc_resize(void *block, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / size)
        return checked(NULL);
    size_t bytes = count * size;
    return checked(realloc(block, bytes ? bytes : 1));
}

void *alloc_copy(const void *block, size_t size)
{
    void *copy = alloc_resize(NULL, size, 1);
    return size ? memcpy(copy, block, size) : copy;
}

char *alloc_string(const char *string)
{
    return alloc_copy(string, strlen(string) + 1);
}

void *alloc_grow(void *array, size_t count, size_t size)
{
    if (count == 0)
        return alloc_resize(array, FIRST_CAPACITY, size);
    if (count >= FIRST_CAPACITY && (count & (count - 1)) == 0)
        return alloc_resize(array, 2 * count, size);
    return array;
}
