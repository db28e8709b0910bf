/* How far each tile is from somewhere, for the player's feet. A bot finds its way from any tile by
 * walking downhill. Lengths are about the milliseconds that the walk takes, and are the unit in
 * which bots weigh everything else. */
#ifndef FOOTPAD_BOT_DISTANCE_FIELD_H
#define FOOTPAD_BOT_DISTANCE_FIELD_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/work_budget.h"
#include "map/grid.h"
#include "map/queue.h"

enum { DISTANCE_STRAIGHT = 250, DISTANCE_DIAGONAL = 354, DISTANCE_PER_TOLL = 10 };

#define DISTANCE_FAR UINT32_MAX

/* What the fields of one grid share. Only one of them can be spreading at a time. */
struct walk_costs {
    const struct grid *grid;
    struct work_budget *budget;
    uint8_t *tolls; /* for each tile, how much the bot would rather not cross it */
    uint16_t *ways; /* for each tile, once worked out: a bit for each step that its walls allow */
    bool shuns_hiding_places;
    struct queue queue;
};

/* Start from {0}. */
struct distance_field {
    struct walk_costs *costs;
    int32_t keys;
    bool pays_tolls;
    uint32_t *lengths;
    int32_t first, last; /* the stretch of `lengths` that is not all DISTANCE_FAR */
};

void walk_costs_init(struct walk_costs *costs, const struct grid *grid, struct work_budget *budget);
void walk_costs_free(struct walk_costs *costs);

/* Call it when the grid has changed. */
void walk_costs_forget_ways(struct walk_costs *costs);

void walk_costs_add_toll(struct walk_costs *costs, struct point tile, int32_t toll);

/* Empties the field. Then add its sources, and spread it as far as is needed. */
void distance_field_begin(struct distance_field *field, struct walk_costs *costs, int32_t keys,
                          bool pays_tolls);
void distance_field_add_source(struct distance_field *field, struct point source);

/* Settles the nearest tile that is left and returns it; NOWHERE when there is none. */
struct point distance_field_spread(struct distance_field *field);

void distance_field_free(struct distance_field *field);

static inline uint32_t distance_field_at(const struct distance_field *field, struct point tile)
{
    return field->lengths[grid_index(field->costs->grid, tile)];
}

/* The first step of a shortest way to a source, and `preferred` if that is one. DIR_COUNT on a
 * source, and where the field has not spread. */
enum dir distance_field_downhill(const struct distance_field *field, struct point from,
                                 enum dir preferred);

#endif
