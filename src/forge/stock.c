#include "forge/stock.h"

#include <string.h>

#include "forge/wish.h"

enum {
    MOST_LOOT = 7, /* with a key, few enough for a bot to find the best order */
    LEAST_LOOT_GAP = 4,
    MOST_SUPPLIES = 24,
};

static void place(struct venue *venue, char glyph, struct wish wish)
{
    venue_mark(venue, wish_grant(&wish, venue, &venue->reach), glyph);
}

/* The distance at which this many things would lie evenly over the venue. */
static int32_t even_spacing(const struct venue *venue, int32_t count)
{
    int32_t spacing = 1;

    while (spacing * spacing * count < venue->reach.count)
        spacing++;
    return spacing;
}

static void place_exit(struct venue *venue)
{
    for (int32_t i = venue->reach.count - 1; i > 0; i--) {
        if (venue_given(venue, venue->reach.tiles[i]) == '>') {
            venue_mark(venue, venue->reach.tiles[i], '>');
            return;
        }
    }
    place(venue, '>', (struct wish){.deep = 100, .roomy = -4, .outdoors = 40, .whim = 30});
}

static void place_key(struct venue *venue)
{
    for (int32_t i = 1; i < venue->reach.count; i++) {
        struct point p = venue->reach.tiles[i];
        if (venue_given(venue, p) == 'k' && venue_is_vacant(venue, p) &&
            venue_is_unlocked(venue, p)) {
            venue_mark(venue, p, 'k');
            return;
        }
    }
    place(venue, 'k',
          (struct wish){.unlocked = true,
                        .deep = 30,
                        .roomy = -5,
                        .outdoors = -100,
                        .apart = 50,
                        .shuns = "@>",
                        .spacing = even_spacing(venue, 3),
                        .whim = 30});
}

static void place_loot(struct venue *venue)
{
    int32_t usual = venue->tier->loot;
    int32_t quota = int_min((usual + venue_quota(venue, usual) + 1) / 2, MOST_LOOT);
    struct wish wish = {.deep = 25,
                        .roomy = -4,
                        .outdoors = -100,
                        .secluded = 70,
                        .apart = 100,
                        .shuns = "@>$k",
                        .spacing = even_spacing(venue, quota + 1),
                        .whim = 30};

    quota = int_min(quota, 1 + venue->reach.count / 24);
    for (int32_t i = 1; i < venue->reach.count && venue_count(venue, "$") < quota; i++) {
        struct point p = venue->reach.tiles[i];
        if (venue_given(venue, p) == '$' && venue_is_vacant(venue, p) &&
            venue_gap(venue, p, "$", LEAST_LOOT_GAP) == LEAST_LOOT_GAP)
            venue_mark(venue, p, '$');
    }
    for (int32_t left = quota - venue_count(venue, "$"); left > 0; left--)
        place(venue, '$', wish);
}

/* Lamps hang where people would want them: over what is precious, and in the middle of things. */
static void place_lamps(struct venue *venue)
{
    int32_t range = standard_rules.sight.lamp_range;
    struct wish wish = {.berth = range + 2,
                        .least_room = 2,
                        .least_gap = 3,
                        .roomy = 4,
                        .central = 40,
                        .shuns = "@*"};
    int32_t lit = venue_count(venue, "$") * venue->tier->lit_loot_percent / 100;

    for (int32_t i = 0; i < lit; i++) {
        const struct flood *around = venue_look_around(venue, venue_find(venue, "$", i), 2, false);
        venue_mark(venue, wish_grant(&wish, venue, around), '*');
    }
    wish.apart = 120;
    wish.spacing = 2 * range;
    wish.whim = 50;
    for (int32_t left = venue_quota(venue, venue->tier->lamps); left > 0; left--)
        place(venue, '*', wish);
}

static void place_supplies(struct venue *venue, char glyph, int32_t usual)
{
    int32_t count = int_min(venue_quota(venue, usual), MOST_SUPPLIES);
    struct wish wish = {.unlocked = true,
                        .deep = -20,
                        .roomy = -6,
                        .apart = 60,
                        .shuns = "@>$kbo",
                        .spacing = even_spacing(venue, count + MOST_LOOT),
                        .whim = 30};

    while (count-- > 0)
        place(venue, glyph, wish);
}

void stock_venue(struct venue *venue)
{
    place_exit(venue);
    if (venue->bare->grid.counts[FIXTURE_LOCK] > 0)
        place_key(venue);
    place_loot(venue);
    place_lamps(venue);
    place_supplies(venue, 'o', venue->tier->pebbles);
    if (strchr(venue->tier->roster, 'W'))
        place_supplies(venue, 'b', 2);
}
