#include "game/score.h"

static int32_t time_points(const struct score_rules *rules, const struct level *level,
                           int32_t ticks)
{
    if (level->goal == GOAL_SURVIVE)
        return rules->per_second_survived * level->survive_seconds;

    int64_t points =
        (int64_t)rules->at_par * level->par_seconds * TICKS_PER_SECOND / int_max(ticks, 1);
    return points < rules->most_for_time ? (int32_t)points : rules->most_for_time;
}

struct score score_round(const struct rules *rules, const struct level *level,
                         enum difficulty difficulty, const struct frame *last)
{
    struct score score = {.percent = rules->score.percent[difficulty]};

    if (last->status != STATUS_WON)
        return score;
    score.loot = rules->score.per_loot * last->player.loot;
    score.time = time_points(&rules->score, level, last->tick);
    score.stealth = last->spotted ? 0 : rules->score.never_spotted;
    score.total =
        (int32_t)((int64_t)(score.loot + score.time + score.stealth) * score.percent / 100);
    return score;
}
