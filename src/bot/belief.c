#include "bot/belief.h"

#include <stdlib.h>
#include <string.h>

#include "ai/think.h"
#include "base/alloc.h"
#include "bot/tracking.h"
#include "sense/sight.h"

enum {
    MEMORY_TICKS = 8 * TICKS_PER_SECOND,
    CARRIER_MEMORY_TICKS = 20 * TICKS_PER_SECOND,
};

/* The noises, fixtures and clues lie after the enemies, so they move when the number changes. */
static void set_enemy_count(struct belief *belief, int32_t count)
{
    struct world *world = belief->world;
    const uint8_t *fixtures = world_fixtures(world);

    world->enemy_count = belief->frame->enemy_count = belief->level.enemy_count = count;
    world->noise_count = 0;
    memmove(world_fixtures(world), fixtures, 2 * (size_t)world->fixture_count);
}

void belief_init(struct belief *belief, const struct floor_plan *plan, const struct rules *rules,
                 enum difficulty difficulty, uint32_t bot_seed)
{
    *belief = (struct belief){.plan = plan,
                              .revision = plan->revision,
                              .level = plan->level,
                              .trail = NOWHERE,
                              .random = random_seeded(bot_seed, STREAM_BOTS)};

    /* A full house of Ghosts makes the context and the world large enough for anyone. */
    for (int32_t id = 0; id < BELIEF_MOST_ENEMIES; id++)
        belief->orders[id] = (struct orders){.kind = ENEMY_GHOST, .start = plan->level.start};
    belief->level.enemies = belief->orders;
    belief->level.enemy_count = BELIEF_MOST_ENEMIES;
    belief->context = context_new(&belief->level, rules);
    belief->world = world_new(belief->context, (struct setup){.difficulty = difficulty});
    belief->world->random = belief->random;
    belief->world_bytes = world_size(belief->world);
    belief->frame = frame_new(&belief->level);
    set_enemy_count(belief, 0);
    forecast_init(&belief->forecast, &belief->level, &belief->random);
}

void belief_free(struct belief *belief)
{
    forecast_free(&belief->forecast);
    free(belief->frame);
    free(belief->world);
    context_free(belief->context);
}

struct world *belief_new_world(const struct belief *belief)
{
    return alloc_zeroed(1, belief->world_bytes);
}

static void forget(struct belief *belief, int32_t id)
{
    int32_t last = belief->world->enemy_count - 1;

    belief->carrier_news +=
        belief->orders[id].carries == CARRIES_KEY || belief->orders[last].carries == CARRIES_KEY;
    belief->world->enemies[id] = belief->world->enemies[last];
    belief->tracks[id] = belief->tracks[last];
    belief->orders[id] = belief->orders[last];
    belief->orders[id].waypoints = belief->tracks[id].waypoints;
    set_enemy_count(belief, last);
    belief->world->thieves[BELIEF_SELF].pocket = -1;
    for (int32_t other = 0; other < last; other++)
        belief->world->enemies[other].giver = -1;
}

static int32_t longest_unnoticed(const struct belief *belief)
{
    int32_t stalest = 0;

    for (int32_t id = 1; id < belief->world->enemy_count; id++)
        if (belief->tracks[id].noticed < belief->tracks[stalest].noticed)
            stalest = id;
    return stalest;
}

static int32_t meet(struct belief *belief, const struct figure *figure)
{
    struct world *world = belief->world;

    if (world->enemy_count == BELIEF_MOST_ENEMIES)
        forget(belief, longest_unnoticed(belief));

    int32_t id = world->enemy_count;
    int32_t facing =
        figure->seen ? figure->facing : notch_toward(figure->at, world->thieves[BELIEF_SELF].at);
    set_enemy_count(belief, id + 1);
    belief->tracks[id] =
        (struct track){.at = figure->at, .heading = (enum dir)(facing / 2), .moved = world->tick};
    belief->orders[id] = (struct orders){
        .kind = figure->kind,
        .start = figure->at,
        .facing = facing,
        .armed = figure->kind == ENEMY_GUARD,
        .ammo = -1,
        .waypoints = belief->tracks[id].waypoints,
    };
    world->enemies[id] = enemy_spawn(&belief->orders[id], belief->context->rules, false);
    tracking_guess_waypoints(belief, &belief->tracks[id], true);
    belief->haunted |= figure->kind == ENEMY_GHOST;
    return id;
}

