/* How far each tile is from somewhere, for the player's feet. A bot finds its way from any tile by
 * walking downhill. Lengths are about the milliseconds that the walk takes, and are the unit in
 * which bots weigh everything else. */
#ifndef FOOTPAD_BOT_FIELD_H
#define FOOTPAD_BOT_FIELD_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/effort.h"
#include "map/grid.h"
#include "map/queue.h"

enum { FIELD_STRAIGHT = 250, FIELD_DIAGONAL = 354, FIELD_PER_TOLL = 10 };

#define FIELD_FAR UINT32_MAX

/* What the fields of one grid share. Only one of them can be spreading at a time. */
struct survey {
    const struct grid *grid;
    struct effort *effort;
    uint8_t *tolls;   /* for each tile, how much the bot would rather not cross it */
    uint8_t *ways[2]; /* without the key and with it: a bit for each step that a tile allows */
    struct queue queue;
};

/* Start from {0}. */
struct field {
    struct survey *survey;
    bool has_key, pays_tolls;
    uint32_t *lengths;
    int32_t first, last; /* the stretch of `lengths` that is not all FIELD_FAR */
};

void survey_init(struct survey *survey, const struct grid *grid, struct effort *effort);
void survey_free(struct survey *survey);
void survey_add_toll(struct survey *survey, struct point tile, int32_t toll);

/* Empties the field. Then add its sources, and spread it as far as is needed. */
void field_begin(struct field *field, struct survey *survey, bool has_key, bool pays_tolls);
void field_add_source(struct field *field, struct point source);

/* Settles the nearest tile that is left and returns it; NOWHERE when there is none. */
struct point field_spread(struct field *field);

void field_free(struct field *field);

static inline uint32_t field_at(const struct field *field, struct point tile)
{
    return field->lengths[grid_index(field->survey->grid, tile)];
}

/* The first step of a shortest way to a source, and `preferred` if that is one. DIR_COUNT on a
 * source, and where the field has not spread. */
enum dir field_downhill(const struct field *field, struct point from, enum dir preferred);

#endif
