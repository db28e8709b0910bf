/* The targets for maps, campaigns and other people's grids. */
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "edit/workspace.h"
#include "forge/import.h"
#include "format/json.h"
#include "fuzz/targets.h"
#include "import/legend.h"
#include "import/load.h"
#include "lint/lint.h"
#include "mapfile/campaign.h"
#include "support/exercise.h"

enum { MOST_FURNISHED_TILES = 300 };

bool try_map(struct span bytes)
{
    struct text json = {0};
    struct report report;

    report_init(&report, "map");

    struct map_draft draft = load_map_draft(bytes, MAP_TO_PLAY, &report);
    bool taken = report.errors == 0;
    lint_draft(&draft, &report);
    trial_report(&report, taken);
    if (taken) {
        json_write_level(draft.level, &json);
        trial_harmless(text_span(&json));
        trial_level(draft.level);
    }
    map_draft_free(&draft);
    text_free(&json);
    return taken;
}

/* The editor opens maps with faults too, and until a change must hold the very same bytes. */
bool try_edit(struct span bytes)
{
    struct workspace workspace;

    if (workspace_open(&workspace, bytes))
        return false;

    struct span held = text_span(&workspace.history.bytes);
    REQUIRE(held.length == bytes.length &&
            (held.length == 0 || memcmp(held.at, bytes.at, held.length) == 0));
    workspace_free(&workspace);
    return true;
}

bool try_campaign(struct span bytes)
{
    struct campaign campaign;
    struct report report;

    report_init(&report, "campaign");

    bool taken = campaign_parse(bytes, &campaign, &report);
    trial_report(&report, taken);
    REQUIRE(!taken || campaign.map_count > 0);
    trial_harmless(span_of(campaign.name));
    trial_harmless(span_of(campaign.ending));
    for (int32_t i = 0; i < campaign.map_count; i++) {
        const char *file = campaign.maps[i].file;
        trial_harmless(span_of(file));
        REQUIRE(file[0] != '/' && strncmp(file, "../", 3) != 0 && !strstr(file, "/../"));
    }
    campaign_free(&campaign);
    return taken;
}

/* What comes out must load. Returns its area, or 0 if the import is refused. */
static size_t import_and_load(const struct import_job *job)
{
    struct text notes = {0};
    struct report report;
    size_t area = 0;

    report_init(&report, "foreign");

    char *map = import_map(job, &report, &notes);
    trial_report(&report, map != NULL);
    trial_harmless(text_span(&notes));
    if (map) {
        trial_harmless(span_of(map));
        report_init(&report, "imported");

        struct level *level =
            job->bare ? load_map(span_of(map), MAP_TO_INSPECT, &report)
                      : lint_map(load_map_draft(span_of(map), MAP_TO_PLAY, &report), &report);
        if (!level)
            trial_fail(report.faults[0].message, map, report.faults[0].place.line);
        area = grid_area(&level->grid);
        level_free(level);
        report_free(&report);
    }
    text_free(&notes);
    free(map);
    return area;
}

/* Furnishing has a bot play the map, so it is tried on a few small ones alone. */
bool try_import(struct span bytes)
{
    int32_t choice = (int32_t)(hash_bytes(HASH_START, bytes.at, bytes.length) >> 40);
    struct import_job job = {
        .bytes = bytes, .bare = true, .seed = 1, .tier = 1 + choice % TIER_COUNT};
    size_t area = import_and_load(&job);

    job.bare = area == 0 || area > MOST_FURNISHED_TILES || choice % 256 != 0;
    if (job.bare) {
        job.choices.style = (enum style)(choice % STYLE_COUNT);
        job.nth = choice / 256 % 3;
    }
    import_and_load(&job);
    return area > 0;
}

/* The first line is the words of --legend, and the rest is the grid. */
bool try_legend(struct span bytes)
{
    struct span line = span_cut(&bytes, "\n");
    char *words = string_printf("%.*s", (int)line.length, line.length ? line.at : "");
    char *fault = legend_fault(words);
    bool taken =
        !fault && import_and_load(&(struct import_job){
                      .bytes = bytes, .choices.legend = words, .bare = true, .tier = 1}) > 0;

    free(fault);
    free(words);
    return taken;
}