/* The nearest of its kind that could have got there since it was last noticed, or -1. */
static int32_t recognise(const struct belief *belief, const struct figure *figure)
{
    enum { TICKS_PER_TILE = 4 };
    int32_t best = -1;
    int32_t nearest = INT32_MAX;

    for (int32_t id = 0; id < belief->world->enemy_count; id++) {
        const struct track *track = &belief->tracks[id];
        int32_t unnoticed = belief->world->tick - track->noticed;
        int32_t steps = point_steps(track->at, figure->at);
        bool keeps_post =
            belief->orders[id].post && state_is_calm(belief->world->enemies[id].state);
        if (belief->orders[id].kind == figure->kind && unnoticed > 0 && steps < nearest &&
            steps <= 1 + (keeps_post ? 0 : unnoticed / TICKS_PER_TILE)) {
            nearest = steps;
            best = id;
        }
    }
    return best;
}

static bool would_be_seen(const struct belief *belief, struct point tile)
{
    struct point eye = belief->world->thieves[BELIEF_SELF].at;

    return point_within(eye, tile, belief->context->rules->sight.lit_range) &&
           sight_line(world_terrain(belief->context, belief->world), eye, tile);
}

/* One that is not on the screen cannot be anywhere that would put it there. It has stopped where it
 * was last noticed, if that explains it, and otherwise it is gone. False if it is to be forgotten.
 */
static bool explain_absence(struct belief *belief, int32_t id, struct point was)
{
    const struct track *track = &belief->tracks[id];
    struct enemy *enemy = &belief->world->enemies[id];
    bool keeps_post = belief->orders[id].post;

    if (belief->world->tick - track->noticed >
            (belief->orders[id].carries == CARRIES_KEY && track->pocket_seen ? CARRIER_MEMORY_TICKS
                                                                             : MEMORY_TICKS) &&
        !keeps_post)
        return false;
    if (belief->frame->enemies[id].presence == PRESENCE_HIDDEN)
        return true;
    if (belief->orders[id].kind == ENEMY_GHOST || would_be_seen(belief, was))
        return false;
    tracking_place(enemy, was);
    enemy->movement.stride_um = 0;
    return true;
}

static bool has_unnoticed(const struct belief *belief)
{
    return belief->world->enemy_count > 0 &&
           belief->tracks[longest_unnoticed(belief)].noticed < belief->world->tick;
}

/* The bar shows only the highest meter, to a tenth. The Ghost's dread may be what it shows. */
static void correct_meters(struct belief *belief, int32_t tension)
{
    struct world *world = belief->world;
    fixed least = tension * HUNDREDTHS(10);
    fixed most =
        tension == 10 ? belief->context->rules->suspicion.ceiling : least + HUNDREDTHS(10) - 1;
    struct enemy *keenest = NULL;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        struct enemy *enemy = &world->enemies[id];
        enemy->meter = int_min(enemy->meter, most);
        enemy->bumped = false;
        if (belief->orders[id].kind == ENEMY_GHOST && enemy->meter + HUNDREDTHS(10) >= least)
            least = 0;
        else if (belief->orders[id].kind != ENEMY_GHOST && enemy->meter > 0 &&
                 (!keenest || enemy->meter > keenest->meter))
            keenest = enemy;
    }
    if (keenest && keenest->in_view)
        keenest->meter = int_max(keenest->meter, least);
}

