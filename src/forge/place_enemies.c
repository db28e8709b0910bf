#include "forge/place_enemies.h"

#include <string.h>

#include "forge/placement.h"

enum {
    MOST_ENEMIES = 40,
    LEAST_TILES_EACH = 80,
    START_DISTANCE = 11, /* how far watchers keep from the start, if the level is large enough */
    LEAST_DEPTH = 4,
    LEAST_LEG = 4,
    GUARD_RANGE = 13, /* the steps from its first stop to the others */
    SEEKER_RANGE = 16,
    POST_RANGE = 7,
    PARTY_RANGE = 7,
};

static struct placement watcher_placement(const struct furnishing *furnishing)
{
    int32_t start_distance =
        int_max(int_min(START_DISTANCE, furnishing_deepest(furnishing) * 2 / 3), LEAST_DEPTH);

    return (struct placement){.unlocked = true,
                              .least_depth = start_distance,
                              .start_distance = start_distance - 1,
                              .roomy = 4,
                              .central = 30,
                              .apart = 60,
                              .avoids = "0",
                              .spacing = 8,
                              .jitter = 25};
}

/* The prize, the key and the loot in turn, and after those whatever ground has nobody. */
static struct point find_guarded(struct furnishing *furnishing, int32_t nth)
{
    struct placement placement = watcher_placement(furnishing);

    if (nth < furnishing_count(furnishing, "!$k"))
        return furnishing_find(furnishing, "!$k", nth);
    placement.apart = 200;
    placement.spacing = 2 * SEEKER_RANGE;
    return placement_find(&placement, furnishing, &furnishing->reach);
}

/* As near to what it guards as the placement allows. That may be outside a locked door. */
static struct point find_near(struct furnishing *furnishing, const struct placement *placement,
                              struct point guarded, int32_t steps)
{
    struct point at = NOWHERE;

    for (; point_exists(guarded) && !point_exists(at) && steps <= 4 * SEEKER_RANGE; steps *= 2)
        at = placement_find(placement, furnishing,
                            furnishing_look_around(furnishing, guarded, steps, true));
    return at;
}

/* Swaps neighbours until the loop no longer crosses itself. */
static void untangle(struct route *route)
{
    struct point *s = route->stops;

    for (int32_t pass = 0; pass < 4 && route->count == MOST_STOPS; pass++) {
        int32_t a = 1 + pass % 2;
        struct point before = s[a - 1];
        struct point after = s[(a + 2) % MOST_STOPS];
        if (point_open_length(before, s[a + 1]) + point_open_length(s[a], after) <
            point_open_length(before, s[a]) + point_open_length(s[a + 1], after)) {
            struct point first = s[a];
            s[a] = s[a + 1];
            s[a + 1] = first;
        }
    }
}

/* A round keeps to the house or to the grounds, whichever it begins in. */
static struct route plan_route(struct furnishing *furnishing, struct point first, int32_t count,
                               int32_t range)
{
    struct route route = {{first}, 1};
    struct placement placement = watcher_placement(furnishing);
    const struct flood *around = furnishing_look_around(furnishing, first, range, false);

    placement.least_gap = LEAST_LEG;
    placement.outdoors = furnishing_is_outdoors(furnishing, first) ? 100 : -100;
    for (; route.count < count; route.count++) {
        struct point stop = placement_find(&placement, furnishing, around);
        if (!point_exists(stop))
            break;
        route.stops[route.count] = stop;
        furnishing_mark(furnishing, stop, MARK_STOP);
    }
    untangle(&route);
    return route;
}

/* NULL if `at` is NOWHERE. */
static struct placed_enemy *add_enemy(struct furnishing *furnishing, char glyph, enum duty duty,
                                      struct point at, struct point guarded)
{
    if (!point_exists(at))
        return NULL;

    struct placed_enemy *enemy = &furnishing->enemies[furnishing->enemy_count++];
    *enemy =
        (struct placed_enemy){.glyph = glyph, .duty = duty, .route = {{at}, 1}, .guarded = guarded};
    furnishing_mark(furnishing, at, glyph);
    if (glyph != 'W')
        furnishing_mark(furnishing, at, MARK_STOP);
    return enemy;
}

