#include "forge/place_items.h"

#include "forge/placement.h"

enum {
    MOST_LOOT = 7, /* with a key, few enough for a bot to find the best order */
    LEAST_LOOT_GAP = 4,
    MOST_SUPPLIES = 24,
};

static void place(struct furnishing *furnishing, char glyph, struct placement placement)
{
    furnishing_mark(furnishing, placement_find(&placement, furnishing, &furnishing->reach), glyph);
}

/* The distance at which this many things would lie evenly over the floor. */
static int32_t even_spacing(const struct furnishing *furnishing, int32_t count)
{
    int32_t spacing = 1;

    while (spacing * spacing * count < furnishing->reach.count)
        spacing++;
    return spacing;
}

static void place_exit(struct furnishing *furnishing)
{
    for (int32_t i = furnishing->reach.count - 1; i > 0; i--) {
        if (furnishing_given(furnishing, furnishing->reach.tiles[i]) == '>') {
            furnishing_mark(furnishing, furnishing->reach.tiles[i], '>');
            return;
        }
    }
    place(furnishing, '>',
          (struct placement){.deep = 100, .roomy = -4, .outdoors = 40, .jitter = 30});
}

static void place_key(struct furnishing *furnishing)
{
    for (int32_t i = 1; i < furnishing->reach.count; i++) {
        struct point p = furnishing->reach.tiles[i];
        if (furnishing_given(furnishing, p) == 'k' && furnishing_is_vacant(furnishing, p) &&
            furnishing_is_unlocked(furnishing, p)) {
            furnishing_mark(furnishing, p, 'k');
            return;
        }
    }
    place(furnishing, 'k',
          (struct placement){.unlocked = true,
                             .deep = 30,
                             .roomy = -5,
                             .outdoors = -100,
                             .apart = 50,
                             .avoids = "@>",
                             .spacing = even_spacing(furnishing, 3),
                             .jitter = 30});
}

static void place_loot(struct furnishing *furnishing)
{
    int32_t usual = furnishing->tier->loot;
    int32_t quota = int_min((usual + furnishing_quota(furnishing, usual) + 1) / 2, MOST_LOOT);
    struct placement placement = {.deep = 25,
                                  .roomy = -4,
                                  .outdoors = -100,
                                  .secluded = 70,
                                  .apart = 100,
                                  .avoids = "@>$k",
                                  .spacing = even_spacing(furnishing, quota + 1),
                                  .jitter = 30};

    quota = int_min(quota, 1 + furnishing->reach.count / 24);
    for (int32_t i = 1; i < furnishing->reach.count && furnishing_count(furnishing, "$") < quota;
         i++) {
        struct point p = furnishing->reach.tiles[i];
        if (furnishing_given(furnishing, p) == '$' && furnishing_is_vacant(furnishing, p) &&
            furnishing_gap(furnishing, p, "$", LEAST_LOOT_GAP) == LEAST_LOOT_GAP)
            furnishing_mark(furnishing, p, '$');
    }
    for (int32_t left = quota - furnishing_count(furnishing, "$"); left > 0; left--)
        place(furnishing, '$', placement);
}

/* Lamps hang where people would want them: over what is precious, and in the middle of things. */
static void place_lamps(struct furnishing *furnishing)
{
    int32_t range = furnishing->rules->sight.lamp_range;
    struct placement placement = {.start_distance = range + 2,
                                  .least_room = 2,
                                  .least_gap = 3,
                                  .roomy = 4,
                                  .central = 40,
                                  .avoids = "@*"};
    int32_t lit = int_min(furnishing_count(furnishing, "!$"), MOST_LOOT) *
                  furnishing->tier->lit_loot_percent / 100;

    for (int32_t i = 0; i < lit; i++) {
        const struct flood *around =
            furnishing_look_around(furnishing, furnishing_find(furnishing, "!$", i), 2, false);
        furnishing_mark(furnishing, placement_find(&placement, furnishing, around), '*');
    }
    placement.apart = 120;
    placement.spacing = 2 * range;
    placement.jitter = 50;
    for (int32_t left = furnishing_quota(furnishing, furnishing->tier->lamps); left > 0; left--)
        place(furnishing, '*', placement);
}

static void place_supplies(struct furnishing *furnishing, char glyph, int32_t usual)
{
    int32_t count = int_min(furnishing_quota(furnishing, usual), MOST_SUPPLIES);
    struct placement placement = {.unlocked = true,
                                  .deep = -20,
                                  .roomy = -6,
                                  .apart = 60,
                                  .avoids = "@>$kbo",
                                  .spacing = even_spacing(furnishing, count + MOST_LOOT),
                                  .jitter = 30};

    while (count-- > 0)
        place(furnishing, glyph, placement);
}

static bool lacks(const struct furnishing *furnishing, const char *glyph)
{
    return furnishing_count(furnishing, glyph) == 0;
}

void place_items(struct furnishing *furnishing)
{
    if (lacks(furnishing, ">") && furnishing->tier->survive_seconds == 0)
        place_exit(furnishing);
    if (lacks(furnishing, "k") && furnishing->bare->grid.counts[FIXTURE_LOCK] > 0)
        place_key(furnishing);
    if (lacks(furnishing, "$"))
        place_loot(furnishing);
    if (lacks(furnishing, "*"))
        place_lamps(furnishing);
    if (lacks(furnishing, "o"))
        place_supplies(furnishing, 'o', furnishing->tier->pebbles);
    if (lacks(furnishing, "b"))
        place_supplies(furnishing, 'b', furnishing->tier->batteries);
}