static void correct_player(struct world *world, const struct observation *observation)
{
    struct thief *player = &world->thieves[BELIEF_SELF];

    world->status = STATUS_PLAYING;
    player->at = observation->player.at;
    player->facing = observation->player.facing;
    player->flashlight = observation->player.flashlight;
    player->health = observation->player.health;
    player->loot = observation->player.loot;
    player->prizes = observation->player.prizes;
    player->hidden = observation->player.hidden;
    player->pebbles = observation->player.pebbles;
    player->keys = observation->player.keys;
    memcpy(world_fixtures(world), observation->fixtures, (size_t)world->fixture_count);
}

/* The screen gives the alarm, but not who searches or where. */
static void correct_house(struct belief *belief, const struct observation *observation)
{
    const struct house_rules *rules = &belief->context->rules->house;
    const int32_t least_evidence[ALARM_COUNT] = {0, rules->uneasy_at, rules->alert_at};
    struct house *house = &belief->world->house;

    *house = house_at_start();
    house->alarm = observation->alarm;
    house->evidence = least_evidence[observation->alarm];
    house->alert_ms = observation->alarm == ALARM_ALERT ? rules->alert_ms : 0;
    /* Simulating a search from a guess at its orders would be dear, and tell little. */
    belief->level.alarm_off = belief->plan->level.alarm_off || observation->alarm == ALARM_ALERT;
    belief->has_goal = observation->has_goal;
    belief->tension = observation->tension;
    if (observation->tension == 10)
        belief->trail = observation->player.at;
    else if (point_exists(observation->found))
        belief->trail = observation->found;
}

bool belief_is_on_trail(const struct belief *belief, struct point tile)
{
    enum { CLEAR_OF_TRAIL = 14 };

    return point_exists(belief->trail) && point_steps(belief->trail, tile) < CLEAR_OF_TRAIL;
}

/* The paths that enemies take are worked out afresh only if there may be new walls. */
static void follow_plan(struct belief *belief)
{
    struct context *context = belief->context;

    if (belief->revision == belief->plan->revision)
        return;
    belief->revision = belief->plan->revision;
    belief->level.grid = belief->plan->level.grid;
    if (!belief->level.plan_unknown)
        return;
    pathfinder_free(&context->walkers);
    pathfinder_init(&context->walkers, &belief->level.grid, FEET_WATCHER);
    pathfinder_free(&context->drifters);
    pathfinder_init(&context->drifters, &belief->level.grid, FEET_THIEF);
    access_set_locks(&context->drifters.access, NULL);
}

void belief_correct(struct belief *belief, const struct observation *observation)
{
    struct world *world = belief->world;

    follow_plan(belief);
    correct_house(belief, observation);
    correct_player(world, observation);
    for (int32_t i = 0; i < observation->figure_count; i++) {
        const struct figure *figure = &observation->figures[i];
        int32_t id = recognise(belief, figure);
        if (id < 0)
            id = meet(belief, figure);
        tracking_correct(belief, id, figure);
    }
    if (has_unnoticed(belief))
        frame_capture(belief->frame, belief->context, world, BELIEF_SELF);
    for (int32_t id = world->enemy_count - 1; id >= 0; id--) {
        struct track *track = &belief->tracks[id];
        if (track->noticed < world->tick && !explain_absence(belief, id, track->supposed))
            forget(belief, id);
        else
            track->supposed = world->enemies[id].at;
    }
    correct_meters(belief, observation->tension);
}

void belief_guess(struct belief *belief, int32_t guess, struct world *out)
{
    world_copy(out, belief->world);
    out->random = random_seeded(random_next(&belief->random), STREAM_BOTS);
    for (int32_t id = 0; id < out->enemy_count; id++) {
        struct enemy *enemy = &out->enemies[id];
        const struct track *track = &belief->tracks[id];
        if (!state_is_calm(enemy->state) || belief->orders[id].post || enemy->waypoint > 1)
            continue;
        enemy->waypoint += 2 * guess;
        if (point_equal(enemy->intent.goal, track->waypoints[0]))
            enemy->intent.goal = track->waypoints[2 * guess];
    }
}
