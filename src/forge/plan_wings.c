/* The shell of a house. A figure is stretched over the plot to give the wings, a corridor is run
 * down each wing that has room for one, and what remains is cut into rooms. */
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "forge/plan.h"

enum {
    LEAST_BAY = 6,
    MOST_BAY = 26,
    LEAST_MARGIN = 3, /* leaves a way two tiles wide */
    LEAST_HOUSE_SIDE = 13,
    MOST_FOOTPRINTS = 50, /* tried before the plan is begun again */
};

/* A figure as it lies on the plot. */
struct footprint {
    int32_t columns, rows;
    char bays[MOST_BAYS][MOST_BAYS];
    int32_t xs[MOST_BAYS + 1], ys[MOST_BAYS + 1]; /* the walls between bays */
    struct rect rect;
    uint32_t salt;
};

static void choose_figure(struct footprint *print, const struct shape *shape, struct random *random)
{
    const char *const *letters = shape->figures[random_below(random, shape->figure_count)];
    bool mirrored = random_chance(random, 50);
    bool upturned = random_chance(random, 50);
    bool on_end = random_chance(random, 35);
    int32_t columns = (int32_t)strlen(letters[0]);
    int32_t rows = 1;

    while (letters[rows])
        rows++;
    print->columns = on_end ? rows : columns;
    print->rows = on_end ? columns : rows;
    for (int32_t y = 0; y < rows; y++)
        for (int32_t x = 0; x < columns; x++)
            print->bays[on_end ? x : y][on_end ? y : x] =
                letters[upturned ? rows - 1 - y : y][mirrored ? columns - 1 - x : x];
}

/* Moves two opposite walls of the house in from the outer wall. Either may stay against it. */
static void stand_back(const struct plan *plan, int32_t *low, int32_t *high, bool low_must,
                       bool high_must)
{
    int32_t side = *high - *low;
    int32_t spare = int_max(int_min(side - LEAST_HOUSE_SIDE, side * plan->shape->margin_thirds / 3),
                            LEAST_MARGIN * (low_must + high_must));
    int32_t before = 0;
    int32_t after = 0;

    do {
        before = plan->shape->margins[random_below(plan->random, MARGIN_CHOICES)];
        after = plan->shape->margins[random_below(plan->random, MARGIN_CHOICES)];
    } while (before + after > spare || (low_must && before == 0) || (high_must && after == 0));
    *low += before;
    *high -= after;
}

/* Shares a side of the house among its bays. A formal house is the same from both ends. */
static bool space_walls(struct random *random, int32_t *walls, int32_t bays, int32_t low,
                        int32_t high, bool formal)
{
    int32_t sums[MOST_BAYS + 1] = {0};

    for (int32_t i = 0; i < bays; i++)
        sums[i + 1] = sums[i] + random_between(random, 10, 17);
    for (int32_t i = 0; i <= bays; i++) {
        bool echoes = formal && 2 * i > bays;
        walls[i] = echoes ? high - (walls[bays - i] - low)
                          : low + (high - low) * sums[i] / int_max(sums[bays], 1);
        if (i > 0 && (walls[i] - walls[i - 1] < LEAST_BAY || walls[i] - walls[i - 1] > MOST_BAY))
            return false;
    }
    return true;
}

static bool lay_footprint(struct footprint *print, const struct plan *plan, struct borders borders)
{
    struct random *random = plan->random;
    struct rect *rect = &print->rect;
    bool formal = random_chance(random, plan->shape->formal_percent);

    *rect = drawing_rect(&plan->drawing);
    print->salt = random_next(random);
    choose_figure(print, plan->shape, random);
    stand_back(plan, &rect->first.x, &rect->last.x, borders.west, borders.east);
    stand_back(plan, &rect->first.y, &rect->last.y, borders.north, borders.south);
    return space_walls(random, print->xs, print->columns, rect->first.x, rect->last.x, formal) &&
           space_walls(random, print->ys, print->rows, rect->first.y, rect->last.y, formal);
}

/* The walls of the wing with this letter. The rect is empty if there is none. */
static struct rect wing_walls(const struct footprint *print, char letter)
{
    struct rect walls = {print->rect.last, print->rect.first};

    for (int32_t y = 0; y < print->rows; y++) {
        for (int32_t x = 0; x < print->columns; x++) {
            if (print->bays[y][x] != letter)
                continue;
            walls.first.x = int_min(walls.first.x, print->xs[x]);
            walls.first.y = int_min(walls.first.y, print->ys[y]);
            walls.last = (struct point){print->xs[x + 1], print->ys[y + 1]};
        }
    }
    return walls;
}

/* How far a wing's wall stands behind the front of the house. It goes by the wing's size, so that
 * the twin wings of a formal house match. */
static int32_t recess(const struct footprint *print, enum dir side, int32_t front, int32_t depth)
{
    static const int32_t steps[] = {0, 0, 0, 2, 2, 3, 4};
    uint64_t hash = hash_number(hash_number(hash_number(HASH_START, print->salt), side), front);
    int32_t step = steps[hash % COUNT_OF(steps)];

    return depth - step > LEAST_BAY + 1 ? step : 0;
}

static struct rect recessed(const struct footprint *print, struct rect plot, struct rect walls)
{
    struct rect house = print->rect;
    int32_t width = rect_width(walls);
    int32_t height = rect_height(walls);

