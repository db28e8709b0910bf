#include "base/fixed.h"

fixed fixed_root(int32_t square)
{
    const int64_t places = 10000;
    int64_t scaled = square * places * places;
    int64_t root = 0;

    for (int64_t bit = 1 << 21; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= scaled)
            root += bit;
    return (fixed)(root * (FIXED_ONE / places));
}
