#include "bot/tactic_cost.h"

#include "ai/suspicion.h"
#include "game/thief.h"
#include "sense/sight.h"

enum {
    CAUGHT = 150000,
    CAUGHT_PER_TICK = 500, /* sooner is surer, and leaves no time to think again */
    WOUND = 40000,
    FULL_METER = 20000,
    ALARM = 15000,
    PER_BATTERY_SECOND = 1200,
    PER_BREATH_SECOND = 1200,
    GOOD_PROGRESS = 500, /* for one decision */
    PEBBLE = 1500,
    PER_EVIDENCE = 1500,
    PER_TICK_IN_THE_OPEN = 20, /* of an alert house */
    PER_TICK_ON_THE_TRAIL = 100,
    PER_TICK_AWAITING_SEARCH = 80, /* in a hiding place that will be among the first opened */
    PER_TICK_CORNERED = 300,       /* in any, with someone who may be searching close by */
    OPENING_RANGE = 5,
    TRAIL_RANGE = 20,
    ALERT_STRANGER_FACTOR = 3,
    PER_TICK_CAMPING = 60,
    PER_TICK_HAUNTED = 30,
    PER_TICK_ON_BEAT = 10,
    GUARD_ROUSED = 1000,
    PER_TICK_CLOSE = 150,
    GUARD_TURNING_PERCENT =
        12, /* the chance that one who is looking elsewhere will look this way */
    SEEKER_TURNING_PERCENT = 35,
    STRANGER_DISTANCE = 8,
    STRANGER_LIT_PERCENT = 4,
    STRANGER_DARK_PERCENT = 1,
};

static int32_t meter_cost(fixed meter)
{
    return (int32_t)((int64_t)fixed_multiply(meter, meter) * FULL_METER / FIXED_ONE) +
           (meter >= FIXED_ONE ? ALARM : 0);
}

/* What one tick in such a view would cost, at that chance. */
static int32_t exposure_cost(const struct pilot *pilot, enum enemy_kind kind,
                             int32_t distance_squared, int32_t percent)
{
    const struct rules *rules = pilot->context->rules;
    const struct thief *thief = pilot_thief(pilot);
    struct exposure exposure = {thief_blend(pilot->context, thief), thief_moving(rules, thief),
                                distance_squared};
    fixed rate = suspicion_rate(&rules->suspicion, pilot->world->setup.difficulty, kind, exposure);

    return (int32_t)((int64_t)rate * FULL_METER * percent / 100 / TICKS_PER_SECOND / FIXED_ONE);
}

/* The belief is only a guess, so it is worth keeping clear of anyone who could turn round. */
static int32_t risk_from(const struct belief *belief, const struct pilot *pilot, int32_t id,
                         int32_t range)
{
    const struct enemy *enemy = &pilot->world->enemies[id];
    const struct orders *orders = &pilot->context->level->enemies[id];
    struct point at = pilot_thief(pilot)->at;
    int32_t distance_squared = point_distance_squared(enemy->at, at);
    bool keeps_post = orders->post && state_is_calm(enemy->state) && !belief->tracks[id].turns;

    if (orders->kind == ENEMY_GHOST)
        return enemy->in_view && enemy->state != STATE_FLEEING ? PER_TICK_HAUNTED : 0;
    if (range == 0 && !keeps_post && belief->world->house.alarm == ALARM_ALERT &&
        distance_squared <= OPENING_RANGE * OPENING_RANGE &&
        grid_has(&belief->level.grid, at, FIXTURE_HIDING_PLACE))
        return PER_TICK_CORNERED;
    if (keeps_post || range == 0 || distance_squared >= (range + 1) * (range + 1) ||
        !sight_line(world_terrain(pilot->context, pilot->world), enemy->at, at))
        return 0;
    return exposure_cost(pilot, orders->kind, distance_squared,
                         orders->kind == ENEMY_SEEKER ? SEEKER_TURNING_PERCENT
                                                      : GUARD_TURNING_PERCENT) +
           (distance_squared <= 4 ? PER_TICK_CLOSE : 0);
}

/* Searchers begin where the thief was last known to be. */
static int32_t search_risk(const struct belief *belief, const struct thief *thief, bool concealed)
{
    int32_t nearness = point_exists(belief->trail)
                           ? int_max(TRAIL_RANGE - point_steps(belief->trail, thief->at), 0)
                           : 0;
    int32_t risk = concealed ? 0 : PER_TICK_IN_THE_OPEN;

    if (grid_has(&belief->level.grid, thief->at, FIXTURE_HIDING_PLACE) &&
        belief_is_on_trail(belief, thief->at))
        risk = PER_TICK_AWAITING_SEARCH;
    return risk + PER_TICK_ON_THE_TRAIL * nearness / TRAIL_RANGE;
}

static int32_t risk_per_tick(const struct belief *belief, const struct pilot *pilot)
{
    const struct rules *rules = pilot->context->rules;
    const struct thief *thief = pilot_thief(pilot);
    struct terrain terrain = world_terrain(pilot->context, pilot->world);
    bool concealed = thief_is_concealed(pilot->context, thief);
    bool lit = thief->flashlight || sight_lit(terrain, &rules->sight, thief->at);
    int32_t range = concealed ? 0 : sight_range(terrain.grid, &rules->sight, thief->at, lit);
    int32_t risk = concealed
                       ? 0
                       : exposure_cost(pilot, ENEMY_SEEKER, STRANGER_DISTANCE * STRANGER_DISTANCE,
                                       lit ? STRANGER_LIT_PERCENT : STRANGER_DARK_PERCENT);

    if (belief->world->house.alarm == ALARM_ALERT)
        risk = ALERT_STRANGER_FACTOR * risk + search_risk(belief, thief, concealed);
    for (int32_t id = 0; id < pilot->world->enemy_count; id++)
        risk += risk_from(belief, pilot, id, range);
    if (forecast_is_on_beat(&belief->forecast, thief->at))
        risk += PER_TICK_ON_BEAT;
    if (belief->haunted && (thief->still_ms > rules->ghost.still_ms ||
                            thief_shuffle_ms(thief) >= rules->ghost.shuffle_ms))
        risk += PER_TICK_CAMPING;
    return risk;
}

