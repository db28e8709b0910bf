#include "map/regions.h"

#include <stdbool.h>

#include "base/alloc.h"

int32_t *sets_new(int32_t count)
{
    int32_t *links = alloc_zeroed((size_t)count, sizeof *links);

    for (int32_t i = 0; i < count; i++)
        links[i] = i;
    return links;
}

int32_t sets_leader(int32_t *links, int32_t member)
{
    while (links[member] != member) {
        links[member] = links[links[member]];
        member = links[member];
    }
    return member;
}

void sets_join(int32_t *links, int32_t a, int32_t b)
{
    a = sets_leader(links, a);
    b = sets_leader(links, b);
    if (a < b)
        links[b] = a;
    else
        links[a] = b;
}

int32_t regions_label(const uint8_t *classes, int32_t width, int32_t height, int32_t *labels)
{
    int32_t count = 0;

    /* The labels first serve as the sets' links. Each link points to an earlier tile, so the second
     * pass always finds a finished label at the other end. */
    for (int32_t y = 0, i = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++, i++) {
            labels[i] = x > 0 && classes[i] == classes[i - 1] ? labels[i - 1] : i;
            /* Where the two tiles to the left are alike as well, they have made the join. */
            if (classes[i] && y > 0 && classes[i] == classes[i - width] &&
                (labels[i] == i || classes[i] != classes[i - width - 1]))
                sets_join(labels, i, i - width);
        }
    }
    for (int32_t i = 0; i < width * height; i++) {
        if (!classes[i])
            labels[i] = -1;
        else
            labels[i] = labels[i] == i ? count++ : labels[labels[i]];
    }
    return count;
}
