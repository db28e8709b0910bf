#include "import/load.h"

#include "import/foreign.h"

/* Only a file that has failed to load is ever called foreign, so no guess can cost a sound map. */
static void advise_import(struct map_draft *draft, bool failed, struct report *report)
{
    const struct level *level = draft->level;
    bool has_start = level && point_exists(level->start);

    if (failed && foreign_refuse(report))
        map_draft_free(draft);
    else if (level && level->grid.counts[FIXTURE_EXIT] == 0 &&
             (has_start ? level->enemy_count == 0 : failed))
        foreign_warn(report);
}

struct map_draft load_map_draft(struct span bytes, enum map_use use, struct report *report)
{
    int32_t errors_before = report->errors;
    struct map_draft draft = map_parse_draft(bytes, use, report);

    if (draft.is_text && !draft.has_heading)
        advise_import(&draft, report->errors > errors_before, report);
    return draft;
}

struct level *load_map(struct span bytes, enum map_use use, struct report *report)
{
    int32_t errors_before = report->errors;
    struct map_draft draft = load_map_draft(bytes, use, report);

    return map_draft_finish(&draft, report->errors == errors_before);
}
