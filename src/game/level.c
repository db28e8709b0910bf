#include "game/level.h"

#include <stdlib.h>

#include "base/hash.h"

const char *const goal_names[GOAL_COUNT + 1] = {"loot", "escape", "survive", NULL};

void level_free(struct level *level)
{
    if (!level)
        return;
    for (int32_t i = 0; i < level->enemy_count; i++)
        free(level->enemies[i].waypoints);
    for (int32_t i = 0; i < level->hint_count; i++)
        free(level->hints[i].text);
    free(level->enemies);
    free(level->points);
    free(level->hints);
    free(level->name);
    free(level->author);
    free(level->brief);
    free(level->source);
    rooms_free(&level->rooms);
    grid_free(&level->grid);
    free(level);
}

static uint64_t hash_point(uint64_t hash, struct point p)
{
    return hash_number(hash_number(hash, p.x), p.y);
}

static uint64_t hash_orders(uint64_t hash, const struct orders *orders)
{
    hash = hash_point(hash_number(hash, orders->kind), orders->start);
    hash = hash_number(hash_number(hash, orders->facing), orders->post);
    hash = hash_number(hash_number(hash, orders->armed), orders->ammo);
    for (int32_t i = 0; i < orders->waypoint_count; i++)
        hash = hash_point(hash, orders->waypoints[i]);
    return hash;
}

uint64_t level_hash(const struct level *level)
{
    const struct grid *grid = &level->grid;
    uint64_t hash = hash_point(hash_number(HASH_START, grid->width), level->start);

    hash = hash_number(hash_number(hash, level->goal), grid->daylight);
    hash = hash_number(hash_number(hash, level->survive_seconds), level->headstart_seconds);
    hash = hash_number(hash, level->par_seconds);
    hash =
        hash_bytes(hash_bytes(hash, grid->tiles, grid_area(grid)), grid->surfaces, grid_area(grid));
    for (int32_t id = 0; id < grid->fixture_count; id++)
        hash = hash_point(hash_number(hash, grid->fixtures[id].kind), grid->fixtures[id].at);
    for (int32_t id = 0; id < level->enemy_count; id++)
        hash = hash_orders(hash, &level->enemies[id]);
    return hash;
}

int32_t level_count_enemies(const struct level *level, enum enemy_kind kind)
{
    int32_t count = 0;

    for (int32_t id = 0; id < level->enemy_count; id++)
        count += level->enemies[id].kind == kind;
    return count;
}

int32_t level_loot_needed(const struct level *level)
{
    return level->goal == GOAL_LOOT ? level->grid.counts[FIXTURE_LOOT] : 0;
}
