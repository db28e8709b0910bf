/* The final check for chokepoints. Doors were cut with the plan's own spaces in mind, but the game
 * finds rooms for itself: it runs corridors together, and parts a garden where that narrows. */
#include <stdlib.h>

#include "forge/plan.h"
#include "map/regions.h"
#include "map/rooms.h"
#include "mapfile/glyph.h"

/* Whether doorways join all the rooms but these two. Either may be -1. */
static bool are_connected(const struct rooms *rooms, int32_t one, int32_t other)
{
    int32_t *sets = sets_new(rooms->count);
    int32_t parts = 0;

    for (int32_t i = 0; i < rooms->doorway_count; i++) {
        const int32_t *ends = rooms->doorways[i].rooms;
        if (ends[0] != one && ends[1] != one && ends[0] != other && ends[1] != other)
            sets_join(sets, ends[0], ends[1]);
    }
    for (int32_t id = 0; id < rooms->count; id++)
        parts += id != one && id != other && sets_leader(sets, id) == id;
    free(sets);
    return parts == 1;
}

bool plan_has_loops(const struct plan *plan)
{
    struct grid grid;
    struct rooms rooms;
    bool looped = true;

    grid_init(&grid, plan->drawing.width, plan->drawing.height);
    for (size_t i = 0; i < grid_area(&grid); i++)
        grid.tiles[i] = (uint8_t)glyph_tile(plan->drawing.glyphs[i]);
    rooms_find(&rooms, &grid);

    int32_t vault = rooms_at(&rooms, plan->prize);
    for (int32_t id = 0; looped && id < rooms.count; id++)
        looped = are_connected(&rooms, id, -1) && are_connected(&rooms, id, vault);
    rooms_free(&rooms);
    grid_free(&grid);
    return looped;
}
