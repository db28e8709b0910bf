#include "ai/suspicion.h"

/* (0.10 + 0.05 d) * (0.15 + 1.7 (1 - blend/100)) * motion * clamp(2.2 - distance/12, 0.4, 2.2) */
fixed suspicion_rate(const struct suspicion_rules *rules, enum difficulty difficulty,
                     enum enemy_kind kind, struct exposure exposure)
{
    fixed keenness = rules->base_gain + rules->gain_per_difficulty * (int32_t)difficulty;
    fixed contrast = rules->least_exposure + rules->bare_exposure / 100 * (100 - exposure.blend);
    int32_t motion = exposure.moving ? rules->motion_factor : 1;
    fixed falloff = fixed_root(exposure.distance_squared) / rules->falloff_range;
    fixed nearness =
        int_clamp(rules->nearest_factor - falloff, rules->farthest_factor, rules->nearest_factor);
    fixed rate = fixed_multiply(fixed_multiply(keenness, contrast) * motion, nearness);

    return kind == ENEMY_GUARD ? rate * rules->guard_factor : rate;
}

fixed suspicion_rise(const struct suspicion_rules *rules, fixed meter, fixed rate)
{
    return int_min(meter + rate / TICKS_PER_SECOND, rules->ceiling);
}

fixed suspicion_fall(const struct suspicion_rules *rules, fixed meter)
{
    return int_max(meter - rules->decay / TICKS_PER_SECOND, 0);
}
