#include "bot/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "sense/sight.h"

enum {
    STEP_UM = 1000000,
    WALKING_TICKS = 16, /* a watcher that keeps to one tile for longer has stopped */
    MEMORY_TICKS = 8 * TICKS_PER_SECOND,
};

/* The fixtures lie after the enemies, so they move when the number changes. */
static void set_enemy_count(struct picture *picture, int32_t count)
{
    struct world *world = picture->world;
    const uint8_t *fixtures = world_fixtures(world);

    world->enemy_count = picture->frame->enemy_count = picture->level.enemy_count = count;
    memmove(world_fixtures(world), fixtures, (size_t)world->fixture_count);
}

void picture_init(struct picture *picture, struct level floor_plan, const struct rules *rules,
                  enum difficulty difficulty, uint32_t whim)
{
    *picture = (struct picture){.level = floor_plan, .random = random_seeded(whim, STREAM_BOTS)};

    /* A full house of Ghosts makes the stage and the world large enough for anyone. */
    for (int32_t id = 0; id < PICTURE_MOST_ENEMIES; id++)
        picture->orders[id] = (struct orders){.kind = ENEMY_GHOST, .start = floor_plan.start};
    picture->level.enemies = picture->orders;
    picture->level.enemy_count = PICTURE_MOST_ENEMIES;
    picture->stage = stage_new(&picture->level, rules);
    picture->world = world_new(picture->stage, (struct setup){.difficulty = difficulty});
    picture->world->random = picture->random;
    picture->frame = frame_new(&picture->level);
    set_enemy_count(picture, 0);
    forecast_init(&picture->forecast, &picture->level, &picture->random);
}

void picture_free(struct picture *picture)
{
    forecast_free(&picture->forecast);
    free(picture->frame);
    free(picture->world);
    stage_free(picture->stage);
}

struct world *picture_new_world(const struct picture *picture)
{
    size_t spare = (size_t)(PICTURE_MOST_ENEMIES - picture->world->enemy_count);

    return alloc_zeroed(1, world_size(picture->world) + spare * sizeof(struct enemy));
}

static void forget(struct picture *picture, int32_t id)
{
    int32_t last = picture->world->enemy_count - 1;

    picture->world->enemies[id] = picture->world->enemies[last];
    picture->tracks[id] = picture->tracks[last];
    picture->orders[id] = picture->orders[last];
    picture->orders[id].waypoints = picture->tracks[id].waypoints;
    set_enemy_count(picture, last);
    for (int32_t other = 0; other < last; other++)
        picture->world->enemies[other].giver = -1;
}

static void guess_waypoints(struct picture *picture, struct track *track, bool is_walking)
{
    forecast_waypoints(&picture->forecast, world_terrain(picture->stage, picture->world), track->at,
                       track->heading, is_walking, track->waypoints);
}

static int32_t longest_unnoticed(const struct picture *picture)
{
    int32_t stalest = 0;

    for (int32_t id = 1; id < picture->world->enemy_count; id++)
        if (picture->tracks[id].noticed < picture->tracks[stalest].noticed)
            stalest = id;
    return stalest;
}

static int32_t meet(struct picture *picture, const struct figure *figure)
{
    struct world *world = picture->world;

    if (world->enemy_count == PICTURE_MOST_ENEMIES)
        forget(picture, longest_unnoticed(picture));

    int32_t id = world->enemy_count;
    int32_t facing = figure->seen ? figure->facing : notch_toward(figure->at, world->player.at);
    set_enemy_count(picture, id + 1);
    picture->tracks[id] =
        (struct track){.at = figure->at, .heading = (enum dir)(facing / 2), .moved = world->tick};
    picture->orders[id] = (struct orders){
        .kind = figure->kind,
        .start = figure->at,
        .facing = facing,
        .armed = figure->kind == ENEMY_GUARD,
        .ammo = -1,
        .waypoints = picture->tracks[id].waypoints,
    };
    world->enemies[id] = mind_spawn(&picture->orders[id], picture->stage->rules, false);
    guess_waypoints(picture, &picture->tracks[id], true);
    picture->haunted |= figure->kind == ENEMY_GHOST;
    return id;
}

