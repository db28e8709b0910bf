#include "forge/valuation.h"

#include "forge/names.h"
#include "sense/sight.h"

enum {
    LEAST_VALUE = 10,
    WATCH_RANGE = 12,
    FOR_EACH_STEP_NEARER = 3, /* of a stop that has a line to it */
    FOR_LIGHT = 15,
    FOR_A_LOCK = 50,
    FOR_DEPTH = 20,
    LEAST_DEAR_VALUE = 55,
};

static bool has_line(const struct furnishing *furnishing, struct point from, struct point to,
                     int32_t range)
{
    return point_within(from, to, range) &&
           sight_line((struct terrain){&furnishing->bare->grid, furnishing->as_drawn}, from, to);
}

static int32_t risk_from(const struct furnishing *furnishing, const struct placed_enemy *enemy,
                         struct point p)
{
    int32_t nearest = WATCH_RANGE;

    for (int32_t i = 0; i < enemy->route.count; i++)
        if (has_line(furnishing, enemy->route.stops[i], p, WATCH_RANGE))
            nearest = int_min(nearest, point_steps(enemy->route.stops[i], p));
    return FOR_EACH_STEP_NEARER * (WATCH_RANGE - nearest);
}

static int32_t risk_at(const struct furnishing *furnishing, struct point p)
{
    int32_t risk = FOR_DEPTH * furnishing_depth(furnishing, p) / furnishing_deepest(furnishing);
    bool is_lit = false;

    for (int32_t i = 0; i < furnishing->enemy_count; i++)
        risk += risk_from(furnishing, &furnishing->enemies[i], p);
    for (int32_t i = 0; i < furnishing->mark_count; i++)
        is_lit |=
            furnishing->marks[i].glyph == '*' &&
            has_line(furnishing, furnishing->marks[i].at, p, furnishing->rules->sight.lamp_range);
    return risk + FOR_LIGHT * is_lit + FOR_A_LOCK * !furnishing_is_unlocked(furnishing, p);
}

struct valued_loot valuation_write(const struct furnishing *furnishing, struct text *out)
{
    const struct heist *heist = furnishing->heist;
    const struct vocabulary *words = &heist->building->words;
    struct valued_loot dearest = {NOWHERE, NULL, 0};

    for (int32_t i = 0; i < furnishing_count(furnishing, "$"); i++) {
        struct point p = furnishing_find(furnishing, "$", i);
        int32_t value = LEAST_VALUE + risk_at(furnishing, p);
        struct valued_loot loot = {
            p,
            names_deal(value < LEAST_DEAR_VALUE ? words->cheap_loot : words->dear_loot, heist->deal,
                       i),
            value * heist->twist->value_percent / 500 * 5};
        loot.value = int_min(loot.value, heist->prize_value / 2 / 5 * 5);
        text_printf(out, "%d:%d name=\"%s\" value=%d\n", p.x, p.y, loot.name, loot.value);
        if (loot.value > dearest.value && furnishing_is_unlocked(furnishing, p))
            dearest = loot;
    }
    return dearest;
}
