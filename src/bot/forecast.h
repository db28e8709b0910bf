/* The careful bot's guesses at where a watcher is going. It is never shown a route, so it goes by
 * the way that the watcher is heading, the doors ahead of it, and where it has seen watchers walk.
 */
#ifndef FOOTPAD_BOT_FORECAST_H
#define FOOTPAD_BOT_FORECAST_H

#include <stdbool.h>
#include <stdint.h>

#include "base/random.h"
#include "game/level.h"

/* Each guess is a pair of waypoints: where the watcher stops next, and where it goes after that. */
enum { FORECAST_GUESSES = 3, FORECAST_WAYPOINTS = 2 * FORECAST_GUESSES };

struct forecast {
    const struct level *level;
    struct random *random;
    uint8_t *beats; /* for each tile, a bit for each way that a calm watcher has left it */
};

void forecast_init(struct forecast *forecast, const struct level *level, struct random *random);
void forecast_free(struct forecast *forecast);

void forecast_note_step(struct forecast *forecast, struct point from, struct point to);

static inline bool forecast_is_on_beat(const struct forecast *forecast, struct point tile)
{
    return forecast->beats[grid_index(&forecast->level->grid, tile)] != 0;
}

void forecast_waypoints(struct forecast *forecast, struct terrain terrain, struct point at,
                        enum dir heading, bool is_walking,
                        struct point waypoints[FORECAST_WAYPOINTS]);

#endif
