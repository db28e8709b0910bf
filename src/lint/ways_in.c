#include "lint/ways_in.h"

#include "lint/reach.h"
#include "mapfile/glyph.h"

enum { MOST_LISTED = 8 };

static const char *name_of(const struct fixture *fixture)
{
    return glyph_info(glyph_for(GLYPH_FIXTURE, (int32_t)fixture->kind))->name;
}

static void describe_pockets(const struct level *level, const struct reach *reach, struct text *out)
{
    int32_t lying = 0;

    for (int32_t i = 0; i < level->grid.counts[FIXTURE_KEY]; i++) {
        const struct fixture *key = &level->grid.fixtures[level->grid.ids[FIXTURE_KEY][i]];
        lying |= reach_has(reach, key->at) ? key_bit(key->key) : 0;
    }
    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        int32_t key = orders->carried;
        if (orders->carries == CARRIES_KEY && !(lying & key_bit(key)))
            text_printf(out, "  way in: the %s%skey must be picked from %s's pocket\n",
                        key ? level->key_names[key] : "", key ? " " : "", orders->name);
    }
}

static void describe_passages(const struct level *level, const struct reach *reach,
                              struct text *out)
{
    const struct grid *grid = &level->grid;
    struct reach by_doors = reach_find(level, REACH_BY_DOORS);
    int32_t listed = 0;

    for (int32_t id = 0; id < grid->fixture_count && listed < MOST_LISTED; id++) {
        const struct fixture *thing = &grid->fixtures[id];
        bool matters = fixture_is_treasure(thing->kind) || thing->kind == FIXTURE_KEY ||
                       thing->kind == FIXTURE_EXIT;
        if (!matters || !reach_has(reach, thing->at) || reach_has(&by_doors, thing->at))
            continue;
        const struct fixture *way =
            &grid->fixtures[grid_fixture(grid, reach_obstacle(&by_doors, thing->at))];
        if (way->kind == FIXTURE_LOCK)
            continue; /* its key has a line of its own */
        text_printf(
            out,
            "  way in: the %s at %d:%d is reached by the %s at %d:%d, and not by doors alone\n",
            name_of(thing), thing->at.x, thing->at.y, name_of(way), way->at.x, way->at.y);
        listed++;
    }
    reach_free(&by_doors);
}

void ways_in_describe(const struct level *level, struct text *out)
{
    if (!level->needs.what)
        return; /* it has no pockets or passages */

    struct reach reach = reach_find(level, REACH_ANY_WAY);
    describe_pockets(level, &reach, out);
    describe_passages(level, &reach, out);
    reach_free(&reach);
}
