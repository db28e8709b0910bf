#include "lint/lint.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "lint/lint_parts.h"
#include "sense/sight.h"

static void lint_exact_hint(const struct lint *lint, int32_t nth)
{
    struct point at = lint->level->hints[nth].at;

    if (reach_has(&lint->reach, at))
        return;
    report_warning(lint->report, lint->draft->hint_places[nth],
                   "the hint at %d:%d is on a tile where the player cannot stand", at.x, at.y);
    report_suggest(lint->report, "name a tile of floor; X and Y count from 0");
}

static void lint_hints(const struct lint *lint)
{
    const struct level *level = lint->level;

    for (int32_t i = 0; i < level->hint_count; i++) {
        struct point at = level->hints[i].at;
        int32_t room = rooms_near(&level->rooms, at);
        if (level->hints[i].exact) {
            lint_exact_hint(lint, i);
        } else if (room < 0) {
            report_warning(lint->report, lint->draft->hint_places[i],
                           "the hint at %d:%d is in no room, so it will never show", at.x, at.y);
            report_suggest(lint->report, "name a tile of floor; X and Y count from 0");
        } else if (!reach_has(&lint->reach, level->rooms.rooms[room].centre)) {
            report_warning(lint->report, lint->draft->hint_places[i],
                           "the hint at %d:%d is in a room that the player cannot reach", at.x,
                           at.y);
        }
    }
}

static void lint_first_view(const struct lint *lint)
{
    const struct level *level = lint->level;
    const struct sight_rules *rules = &rules_newest()->sight;
    uint8_t *as_drawn = alloc_zeroed((size_t)lint->grid->fixture_count, 1);
    struct terrain terrain = {lint->grid, as_drawn};
    struct point start = level->start;
    int32_t range = sight_range(lint->grid, rules, start, sight_lit(terrain, rules, start));

    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        if (orders->kind == ENEMY_GHOST ||
            !sight_in_view(terrain, rules, orders->start, orders->facing, start, range))
            continue;
        report_warning(lint->report, lint_place(lint, start),
                       "the start at %d:%d is in plain view of %s at %d:%d", start.x, start.y,
                       orders->name, orders->start.x, orders->start.y);
        report_suggest(lint->report,
                       "put a wall between them, or turn it with '%s: facing=%s' under [enemies]",
                       orders->name, dir_names[dir_toward(start, orders->start)]);
    }
    free(as_drawn);
}

static void lint_drawing(const struct lint *lint)
{
    struct point leak = lint->draft->leak;
    struct point door = lint->draft->blind_door;
    struct point end = lint->draft->odd_row_end;
    int32_t usual = lint->draft->usual_width;

    if (point_exists(end)) {
        report_warning(lint->report, lint_place(lint, end),
                       "this row is %d tiles long, and the rest are %d", end.x + 1, usual);
        report_suggest(lint->report, "%s %d, unless the wall is meant to bend here",
                       end.x < usual ? "add" : "take out", int_abs(end.x + 1 - usual));
    }
    if (point_exists(leak)) {
        report_warning(lint->report, lint_place(lint, leak),
                       "the floor leaks outside the walls, as far as the grid's edge at %d:%d",
                       leak.x, leak.y);
        report_suggest(lint->report, "close the gap in the outer wall, or draw the floor with '.'");
    }
    if (point_exists(door)) {
        report_warning(lint->report, lint_place(lint, door),
                       "the '+' at %d:%d counts as wall, not as a door", door.x, door.y);
        report_suggest(lint->report,
                       "a door needs open tiles on two opposite sides; a way out is a '>'");
    }
}

void lint_draft(const struct map_draft *draft, struct report *report)
{
    const struct level *level = draft->level;

    if (!level)
        return;

    struct lint lint = {.draft = draft,
                        .level = level,
                        .grid = &level->grid,
                        .report = report,
                        .reach = reach_find(level, REACH_ANY_WAY)};
    lint_drawing(&lint);
    if (point_exists(level->start)) {
        lint_things(&lint);
        lint_hints(&lint);
    }
    if (point_exists(level->start) && level->headstart_seconds == 0)
        lint_first_view(&lint);
    lint_routes(&lint);
    reach_free(&lint.reach);
}

struct level *lint_map(struct map_draft draft, struct report *report)
{
    lint_draft(&draft, report);
    return map_draft_finish(&draft, report->errors == 0);
}
