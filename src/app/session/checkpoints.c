#include "app/session/checkpoints.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum { SPACING_TICKS = 10 * TICKS_PER_SECOND, LEAST_COPIES = 8, MOST_BYTES = 8 << 20 };

/* Rough, and only to share out the memory. */
enum { BYTES_PER_COPY = 16384, BYTES_PER_TILE = 5 };

struct checkpoints checkpoints_for(const struct level *level, int32_t fineness)
{
    size_t copies = MOST_BYTES / (BYTES_PER_COPY + BYTES_PER_TILE * grid_area(&level->grid));

    return (struct checkpoints){.most = int_max((int32_t)copies, LEAST_COPIES),
                                .fineness = fineness};
}

static void drop(struct checkpoints *checkpoints, int32_t index)
{
    struct checkpoint *gone = &checkpoints->at[index];

    round_memory_free(&gone->memory);
    free(gone->world);
    memmove(gone, gone + 1, (size_t)(--checkpoints->count - index) * sizeof *gone);
}

void checkpoints_drop_after(struct checkpoints *checkpoints, int32_t tick)
{
    while (checkpoints->count > 0 &&
           checkpoint_tick(&checkpoints->at[checkpoints->count - 1]) > tick)
        drop(checkpoints, checkpoints->count - 1);
}

void checkpoints_free(struct checkpoints *checkpoints)
{
    checkpoints_drop_after(checkpoints, -1);
    free(checkpoints->at);
    *checkpoints = (struct checkpoints){0};
}

static int32_t count_up_to(const struct checkpoints *checkpoints, int32_t tick)
{
    int32_t count = checkpoints->count;

    while (count > 0 && checkpoint_tick(&checkpoints->at[count - 1]) > tick)
        count--;
    return count;
}

const struct checkpoint *checkpoints_before(const struct checkpoints *checkpoints, int32_t tick)
{
    int32_t count = count_up_to(checkpoints, tick);

    return count > 0 ? &checkpoints->at[count - 1] : NULL;
}

/* Drops the one that would leave the smallest gap for its distance from `now`, if that gap is small
 * enough or there are too many. The last always stays. */
static void thin_out(struct checkpoints *checkpoints, int32_t now)
{
    enum { WHOLE = 1 << 16 };
    int64_t least = INT64_MAX;
    int32_t chosen = 0;

    for (int32_t i = 0; i + 1 < checkpoints->count; i++) {
        int32_t from = i > 0 ? checkpoint_tick(&checkpoints->at[i - 1]) : 0;
        int32_t to = checkpoint_tick(&checkpoints->at[i + 1]);
        int32_t distance = int_max(now - to, from - now);
        int64_t share = (int64_t)WHOLE * (to - from) / int_max(distance, 1);
        if (share < least) {
            least = share;
            chosen = i;
        }
    }
    if (least <= WHOLE / checkpoints->fineness || checkpoints->count > checkpoints->most)
        drop(checkpoints, chosen);
}

void checkpoints_offer(struct checkpoints *checkpoints, const struct round_memory *memory,
                       size_t next_line, const struct world *world)
{
    int32_t tick = memory->frame->tick;

    if (tick == 0 || tick % SPACING_TICKS != 0)
        return;

    int32_t place = count_up_to(checkpoints, tick);
    if (place > 0 && checkpoint_tick(&checkpoints->at[place - 1]) == tick)
        return;
    checkpoints->at =
        alloc_resize(checkpoints->at, (size_t)checkpoints->count + 1, sizeof *checkpoints->at);

    struct checkpoint *added = &checkpoints->at[place];
    memmove(added + 1, added, (size_t)(checkpoints->count++ - place) * sizeof *added);
    *added =
        (struct checkpoint){.next_line = next_line, .world = world ? world_clone(world) : NULL};
    round_memory_copy(&added->memory, memory);
    thin_out(checkpoints, tick);
}
