#include "edit/survey.h"

#include <stdlib.h>
#include <string.h>

#include "lint/heat.h"
#include "lint/lint.h"

enum { SURVEY_SEED = 1 };

/* A missing start is reported at the first tile, which is not to blame. */
static void place_faults(struct map_survey *survey, const struct map_draft *draft)
{
    for (int32_t i = 0; i < survey->report.kept; i++) {
        struct point tile =
            draft->level ? map_draft_tile(draft, survey->report.faults[i].place) : NOWHERE;
        bool is_for_start =
            point_equal(tile, (struct point){0, 0}) && !point_exists(draft->level->start);
        survey->fault_tiles[i] = is_for_start ? NOWHERE : tile;
    }
}

static void begin_round(struct map_survey *survey, const struct rules *rules)
{
    survey->has_start = point_exists(survey->level->start);
    if (!survey->has_start)
        survey->level->start = (struct point){0, 0};
    survey->round = round_new(survey->level, rules,
                              (struct setup){.difficulty = DIFFICULTY_NORMAL, .seed = SURVEY_SEED});
    round_memory_init(&survey->memory, survey->level, &rules->sight);
    round_memory_add(&survey->memory, survey->round->frame);
}

void survey_take(struct map_survey *survey, const struct document *document,
                 const struct rules *rules)
{
    struct text source = {0};

    survey_free(survey);
    report_init(&survey->report, "");
    lines_decode(&document->lines, &source);

    struct map_draft draft = map_parse_draft(text_span(&source), MAP_TO_PLAY, &survey->report);
    lint_draft(&draft, &survey->report);
    place_faults(survey, &draft);
    memcpy(survey->route_given, draft.route_given, sizeof survey->route_given);
    survey->level = map_draft_finish(&draft, true);
    text_free(&source);
    if (survey->level)
        begin_round(survey, rules);
}

void survey_free(struct map_survey *survey)
{
    if (survey->round)
        round_memory_free(&survey->memory);
    round_free(survey->round);
    level_free(survey->level);
    report_free(&survey->report);
    free(survey->heat);
    free(survey->routes);
    *survey = (struct map_survey){0};
}

const uint8_t *survey_heat(struct map_survey *survey)
{
    if (!survey->heat)
        survey->heat = heat_measure(survey->level, SURVEY_SEED);
    return survey->heat;
}

const struct trail_mark *survey_routes(struct map_survey *survey)
{
    if (!survey->routes)
        survey->routes = trail_of_routes(survey->round, survey->route_given);
    return survey->routes;
}

static const struct fault *worse(const struct fault *worst, const struct fault *fault)
{
    return !worst || (fault->is_error && !worst->is_error) ? fault : worst;
}

const struct fault *survey_fault_at(const struct map_survey *survey, struct point tile)
{
    const struct fault *worst = NULL;

    for (int32_t i = 0; i < survey->report.kept && point_exists(tile); i++)
        if (point_equal(survey->fault_tiles[i], tile))
            worst = worse(worst, &survey->report.faults[i]);
    return worst;
}

const struct fault *survey_fault_on_line(const struct map_survey *survey, int32_t index)
{
    const struct fault *worst = NULL;

    for (int32_t i = 0; i < survey->report.kept && index >= 0; i++)
        if (survey->report.faults[i].place.line == index + 1)
            worst = worse(worst, &survey->report.faults[i]);
    return worst;
}

const struct orders *survey_enemy_at(const struct map_survey *survey, struct point tile)
{
    for (int32_t id = 0; survey->level && id < survey->level->enemy_count; id++)
        if (point_equal(survey->level->enemies[id].start, tile))
            return &survey->level->enemies[id];
    return NULL;
}