static int32_t spending(const struct thief *before, const struct thief *after)
{
    return (before->health - after->health) * WOUND + (before->pebbles - after->pebbles) * PEBBLE +
           int_max(before->battery_ms - after->battery_ms, 0) * PER_BATTERY_SECOND / 1000 +
           int_max(before->breath_us - after->breath_us, 0) / 1000 * PER_BREATH_SECOND / 1000;
}

/* Charges for each meter that has passed its peak. */
static int32_t new_suspicion(const struct pilot *pilot, fixed *peaks)
{
    int32_t danger = 0;

    for (int32_t id = 0; id < pilot->world->enemy_count; id++) {
        fixed meter = pilot->world->enemies[id].meter;
        if (meter > peaks[id] && enemy_kind_watches(pilot->context->level->enemies[id].kind)) {
            danger += meter_cost(meter) - meter_cost(peaks[id]);
            peaks[id] = meter;
        }
    }
    return danger;
}

/* The danger that is left at the end of the horizon. */
static int32_t pending_danger(const struct pilot *pilot)
{
    int32_t danger = 0;

    for (int32_t id = 0; id < pilot->world->enemy_count; id++) {
        const struct enemy *enemy = &pilot->world->enemies[id];
        if (enemy_kind_watches(pilot->context->level->enemies[id].kind))
            danger += meter_cost(enemy->meter) / (enemy->in_view ? 1 : 2);
        if (enemy->strike_ms > 0)
            danger += WOUND / 2;
        if (enemy->state == STATE_INVESTIGATE &&
            point_within(enemy->belief, pilot_thief(pilot)->at, 4))
            danger += GUARD_ROUSED;
    }
    return danger;
}

/* A tactic being played through. */
struct rollout {
    const struct belief *belief;
    struct pilot *pilot;
    struct tactic tactic;
    struct tactic_trial trial;
    int32_t end;
    int64_t left; /* at the start */
    fixed peaks[BELIEF_MOST_ENEMIES];
    int32_t danger;
};

static int32_t progress_made(const struct rollout *rollout)
{
    return rollout->belief->level.goal == GOAL_SURVIVE
               ? 0
               : (int32_t)(rollout->left - pilot_left(rollout->pilot));
}

static int32_t score_with(const struct rollout *rollout, int32_t progress)
{
    return rollout->danger - progress / 10 * rollout->trial.eagerness / 10;
}

static bool is_hopeless(const struct rollout *rollout)
{
    int32_t pauses = (rollout->end - rollout->pilot->world->tick) / PILOT_PAUSE_TICKS;
    int32_t moves = rollout->belief->level.goal == GOAL_SURVIVE
                        ? 0
                        : int_min(pauses, tactic_moves_left(&rollout->tactic));

    return score_with(rollout, progress_made(rollout) + moves * GOOD_PROGRESS) -
               rollout->tactic.worth >
           rollout->trial.most_score;
}

/* With nobody about, the rest of a wait for ever is all like its first moment. */
static bool has_settled(const struct rollout *rollout)
{
    const struct thief *thief = pilot_thief(rollout->pilot);

    return rollout->pilot->world->enemy_count == 0 && !rollout->belief->haunted &&
           tactic_moves_left(&rollout->tactic) == 0 && thief->painting_ms == 0 &&
           thief->looting_ms == 0 && !thief_moving(rollout->pilot->context->rules, thief);
}

/* False if it is not worth going on with. */
static bool play_decision(struct rollout *rollout)
{
    struct pilot *pilot = rollout->pilot;
    struct thief before = *pilot_thief(pilot);
    int32_t since = pilot->world->tick;

    tactic_play(&rollout->tactic, pilot);

    bool settled = has_settled(rollout);
    rollout->danger += risk_per_tick(rollout->belief, pilot) *
                           ((settled ? rollout->end : pilot->world->tick) - since) +
                       spending(&before, pilot_thief(pilot)) + new_suspicion(pilot, rollout->peaks);
    return !settled && !is_hopeless(rollout);
}

struct tactic_cost tactic_cost(const struct belief *belief, struct pilot *pilot,
                               struct tactic tactic, struct tactic_trial trial)
{
    const struct world *world = pilot->world;
    struct rollout rollout = {
        belief, pilot, tactic, trial, world->tick + trial.ticks, .left = pilot_left(pilot)};
    int32_t evidence = world->house.evidence;

    new_suspicion(pilot, rollout.peaks);
    while (world->tick < rollout.end && pilot_is_playing(pilot))
        if (!play_decision(&rollout))
            break;

    int32_t progress = progress_made(&rollout);
    rollout.danger += (world->house.evidence - evidence) * PER_EVIDENCE;
    if (world->status == STATUS_LOST)
        rollout.danger += CAUGHT + (rollout.end - world->tick) * CAUGHT_PER_TICK;
    if (world->status == STATUS_WON)
        progress += (rollout.end - world->tick) * TICK_MS + FULL_METER / 4;
    else
        rollout.danger += pending_danger(pilot);

    int32_t worth = rollout.tactic.claimed && !tactic.claimed ? tactic.worth : 0;
    return (struct tactic_cost){rollout.danger, score_with(&rollout, progress) - worth};
}
