#include "app/session/checkpoints.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum { SPACING_TICKS = 5 * TICKS_PER_SECOND, LEAST_COPIES = 7, MOST_COPIES = 512 };

/* Rough, and only to share out the memory. */
enum { BYTES_PER_COPY = 16384, BYTES_PER_TILE = 5 };

struct checkpoints checkpoints_for(const struct level *level, size_t bytes)
{
    size_t copies = bytes / (BYTES_PER_COPY + BYTES_PER_TILE * grid_area(&level->grid));

    return (struct checkpoints){
        .most = copies > MOST_COPIES ? MOST_COPIES : int_max((int32_t)copies, LEAST_COPIES)};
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

/* The one that would leave the smallest gap for its distance from `now`. The last always stays. */
static int32_t least_useful(const struct checkpoints *checkpoints, int32_t now)
{
    int64_t least = INT64_MAX;
    int32_t chosen = 0;

    for (int32_t i = 0; i + 1 < checkpoints->count; i++) {
        const struct checkpoint *here = &checkpoints->at[i];
        int64_t gap = checkpoint_tick(here + 1) - (i > 0 ? checkpoint_tick(here - 1) : 0);
        int64_t use = (gap << 16) / (abs(now - checkpoint_tick(here + 1)) + SPACING_TICKS);
        if (use < least) {
            least = use;
            chosen = i;
        }
    }
    return chosen;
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
    if (checkpoints->count > checkpoints->most)
        drop(checkpoints, least_useful(checkpoints, tick));
}