/* The nearest of its kind that could have got there since it was last noticed, or -1. */
static int32_t recognise(const struct picture *picture, const struct figure *figure)
{
    enum { TICKS_PER_TILE = 4 };
    int32_t best = -1;
    int32_t nearest = INT32_MAX;

    for (int32_t id = 0; id < picture->world->enemy_count; id++) {
        const struct track *track = &picture->tracks[id];
        int32_t unnoticed = picture->world->tick - track->noticed;
        int32_t steps = point_steps(track->at, figure->at);
        bool keeps_post =
            picture->orders[id].post && state_is_calm(picture->world->enemies[id].state);
        if (picture->orders[id].kind == figure->kind && unnoticed > 0 && steps < nearest &&
            steps <= 1 + (keeps_post ? 0 : unnoticed / TICKS_PER_TILE)) {
            nearest = steps;
            best = id;
        }
    }
    return best;
}

static void place(struct enemy *enemy, struct point at)
{
    if (!point_equal(enemy->at, at)) {
        enemy->at = at;
        enemy->legs.route_steps = enemy->legs.stride_um = 0;
        enemy->legs.door = NOWHERE;
    }
}

static void correct_place(struct picture *picture, int32_t id, const struct figure *figure)
{
    struct track *track = &picture->tracks[id];
    struct enemy *enemy = &picture->world->enemies[id];
    int32_t tick = picture->world->tick;
    bool has_stepped = !point_equal(track->at, figure->at);

    place(enemy, figure->at);
    if (has_stepped && state_is_calm(enemy->state))
        forecast_note_step(&picture->forecast, track->at, figure->at);
    if (has_stepped) {
        track->heading = dir_toward(track->at, figure->at);
        track->at = figure->at;
        track->moved = tick;
        enemy->legs.stride_um = STEP_UM;
        enemy->heading = dir_notch(track->heading);
    }
    if (has_stepped && figure->seen && tick - track->noticed > WALKING_TICKS)
        track->heading = (enum dir)(figure->facing / 2);
    if (has_stepped || tick - track->moved == WALKING_TICKS)
        guess_waypoints(picture, track, has_stepped);
    track->noticed = tick;
}

static int32_t speed_in(const struct rules *rules, enum enemy_kind kind, enum enemy_state state)
{
    if (kind == ENEMY_GHOST)
        return state == STATE_FLEEING ? rules->ghost.flee_speed : rules->ghost.trail_speed;
    if (kind == ENEMY_SEEKER)
        return state == STATE_CHASE ? rules->seeker.chase_speed : rules->seeker.speed;
    return state_is_hunting(state) ? rules->guard.sprint_speed : rules->guard.investigate_speed;
}

static void correct_bearing(struct picture *picture, int32_t id, const struct figure *figure)
{
    const struct rules *rules = picture->stage->rules;
    struct enemy *enemy = &picture->world->enemies[id];
    bool has_changed = enemy->state != figure->state;

    enemy->facing = figure->facing;
    if (has_changed) {
        enemy->state = figure->state;
        enemy->state_ms = 0;
        enemy->timer_ms = figure->state == STATE_INVESTIGATE ? rules->guard.investigate_ms : 0;
        enemy->intent = (struct intent){.goal = NOWHERE, .look = NOWHERE};
    }
    if (point_exists(figure->belief) &&
        (has_changed || !point_equal(enemy->belief, figure->belief))) {
        enemy->belief = enemy->intent.goal = figure->belief;
        enemy->intent.speed = speed_in(rules, figure->kind, figure->state);
    }
    if (!figure->striking || enemy->strike_ms == 0)
        enemy->strike_ms = figure->striking ? rules->warning_ms : 0;
    enemy->armed = figure->armed;
    enemy->ammo = figure->armed && figure->state != STATE_REQUEST ? rules->guard.ammo : 0;
}

/* A calm watcher is walking, or pausing, or has stood so long that this must be its post. */
static void correct_duty(struct picture *picture, int32_t id, bool seen)
{
    const struct rules *rules = picture->stage->rules;
    const struct track *track = &picture->tracks[id];
    struct orders *orders = &picture->orders[id];
    struct enemy *enemy = &picture->world->enemies[id];
    int32_t still_ms = (picture->world->tick - track->moved) * TICK_MS - WALKING_TICKS * TICK_MS;
    int32_t pause_ms =
        orders->kind == ENEMY_GUARD ? rules->guard.pause_ms : rules->seeker.most_linger_ms;

    orders->post = still_ms > pause_ms;
    orders->waypoint_count = orders->post ? 0 : (int32_t)COUNT_OF(track->waypoints);
    orders->start = track->at;
    orders->facing = enemy->facing;
    enemy->waypoint = still_ms < 0 ? 0 : 1;
    enemy->intent.goal = still_ms < 0 ? track->waypoints[0] : NOWHERE;
    enemy->timer_ms = still_ms < 0 || orders->post ? 0 : (pause_ms - still_ms) / 2;
    if (still_ms >= 0 && seen)
        enemy->heading = enemy->facing;
}

