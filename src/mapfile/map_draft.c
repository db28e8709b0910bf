#include "mapfile/map_draft.h"

#include <stdlib.h>

void map_draft_free(struct map_draft *draft)
{
    level_free(draft->level);
    free(draft->row_lines);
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
