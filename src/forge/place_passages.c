#include "forge/place_passages.h"

enum {
    MOST_OF_A_KIND = 24,
    LEAST_GAP = 6,    /* between two of a kind */
    COVER_RANGE = 10, /* a hiding place further than this from any round is of little use */
    GOOD_SHORT_CUT = 24,
};

static char glyph_at(const struct furnishing *furnishing, struct point p)
{
    return (char)(grid_contains(&furnishing->bare->grid, p) ? furnishing_given(furnishing, p)
                                                            : '#');
}

static bool is_plain_floor(const struct furnishing *furnishing, struct point p)
{
    return grid_tile(&furnishing->bare->grid, p) <= TILE_FOLIAGE &&
           furnishing_depth(furnishing, p) >= 0;
}

static int32_t count_wanted(const struct furnishing *furnishing, int32_t usual)
{
    int32_t for_tier = (usual * (furnishing->heist->tier_number + 2) + 2) / 5;

    return int_clamp(furnishing_quota(furnishing, for_tier), 1, MOST_OF_A_KIND);
}

/* Furniture against a wall, near where the watchers go. */
static int32_t worth_as_hiding_place(struct furnishing *furnishing, struct point p)
{
    int32_t walls = 0;

    if (glyph_at(furnishing, p) != '&' || furnishing_gap(furnishing, p, "H", LEAST_GAP) < LEAST_GAP)
        return -1;
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
        walls += glyph_at(furnishing, point_step(p, dir)) == '#';
    return 8 * int_min(walls, 1) + COVER_RANGE - furnishing_gap(furnishing, p, "0", COVER_RANGE) +
           furnishing_gap(furnishing, p, "H", 2 * COVER_RANGE) +
           random_below(&furnishing->random, 6);
}

void place_hiding_places(struct furnishing *furnishing)
{
    for (int32_t left = count_wanted(furnishing, furnishing->heist->building->hiding_places);
         left > 0; left--) {
        struct point best = NOWHERE;
        int32_t most = -1;
        for (int32_t i = 0; i < furnishing->reach.count * 4; i++) {
            struct point from = furnishing->reach.tiles[i / 4];
            struct point p = point_step(from, dir_turn(DIR_E, i % 4 * 2));
            int32_t worth = worth_as_hiding_place(furnishing, p);
            if (worth > most && furnishing_is_unlocked(furnishing, from)) {
                most = worth;
                best = p;
            }
        }
        furnishing_mark(furnishing, best, 'H');
    }
}

/* The worth of a way from a tile inside a room, or less than 0 if it will not do. */
typedef int32_t passage_worth(const struct furnishing *furnishing, struct point inside,
                              struct passage passage);

struct search {
    passage_worth *worth;
    struct passage best;
    int32_t most;
};

/* Tries each stretch of plain wall that has floor on both sides. */
static void try_walls(struct furnishing *furnishing, struct rect floor, struct search *search)
{
    FOR_EACH_TILE (inside, floor) {
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2) {
            struct point at = point_step(inside, dir);
            struct passage passage = {at, point_step(at, dir)};
            if (rect_contains(floor, at) || glyph_at(furnishing, at) != '#' ||
                glyph_at(furnishing, point_step(at, dir_turn(dir, 2))) != '#' ||
                glyph_at(furnishing, point_step(at, dir_turn(dir, -2))) != '#' ||
                !is_plain_floor(furnishing, inside) ||
                !is_plain_floor(furnishing, passage.outside) ||
                !furnishing_is_unlocked(furnishing, passage.outside))
                continue;

            int32_t worth = search->worth(furnishing, inside, passage);
            worth += worth < 0 ? 0 : random_below(&furnishing->random, 6);
            if (worth > search->most)
                *search = (struct search){search->worth, passage, worth};
        }
    }
}

/* The first lets a thief in from outdoors, and the others cut off long ways round. */
static int32_t worth_as_crawlway(const struct furnishing *furnishing, struct point inside,
                                 struct passage passage)
{
    int32_t saved = int_abs(furnishing_depth(furnishing, inside) -
                            furnishing_depth(furnishing, passage.outside));
    bool is_first = furnishing_count(furnishing, "^") == 0;

    if (!furnishing_is_unlocked(furnishing, inside) ||
        furnishing_gap(furnishing, passage.at, "^", LEAST_GAP) < LEAST_GAP)
        return -1;
    return int_min(saved, GOOD_SHORT_CUT) +
           (furnishing_is_outdoors(furnishing, passage.outside) == is_first ? GOOD_SHORT_CUT : 0);
}

void place_crawlways(struct furnishing *furnishing)
{
    const struct heist *heist = furnishing->heist;

    for (int32_t left = count_wanted(furnishing, heist->building->crawlways); left > 0; left--) {
        struct search search = {worth_as_crawlway, {NOWHERE, NOWHERE}, -1};
        for (int32_t id = 0; id < heist->room_count; id++)
            try_walls(furnishing, heist->rooms[id].floor, &search);
        furnishing_mark(furnishing, search.best.at, '^');
    }
}

/* From deep indoors, and by choice from a room that has no lock of the vault's. */
static int32_t worth_as_secret_door(const struct furnishing *furnishing, struct point inside,
                                    struct passage passage)
{
    const struct grid *grid = &furnishing->bare->grid;
    int32_t from_lock = COVER_RANGE;

    if (heist_room_at(furnishing->heist, passage.outside) < 0 ||
        !furnishing_is_vacant(furnishing, inside))
        return -1;
    for (int32_t i = 0; i < grid->counts[FIXTURE_LOCK]; i++)
        from_lock = int_min(from_lock,
                            point_steps(passage.at, grid->fixtures[grid->ids[FIXTURE_LOCK][i]].at));
    return 4 * from_lock;
}

struct passage place_secret_door(struct furnishing *furnishing)
{
    const struct heist *heist = furnishing->heist;
    struct search search = {worth_as_secret_door, {NOWHERE, NOWHERE}, -1};

    try_walls(furnishing, heist->rooms[heist->vault].floor, &search);
    furnishing_mark(furnishing, search.best.at, '?');
    return search.best;
}
