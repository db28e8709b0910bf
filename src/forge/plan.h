/* The plan of one house in its walled grounds, before anyone lives in it.
 *
 * It has no lone chokepoint. Whichever one room, corridor, garden or doorway is denied to the
 * player, all the rest can still be reached, with the key or without it, and the locked room has
 * two doors. */
#ifndef FOOTPAD_FORGE_PLAN_H
#define FOOTPAD_FORGE_PLAN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/random.h"
#include "forge/building.h"
#include "mapfile/drawing.h"

enum { PLAN_MOST_WIDTH = 90, PLAN_MOST_HEIGHT = 44, MOST_SPACES = 64, LEAST_ROOM_SIDE = 4 };

enum space_kind { SPACE_ROOM, SPACE_VAULT, SPACE_HALL, SPACE_CORRIDOR, SPACE_GROUNDS };

struct space {
    enum space_kind kind;
    struct rect floor; /* not for the grounds, which have any shape */
    const char *name;  /* "library" */
};

/* The sides on which a plot has a neighbour. The house stands back from those. */
struct borders {
    bool west, east, north, south;
};

struct plan {
    struct drawing drawing;
    const struct architecture *architecture;
    const struct shape *shape; /* its own, or the manor's on a plot where that will not fit */
    struct random *random;
    int32_t *owners; /* for each tile, the space that it lies in, or -1 for a wall */
    struct space spaces[MOST_SPACES];
    int32_t space_count;
    int32_t vault;
    struct point start, exit; /* by the outer wall; neither is drawn */
    struct point prize, key;  /* in the vault, and in a room well away from it; not drawn */
};

/* The size includes the outer wall, and runs from that of the least house to the most above. */
void plan_draw(struct plan *plan, const struct architecture *architecture, int32_t width,
               int32_t height, struct borders borders, struct random *random);
void plan_free(struct plan *plan);

static inline int32_t plan_owner(const struct plan *plan, struct point p)
{
    return rect_contains(drawing_rect(&plan->drawing), p)
               ? plan->owners[drawing_index(&plan->drawing, p)]
               : -1;
}

static inline bool plan_is_outdoors(const struct plan *plan, struct point p)
{
    return plan_owner(plan, p) >= 0 && plan->spaces[plan_owner(plan, p)].kind == SPACE_GROUNDS;
}

/* The worthiest tile, give or take, or NOWHERE. One of negative worth is never chosen. */
struct point plan_choose_tile(const struct plan *plan,
                              int32_t (*worth)(const struct plan *, struct point));

/* The stages of plan_draw, in order. One that returns false has met a dead end. */
bool plan_raise_wings(struct plan *plan, struct borders borders);
bool plan_cut_doors(struct plan *plan);
void plan_fit_rooms(struct plan *plan);
void plan_plant_grounds(struct plan *plan);
bool plan_has_loops(const struct plan *plan);

#endif
