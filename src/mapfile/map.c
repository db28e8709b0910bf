/* Runs the readers of a map's parts, and fills in defaults for what the map does not say. */
#include "mapfile/map.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "game/default_routes.h"
#include "mapfile/map_parts.h"

enum { DEFAULT_SURVIVE_SECONDS = 60, LEAST_PAR_SECONDS = 20 };

/* A second for each tile, as the crow flies, from the start by way of the loot to an exit. It is
 * part of the level's hash, so it cannot change without parting scores from their maps. */
static int32_t rough_par(const struct level *level)
{
    const struct grid *grid = &level->grid;
    struct point at = level->start;
    int32_t seconds = LEAST_PAR_SECONDS;
    enum fixture_kind kind = level->goal == GOAL_PRIZE ? FIXTURE_PRIZE : FIXTURE_LOOT;
    int32_t needed = level_needs(level, kind) ? grid->counts[kind] : 0;

    for (int32_t i = 0; i < needed && seconds < LEVEL_MOST_SECONDS; i++) {
        struct point loot = grid->fixtures[grid->ids[kind][i]].at;
        seconds += point_steps(at, loot);
        at = loot;
    }
    if (grid->counts[FIXTURE_EXIT] > 0)
        seconds += point_steps(at, grid->fixtures[grid->ids[FIXTURE_EXIT][0]].at);
    return int_min(seconds, LEVEL_MOST_SECONDS);
}

static void infer_the_rest(struct map_reader *reader)
{
    struct level *level = reader->level;

    if (!reader->draft.goal_given && level->grid.counts[FIXTURE_PRIZE] > 0) {
        level->goal = GOAL_PRIZE;
        reader->goal_place = map_draft_place(
            &reader->draft, level->grid.fixtures[level->grid.ids[FIXTURE_PRIZE][0]].at);
    } else if (!reader->draft.goal_given && level->grid.counts[FIXTURE_EXIT] == 0) {
        level->goal = GOAL_SURVIVE;
        level->survive_seconds = DEFAULT_SURVIVE_SECONDS;
    }
    level->grid.daylight =
        reader->draft.light_given ? reader->daylight : level->grid.counts[FIXTURE_LAMP] == 0;
    if (!reader->draft.par_given)
        level->par_seconds =
            level->goal == GOAL_SURVIVE ? level->survive_seconds : rough_par(level);
    default_routes_assign(level);
}

static void require_start_and_goal(struct map_reader *reader)
{
    const struct level *level = reader->level;

    if (!point_exists(level->start)) {
        report_error(reader->report, map_draft_place(&reader->draft, (struct point){0, 0}),
                     "the map has no start");
        report_suggest(reader->report, "put '@' on the tile where the player begins");
    }
    if (level->goal == GOAL_PRIZE && level->grid.counts[FIXTURE_PRIZE] == 0) {
        report_error(reader->report, reader->goal_place,
                     "the goal 'prize' needs a prize, and the map has none");
        report_suggest(reader->report, "put '!' on a tile");
    }
    if (level->goal != GOAL_SURVIVE && level->grid.counts[FIXTURE_EXIT] == 0) {
        report_error(reader->report, reader->goal_place,
                     "the goal '%s' needs an exit, and the map has none", goal_names[level->goal]);
        report_suggest(reader->report, "put '>' on a tile, or write 'goal: survive 60'");
    }
}

static void read_level(struct map_reader *reader, enum map_use use)
{
    reader->level = reader->draft.level = alloc_zeroed(1, sizeof *reader->level);
    reader->level->name = alloc_string(MAP_UNTITLED);
    reader->level->author = alloc_string("");
    reader->level->brief = alloc_string("");
    reader->level->start = NOWHERE;
    reader->level->map_format = reader->layout.format;
    if (!map_read_lines(reader)) {
        level_free(reader->level);
        reader->draft.level = NULL;
        return;
    }
    infer_the_rest(reader);
    if (use == MAP_TO_PLAY)
        require_start_and_goal(reader);
    reader->level->source = alloc_string(text_string(&reader->report->source));
}

static struct map_draft parse(struct span bytes, enum map_use use, int32_t format,
                              size_t most_bytes, struct report *report)
{
    struct map_reader reader = {
        .report = report,
        .draft = {.leak = NOWHERE, .blind_door = NOWHERE, .odd_row_end = NOWHERE}};

    if (bytes.length > most_bytes) {
        report_error(report, WHOLE_FILE, "the file is larger than the limit of %zu MiB",
                     most_bytes >> 20);
        return reader.draft;
    }
    reader.draft.is_text = report_read(report, bytes);
    if (reader.draft.is_text) {
        map_layout_init(&reader.layout, text_span(&report->source), format);
        read_level(&reader, use);
    }
    return reader.draft;
}

struct map_draft map_parse_draft(struct span bytes, enum map_use use, struct report *report)
{
    return parse(bytes, use, MAP_FORMAT, MAP_MOST_BYTES, report);
}

struct level *map_parse_stored(struct span bytes, int32_t format, struct report *report)
{
    int32_t errors_before = report->errors;
    /* The text is stored as UTF-8, which can take three bytes for one in the map's own file. */
    struct map_draft draft = parse(bytes, MAP_TO_PLAY, format, (size_t)4 * MAP_MOST_BYTES, report);

    return map_draft_finish(&draft, report->errors == errors_before);
}

struct level *map_parse(struct span bytes, enum map_use use, struct report *report)
{
    int32_t errors_before = report->errors;
    struct map_draft draft = map_parse_draft(bytes, use, report);
    return map_draft_finish(&draft, report->errors == errors_before);
}

static bool has_heist_settings(const struct level *level)
{
    const struct kit *kit = &level->kit;

    return kit->pebbles.given || kit->battery_seconds.given || kit->health.given || kit->no_paint ||
           level->plan_unknown || level->alarm_off;
}

bool map_fit_rules(struct level *level, const struct rules *rules, struct report *report)
{
    const struct heist_feature *needs = &level->needs;

    if (rules->reads_heist_maps)
        return true;
    if (needs->what) {
        report_error(report, (struct place){needs->line, needs->column},
                     "this map needs later rules: version %d has no %s", rules->version,
                     needs->what);
        report_suggest(report, "leave out --rules to play it by the newest");
    } else if (has_heist_settings(level)) {
        report_warning(report, WHOLE_FILE,
                       "version %d of the rules ignores 'kit', 'plan' and 'alarm'", rules->version);
        level->kit = (struct kit){0};
        level->plan_unknown = level->alarm_off = false;
    }
    return !needs->what;
}
