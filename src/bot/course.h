/* The way to the goal from wherever a bot has strayed to: an itinerary, and a distance field for
 * each of its legs. A round of hide and seek has no legs, and nothing is left of it but time. */
#ifndef FOOTPAD_BOT_COURSE_H
#define FOOTPAD_BOT_COURSE_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/itinerary.h"

enum { COURSE_MOST_FIELDS = 12 };

/* It must not be moved once it is set up. */
struct course {
    const struct context *context;
    struct walk_costs costs; /* after changing its tolls, plot the course again */
    struct itinerary itinerary;
    struct distance_field
        fields[COURSE_MOST_FIELDS]; /* spread on demand; the legs take turns in them */
    int32_t field_legs[COURSE_MOST_FIELDS];
    int32_t field_count;
};

void course_init(struct course *course, const struct context *context, struct work_budget *budget);
void course_free(struct course *course);

/* Starts from the thief, whose leg is then 0. False if no way was found. */
bool course_plot(struct course *course, const struct world *world, const struct thief *thief);

/* The first leg, from `leg` on, that has not been finished. */
int32_t course_leg(const struct course *course, const struct world *world,
                   const struct thief *thief, int32_t leg);

/* The distance field that leads to the end of a leg. It is good until the next call. */
const struct distance_field *course_field(struct course *course, int32_t leg);

/* How much is left to do, as a length. */
int64_t course_left(struct course *course, const struct world *world, const struct thief *thief,
                    int32_t leg);

/* Sets each tile's toll by what the floor plan says of it: lamplight and loud floors cost more. */
void course_toll_plan(struct course *course, int32_t lit_toll);

/* Adds a toll to the tiles that a watcher has in view. */
void course_toll_view(struct course *course, struct terrain terrain, struct point eye,
                      int32_t notch, int32_t toll);

/* Adds a toll to the tiles about a place where things went badly. */
void course_toll_around(struct course *course, struct point place, int32_t toll);

#endif