static bool would_be_seen(const struct picture *picture, struct point tile)
{
    struct point eye = picture->world->player.at;

    return point_within(eye, tile, picture->stage->rules->sight.lit_range) &&
           sight_line(world_terrain(picture->stage, picture->world), eye, tile);
}

/* One that is not on the screen cannot be anywhere that would put it there. It has stopped where it
 * was last noticed, if that explains it, and otherwise it is gone. False if it is to be forgotten.
 */
static bool explain_absence(struct picture *picture, int32_t id, struct point was)
{
    const struct track *track = &picture->tracks[id];
    struct enemy *enemy = &picture->world->enemies[id];
    bool keeps_post = picture->orders[id].post;

    if (picture->world->tick - track->noticed > MEMORY_TICKS && !keeps_post)
        return false;
    if (picture->frame->enemies[id].presence == PRESENCE_HIDDEN)
        return true;
    if (picture->orders[id].kind == ENEMY_GHOST || would_be_seen(picture, was))
        return false;
    place(enemy, was);
    enemy->legs.stride_um = 0;
    return true;
}

/* The bar shows only the highest meter, to a tenth. The Ghost's dread may be what it shows. */
static void correct_meters(struct picture *picture, int32_t tension)
{
    struct world *world = picture->world;
    fixed least = tension * HUNDREDTHS(10);
    fixed most =
        tension == 10 ? picture->stage->rules->suspicion.ceiling : least + HUNDREDTHS(10) - 1;
    struct enemy *keenest = NULL;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        struct enemy *enemy = &world->enemies[id];
        enemy->meter = int_min(enemy->meter, most);
        enemy->bumped = false;
        if (picture->orders[id].kind == ENEMY_GHOST && enemy->meter + HUNDREDTHS(10) >= least)
            least = 0;
        else if (picture->orders[id].kind != ENEMY_GHOST && enemy->meter > 0 &&
                 (!keenest || enemy->meter > keenest->meter))
            keenest = enemy;
    }
    if (keenest && keenest->in_view)
        keenest->meter = int_max(keenest->meter, least);
}

static void correct_player(struct world *world, const struct glimpse *glimpse)
{
    struct player *player = &world->player;

    world->status = STATUS_PLAYING;
    player->at = glimpse->player.at;
    player->facing = glimpse->player.facing;
    player->flashlight = glimpse->player.flashlight;
    player->health = glimpse->player.health;
    player->loot = glimpse->player.loot;
    player->pebbles = glimpse->player.pebbles;
    player->has_key = glimpse->player.has_key;
    memcpy(world_fixtures(world), glimpse->fixtures, (size_t)world->fixture_count);
}

void picture_correct(struct picture *picture, const struct glimpse *glimpse)
{
    struct world *world = picture->world;

    correct_player(world, glimpse);
    for (int32_t i = 0; i < glimpse->figure_count; i++) {
        const struct figure *figure = &glimpse->figures[i];
        int32_t id = recognise(picture, figure);
        if (id < 0)
            id = meet(picture, figure);
        correct_place(picture, id, figure);
        if (figure->seen)
            correct_bearing(picture, id, figure);
        if (state_is_calm(world->enemies[id].state))
            correct_duty(picture, id, figure->seen);
    }
    frame_capture(picture->frame, picture->stage, world);
    for (int32_t id = world->enemy_count - 1; id >= 0; id--) {
        struct track *track = &picture->tracks[id];
        if (track->noticed < world->tick && !explain_absence(picture, id, track->supposed))
            forget(picture, id);
        else
            track->supposed = world->enemies[id].at;
    }
    correct_meters(picture, glimpse->tension);
}

void picture_guess(struct picture *picture, int32_t guess, struct world *out)
{
    world_copy(out, picture->world);
    out->random = random_seeded(random_next(&picture->random), STREAM_BOTS);
    for (int32_t id = 0; id < out->enemy_count; id++) {
        struct enemy *enemy = &out->enemies[id];
        const struct track *track = &picture->tracks[id];
        if (!state_is_calm(enemy->state) || picture->orders[id].post || enemy->waypoint > 1)
            continue;
        enemy->waypoint += 2 * guess;
        if (point_equal(enemy->intent.goal, track->waypoints[0]))
            enemy->intent.goal = track->waypoints[2 * guess];
    }
}
