/* The way to the goal from wherever a bot has strayed to: a list of legs, and a distance field for
 * each. In hide and seek what is left is time, and there are legs only for a sweep. */
#ifndef FOOTPAD_BOT_COURSE_H
#define FOOTPAD_BOT_COURSE_H

#include <stdbool.h>
#include <stdint.h>

#include "bot/distance_field.h"
#include "bot/leg.h"

enum { COURSE_MOST_FIELDS = 12 };

/* It must not be moved once it is set up. */
struct course {
    struct context *context;
    struct walk_costs costs; /* after changing its tolls, plot the course again */
    bool sweeps;             /* it takes in all the loot and every purse */
    struct legs legs;
    uint32_t stray; /* how far a field spreads beyond the start of its leg */
    struct distance_field fields[COURSE_MOST_FIELDS]; /* spread on demand; the legs take turns */
    int32_t field_legs[COURSE_MOST_FIELDS];
    int32_t field_count;
};

void course_init(struct course *course, struct context *context, struct work_budget *budget);
void course_free(struct course *course);

/* Plans the whole way from the thief, whose leg is then 0. False if no way was found. */
bool course_plot(struct course *course, const struct world *world, const struct thief *thief);

/* For a bot that has filled in the legs for itself. */
void course_take_legs(struct course *course, uint32_t stray);

/* The first leg, from `leg` on, that has not been finished. The last never is. */
int32_t course_leg(const struct course *course, const struct world *world,
                   const struct thief *thief, int32_t leg);

/* The next step along a leg, and `preferred` if that is as good as any. DIR_COUNT at its end, too
 * far from it, or if there are no legs. */
enum dir course_step(struct course *course, const struct world *world, int32_t leg,
                     struct point from, enum dir preferred);

/* How much is left to do, as a length. */
int64_t course_left(struct course *course, const struct world *world, const struct thief *thief,
                    int32_t leg);

/* Sets each tile's toll by the floor plan: lamplight, loud floors, water and crawlways cost more.
 */
void course_toll_plan(struct course *course, struct terrain terrain, int32_t lit_toll);

/* Keeps the way to optional loot off the exits, where the round would end too soon. */
void course_toll_exits(struct course *course);

/* Adds a toll to the tiles that a watcher has in view. */
void course_toll_view(struct course *course, struct terrain terrain, struct point eye,
                      int32_t notch, int32_t toll);

/* Adds a toll to the tiles about a place where things went badly. */
void course_toll_around(struct course *course, struct point place, int32_t toll);

#endif
