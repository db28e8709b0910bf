#include "os/clock.h"

#include <time.h>
#include <unistd.h>

#include "base/hash.h"

int64_t clock_now_us(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

int64_t clock_calendar(void)
{
    return (int64_t)time(NULL);
}

uint32_t clock_fresh_seed(void)
{
    uint64_t hash = hash_number(hash_number(HASH_START, clock_now_us()), clock_calendar());

    hash = hash_number(hash, getpid());
    return (uint32_t)(hash >> 32 ^ hash);
}
