#include "game/tape.h"

#include <stdlib.h>

#include "base/alloc.h"

void tape_add(struct tape *tape, int32_t tick, struct command command)
{
    tape->entries = alloc_grow(tape->entries, (size_t)tape->count, sizeof *tape->entries);
    tape->entries[tape->count++] = (struct tape_entry){tick, command};
}

void tape_rewind(struct tape *tape, int32_t tick)
{
    while (tape->count > 0 && tape->entries[tape->count - 1].tick >= tick)
        tape->count--;
    tape->ticks = int_min(tape->ticks, tick);
}

void tape_free(struct tape *tape)
{
    free(tape->entries);
    *tape = (struct tape){0};
}
