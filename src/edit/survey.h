/* What the game makes of a document: its level, as far as that can be understood, and its faults,
 * each on its tile. */
#ifndef FOOTPAD_EDIT_SURVEY_H
#define FOOTPAD_EDIT_SURVEY_H

#include <stdint.h>

#include "base/report.h"
#include "edit/document.h"
#include "edit/trail.h"
#include "view/round_memory.h"

/* Start from {0}. It must not be moved. */
struct map_survey {
    struct report report;
    struct point fault_tiles[REPORT_MOST_FAULTS]; /* NOWHERE for a fault that has none */
    bool has_start;
    bool route_given[LEVEL_MOST_ENEMIES];

    /* These are NULL if there is no grid, or it has too many enemies. */
    struct level *level; /* it has a start, even if the map has none */
    struct round *round; /* as it begins */
    struct round_memory memory;
    uint8_t *heat; /* NULL until it is asked for, as the next is */
    struct trail_mark *routes;
};

/* Replaces what the survey held. */
void survey_take(struct map_survey *survey, const struct document *document,
                 const struct rules *rules);
void survey_free(struct map_survey *survey);

/* As heat_measure and trail_of_routes, but each is done only once. There must be a level. */
const uint8_t *survey_heat(struct map_survey *survey);
const struct trail_mark *survey_routes(struct map_survey *survey);

/* The worst fault on that tile, or on that line of the document; or NULL. */
const struct fault *survey_fault_at(const struct map_survey *survey, struct point tile);
const struct fault *survey_fault_on_line(const struct map_survey *survey, int32_t index);

/* The orders of the enemy that starts there, or NULL. */
const struct orders *survey_enemy_at(const struct map_survey *survey, struct point tile);

#endif
