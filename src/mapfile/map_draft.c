#include "mapfile/map_draft.h"

#include <stdlib.h>

void map_draft_free(struct map_draft *draft)
{
    level_free(draft->level);
    free(draft->row_lines);
    free(draft->columns);
    free(draft->entries);
    free(draft->order_places);
    free(draft->hint_places);
    *draft = (struct map_draft){0};
}

struct level *map_draft_finish(struct map_draft *draft, bool sound)
{
    struct level *level = sound ? draft->level : NULL;

    if (sound)
        draft->level = NULL;
    map_draft_free(draft);
    return level;
}

struct place map_draft_place(const struct map_draft *draft, struct point tile)
{
    int32_t column =
        draft->columns ? draft->columns[grid_index(&draft->level->grid, tile)] : tile.x + 1;

    return (struct place){draft->row_lines[tile.y], int_max(column, 1)};
}

static struct point tile_in_row(const struct map_draft *draft, int32_t y, int32_t column)
{
    struct point tile = {0, y};

    for (struct point next = {1, y}; next.x < draft->level->grid.width; next.x++) {
        int32_t start = map_draft_place(draft, next).column;
        if (start > 1 && start <= column)
            tile = next;
    }
    return tile;
}

struct point map_draft_tile(const struct map_draft *draft, struct place place)
{
    for (int32_t y = 0; y < draft->level->grid.height; y++)
        if (draft->row_lines[y] == place.line)
            return tile_in_row(draft, y, place.column);
    for (int32_t i = 0; i < draft->entry_count; i++)
        if (draft->entries[i].line == place.line)
            return draft->entries[i].tile;
    return NOWHERE;
}