    if (walls.first.y == house.first.y && house.first.y > plot.first.y)
        walls.first.y += recess(print, DIR_N, width, rect_height(walls));
    if (walls.last.y == house.last.y && house.last.y < plot.last.y)
        walls.last.y -= recess(print, DIR_S, width, rect_height(walls));
    if (walls.first.x == house.first.x && house.first.x > plot.first.x)
        walls.first.x += recess(print, DIR_W, height, rect_width(walls));
    if (walls.last.x == house.last.x && house.last.x < plot.last.x)
        walls.last.x -= recess(print, DIR_E, height, rect_width(walls));
    return walls;
}

static void add_space(struct plan *plan, enum space_kind kind, struct rect floor)
{
    if (plan->space_count < MOST_SPACES && rect_breadth(floor) > 0)
        plan->spaces[plan->space_count++] = (struct space){.kind = kind, .floor = floor};
}

/* A corridor down the wing, `across` from its side. It may stop short at a room of full breadth. */
static void add_corridor(struct plan *plan, struct rect wing, int32_t across, int32_t width)
{
    int32_t length = rect_length(wing);
    int32_t breadth = rect_breadth(wing);
    int32_t end = random_between(plan->random, 5, 7);
    int32_t from = 0;

    if (length - end > 13 && random_chance(plan->random, 35)) {
        length -= end + 1;
        from = random_chance(plan->random, 50) ? end + 1 : 0;
        add_space(plan, SPACE_ROOM, rect_part(wing, from > 0 ? 0 : length + 1, end, 0, breadth));
    }
    add_space(plan, SPACE_CORRIDOR, rect_part(wing, from, length, across, width));
    add_space(plan, SPACE_ROOM, rect_part(wing, from, length, 0, across - 1));
    add_space(plan, SPACE_ROOM,
              rect_part(wing, from, length, across + width + 1, breadth - across - width - 1));
}

/* A broad wing has rooms on both sides of its corridor. A narrower one has the corridor on the side
 * toward the middle of the house, and the narrowest has none: its rooms open into each other. */
static void add_wing(struct plan *plan, struct rect wing, struct point middle)
{
    bool has_corridors = plan->shape->has_corridors;
    int32_t breadth = rect_breadth(wing);
    int32_t range = LEAST_ROOM_SIDE + 1;
    int32_t width =
        breadth >= 2 * range + 3 || breadth == range + 4 || breadth == range + 5 ? 3 : 2;

    if (random_chance(plan->random, 30))
        width = 2;
    if (has_corridors && breadth >= 2 * range + width) {
        int32_t slack = breadth - 2 * range - width;
        add_corridor(plan, wing, range + random_between(plan->random, slack / 3, slack - slack / 3),
                     width);
    } else if (has_corridors && breadth >= range + width && rect_length(wing) >= 12 &&
               random_chance(plan->random, 80)) {
        struct point near = rect_centre(rect_part(wing, 0, rect_length(wing), 0, 1));
        bool faces_middle = point_distance_squared(near, middle) <
                            point_distance_squared(rect_centre(wing), middle);
        add_corridor(plan, wing, faces_middle ? 0 : breadth - width, width);
    } else {
        add_space(plan, SPACE_ROOM, wing);
    }
}

static bool wants_dividing(const struct plan *plan, struct rect floor)
{
    int32_t area =
        random_between(plan->random, plan->shape->least_split_area, plan->shape->most_split_area);

    return rect_length(floor) > 2 * LEAST_ROOM_SIDE &&
           (rect_area(floor) > area || 2 * rect_length(floor) > 5 * rect_breadth(floor));
}

static void divide_rooms(struct plan *plan)
{
    for (int32_t id = 0; id < plan->space_count; id++) {
        struct space *space = &plan->spaces[id];
        while (space->kind == SPACE_ROOM && wants_dividing(plan, space->floor)) {
            struct rect floor = space->floor;
            int32_t length = rect_length(floor);
            int32_t least = int_max(LEAST_ROOM_SIDE, int_min(rect_breadth(floor), length - 1) / 2);
            least += length > 2 * least + 2;

            int32_t wall = random_between(plan->random, least, length - least - 1);
            space->floor = rect_part(floor, 0, wall, 0, rect_breadth(floor));
            add_space(plan, SPACE_ROOM,
                      rect_part(floor, wall + 1, length - wall - 1, 0, rect_breadth(floor)));
        }
    }
}

bool plan_raise_wings(struct plan *plan, struct borders borders)
{
    struct footprint print = {0};

    for (int32_t tries = 1; !lay_footprint(&print, plan, borders); tries++)
        if (tries == MOST_FOOTPRINTS)
            return false;
    for (const char *letter = "Habcde"; *letter; letter++) {
        struct rect walls = wing_walls(&print, *letter);
        if (rect_breadth(walls) <= 0)
            continue;
        walls = recessed(&print, drawing_rect(&plan->drawing), walls);
        drawing_fill(&plan->drawing, walls, '#');

        struct rect floor = rect_grown(walls, -1);
        if (*letter == 'H' && rect_area(floor) <= int_min(plan->shape->most_hall_area,
                                                          rect_area(drawing_rect(&plan->drawing)) /
                                                              plan->shape->halls_per_plot))
            add_space(plan, SPACE_HALL, floor);
        else
            add_wing(plan, floor, rect_centre(print.rect));
    }
    divide_rooms(plan);
    for (int32_t id = 0; id < plan->space_count; id++) {
        drawing_fill(&plan->drawing, plan->spaces[id].floor, '.');
        FOR_EACH_TILE (p, plan->spaces[id].floor)
            plan->owners[drawing_index(&plan->drawing, p)] = id;
    }
    return plan->space_count < MOST_SPACES &&
           (!plan->shape->needs_hall || plan->spaces[0].kind == SPACE_HALL);
}