static struct placed_enemy *add_watcher(struct furnishing *furnishing, char glyph, enum duty duty,
                                        struct point guarded)
{
    struct placement placement = watcher_placement(furnishing);

    return add_enemy(furnishing, glyph, duty, find_near(furnishing, &placement, guarded, 3),
                     guarded);
}

static void place_watcher(struct furnishing *furnishing, char glyph, struct point guarded)
{
    struct placed_enemy *enemy = add_watcher(furnishing, glyph, DUTY_ROUND, guarded);

    if (!enemy)
        return;

    int32_t stops = glyph == 'S' ? MOST_STOPS : random_between(&furnishing->random, 3, MOST_STOPS);
    enemy->route = plan_route(furnishing, enemy->route.stops[0], stops,
                              glyph == 'S' ? SEEKER_RANGE : GUARD_RANGE);
}

static void place_guest(struct furnishing *furnishing)
{
    struct placed_enemy *guest =
        add_watcher(furnishing, 'S', DUTY_GUEST, heist_party_place(furnishing->heist));

    if (guest)
        guest->route = plan_route(furnishing, guest->route.stops[0], 3, PARTY_RANGE);
}

/* A sentry has its back to a wall and room to be crept past. Where there is no such spot, the
 * Guard walks a round. */
static void place_sentry(struct furnishing *furnishing, struct point guarded)
{
    struct placement placement = watcher_placement(furnishing);
    struct point at = NOWHERE;

    placement.least_room = 5;
    placement.roomy = -20;
    placement.central = 0;
    placement.avoids = "!$k>G";
    placement.spacing = POST_RANGE;
    placement.least_gap = LEAST_LEG;
    if (point_exists(guarded))
        at = placement_find(&placement, furnishing,
                            furnishing_look_around(furnishing, guarded, POST_RANGE, true));
    if (!add_enemy(furnishing, 'G', DUTY_POST, at, guarded))
        place_watcher(furnishing, 'G', guarded);
}

/* One is enough for any house, and it must have far to come. */
static void place_ghost(struct furnishing *furnishing)
{
    struct placement placement = {
        .least_depth = 2 * START_DISTANCE, .deep = 100, .outdoors = -50, .jitter = 20};

    if (furnishing_count(furnishing, "W") == 0)
        add_enemy(furnishing, 'W', DUTY_ROAM,
                  placement_find(&placement, furnishing, &furnishing->reach), NOWHERE);
}

/* A small level has more enemies to the tile than a large one, or its tiers would all be alike. */
static int32_t enemy_quota(const struct furnishing *furnishing, int32_t usual)
{
    int32_t quota = furnishing_quota(furnishing, usual);
    int32_t crowd =
        int_min((usual + quota + 1) / 2, 1 + furnishing->reach.count / LEAST_TILES_EACH);

    return int_min(int_max(quota, crowd), MOST_ENEMIES);
}

void place_enemies(struct furnishing *furnishing, struct garrison garrison)
{
    int32_t percent = garrison.percent;
    const char *roster = furnishing->tier->roster;
    int32_t length = (int32_t)strlen(roster);
    int32_t full = enemy_quota(furnishing, length);
    int32_t guarded_count = 0;

    if (furnishing->tier->survive_seconds > 0)
        percent = int_max(percent, 1); /* there must be someone to hide from */
    for (int32_t i = 0; 100 * i < full * percent; i++) {
        char glyph = roster[i % length];
        if (glyph == 'W' && garrison.has_ghost)
            place_ghost(furnishing);
        else if (glyph == 'W')
            place_watcher(furnishing, 'G', find_guarded(furnishing, guarded_count++));
        else if (glyph == 'g' && i < length)
            place_watcher(furnishing, glyph, furnishing_find(furnishing, ">", 0));
        else if (glyph == 'P')
            place_sentry(furnishing, find_guarded(furnishing, guarded_count++));
        else if (glyph == 'R')
            add_watcher(furnishing, 'S', DUTY_ROAM, find_guarded(furnishing, guarded_count++));
        else
            place_watcher(furnishing, glyph, find_guarded(furnishing, guarded_count++));
    }
    for (int32_t i = 0; 100 * i < furnishing->tier->guests * percent; i++)
        place_guest(furnishing);
}
