#include "base/random.h"

/* Scatters the seed's bits, so that seeds 1, 2 and 3 begin far apart in the cycle. */
static uint64_t scatter(uint64_t bits)
{
    bits += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

struct random random_seeded(uint32_t seed, enum random_stream stream)
{
    return (struct random){scatter((uint64_t)stream << 32 | seed)};
}

uint32_t random_next(struct random *random)
{
    uint64_t state = random->state;
    uint32_t mixed = (uint32_t)((state ^ state >> 18) >> 27);
    uint32_t rotation = (uint32_t)(state >> 59);

    random->state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return mixed >> rotation | mixed << ((32 - rotation) & 31);
}

int32_t random_below(struct random *random, int32_t bound)
{
    return (int32_t)((uint64_t)random_next(random) * (uint32_t)bound >> 32);
}

int32_t random_between(struct random *random, int32_t low, int32_t high)
{
    return low + random_below(random, high - low + 1);
}

bool random_chance(struct random *random, int32_t percent)
{
    return random_below(random, 100) < percent;
}
