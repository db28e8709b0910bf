/* How far each tile is from somewhere, for the player's feet. A bot finds its way from any tile by
 * walking downhill. Lengths are about the milliseconds that the walk takes, and are the unit in
 * which bots weigh everything else. */
#ifndef FOOTPAD_BOT_RELIEF_H
#define FOOTPAD_BOT_RELIEF_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/effort.h"
#include "map/grid.h"
#include "map/queue.h"

enum { RELIEF_STRAIGHT = 250, RELIEF_DIAGONAL = 354, RELIEF_PER_TOLL = 10 };

#define RELIEF_FAR UINT32_MAX

/* What the reliefs of one grid share. Only one of them can be spreading at a time. */
struct survey {
    const struct grid *grid;
    struct effort *effort;
    uint8_t *tolls;   /* for each tile, how much the bot would rather not cross it */
    uint8_t *ways[2]; /* without the key and with it: a bit for each step that a tile allows */
    struct queue queue;
};

/* Start from {0}. */
struct relief {
    struct survey *survey;
    bool has_key, pays_tolls;
    uint32_t *lengths;
    int32_t first, last; /* the stretch of `lengths` that is not all RELIEF_FAR */
};

void survey_init(struct survey *survey, const struct grid *grid, struct effort *effort);
void survey_free(struct survey *survey);
void survey_add_toll(struct survey *survey, struct point tile, int32_t toll);

/* Empties the relief. Then add its sources, and spread it as far as is needed. */
void relief_begin(struct relief *relief, struct survey *survey, bool has_key, bool pays_tolls);
void relief_add_source(struct relief *relief, struct point source);

/* Settles the nearest tile that is left and returns it; NOWHERE when there is none. */
struct point relief_spread(struct relief *relief);

void relief_free(struct relief *relief);

static inline uint32_t relief_at(const struct relief *relief, struct point tile)
{
    return relief->lengths[grid_index(relief->survey->grid, tile)];
}

/* The first step of a shortest way to a source, and `preferred` if that is one. DIR_COUNT on a
 * source, and where the relief has not spread. */
enum dir relief_downhill(const struct relief *relief, struct point from, enum dir preferred);

#endif
