#include "game/score.h"

#include "game/thief.h"

const char *const medal_names[MEDAL_COUNT + 1] = {"unseen", "traceless", "sweep", "swift", NULL};

/* `frame` is NULL for the start of a round. */
static int32_t purses_left(const struct level *level, const struct frame *frame)
{
    int32_t count = 0;

    for (int32_t id = 0; id < level->enemy_count; id++)
        count +=
            level->enemies[id].carries == CARRIES_PURSE && !(frame && frame->enemies[id].robbed);
    return count;
}

static int32_t treasure_count(const struct level *level)
{
    return level->grid.counts[FIXTURE_LOOT] + level->grid.counts[FIXTURE_PRIZE];
}

int32_t score_things_left(const struct level *level, const struct frame *frame)
{
    return treasure_count(level) - frame->player.loot - frame->player.prizes +
           purses_left(level, frame);
}

int32_t score_medals_offered(const struct rules *rules, const struct level *level)
{
    int32_t offered = rules->score.medals ? EVERY_MEDAL : 0;

    if (!level_has_alarm(level, rules))
        offered &= ~medal_bit(MEDAL_TRACELESS);
    if (treasure_count(level) + purses_left(level, NULL) == 0)
        offered &= ~medal_bit(MEDAL_SWEEP);
    if (level->goal == GOAL_SURVIVE)
        offered &= ~medal_bit(MEDAL_SWIFT);
    return offered;
}

int32_t score_medals(const struct rules *rules, const struct level *level,
                     const struct frame *frame)
{
    const bool earned[MEDAL_COUNT] = {
        [MEDAL_UNSEEN] = !frame->spotted,
        [MEDAL_TRACELESS] = frame->alarm == ALARM_CALM,
        [MEDAL_SWEEP] = score_things_left(level, frame) == 0,
        [MEDAL_SWIFT] = frame->tick <= level->par_seconds * TICKS_PER_SECOND,
    };
    int32_t medals = 0;

    for (enum medal medal = 0; medal < MEDAL_COUNT; medal++)
        medals |= earned[medal] ? medal_bit(medal) : 0;
    return medals & score_medals_offered(rules, level);
}

int32_t score_haul(const struct rules *rules, const struct level *level, const struct frame *frame)
{
    const struct grid *grid = &level->grid;
    int32_t haul = frame->player.purse;

    for (int32_t i = 0; i < grid->counts[FIXTURE_PRIZE]; i++) {
        int32_t id = grid->ids[FIXTURE_PRIZE][i];
        if (frame_terrain(level, frame).states[id] != FIXTURE_AS_DRAWN)
            haul = int_min(haul + level_value(level, rules, id), MOST_PURSE);
    }
    return haul;
}

static int32_t time_points(const struct score_rules *rules, const struct level *level,
                           int32_t ticks)
{
    if (level->goal == GOAL_SURVIVE)
        return rules->per_second_survived * level->survive_seconds;

    int64_t par = (int64_t)level->par_seconds * TICKS_PER_SECOND;
    int64_t slack = par * rules->par_slack_percent / 100;
    int64_t points = rules->at_par * (par + slack) / (int_max(ticks, 1) + slack);
    return points < rules->most_for_time ? (int32_t)points : rules->most_for_time;
}

static int32_t stealth_points(const struct score_rules *rules, const struct frame *last)
{
    return (last->spotted ? 0 : rules->never_spotted) +
           rules->no_tension * int_max(100 - last->peak, 0) / 100 +
           rules->no_evidence * rules->half_evidence / (rules->half_evidence + last->evidence);
}

/* A crew's is the mean of them all. */
static int32_t health_points(const struct score_rules *rules, int32_t full,
                             const struct frame *last)
{
    int32_t sum = last->party.count > 0 ? 0 : last->player.health;

    for (int32_t id = 0; id < last->party.count; id++)
        sum += last->thieves[id].body.health;
    return rules->full_health * sum / (full * int_max(last->party.count, 1));
}

struct score score_round(const struct rules *rules, const struct level *level,
                         enum difficulty difficulty, const struct frame *last)
{
    struct score score = {.percent = rules->score.percent[difficulty]};

    if (last->party.mode == MODE_HIDE)
        return (struct score){.percent = 100, .total = last->thieves[last->viewer].points};
    if (last->party.mode == MODE_CREW && last->status == STATUS_WON)
        score.percent = score.percent * frame_count_thieves(last, THIEF_OUT) / last->party.count;
    if (last->status != STATUS_WON)
        return score;
    score.loot = rules->score.per_loot * last->player.loot +
                 rules->score.per_value * score_haul(rules, level, last);
    score.time = time_points(&rules->score, level, last->tick);
    score.health = health_points(&rules->score, thief_full_health(level, rules, difficulty), last);
    score.stealth = stealth_points(&rules->score, last);
    score.total = (int32_t)((int64_t)(score.loot + score.time + score.health + score.stealth) *
                            score.percent / 100);
    score.medals = score_medals(rules, level, last);
    return score;
}
