#include "trick.h"

#include <stdlib.h>

#include "bot/observation.h"
#include "bot/pilot.h"
#include "game/thief.h"

enum { LONGEST_TICKS = 600 * TICKS_PER_SECOND, LATEST_START = 50, MOST_DODGED = 16 };

struct player {
    struct pilot pilot;
    struct trick trick;
    int32_t steps; /* since it last painted */
    int32_t stage; /* the corner or room that it is making for */
    struct point target;
    struct distance_field field; /* to the target */
    struct point trails[OBSERVATION_LAG_TICKS][MOST_DODGED];
};

static void give(struct player *player, enum verb verb)
{
    pilot_give(&player->pilot, (struct command){verb, DIR_E});
}

static void take_shortest_way(struct player *player)
{
    struct pilot *pilot = &player->pilot;
    const struct trick *trick = &player->trick;

    if (trick->kind == TRICK_LIGHT)
        give(player, VERB_LIGHT_ON);
    if (trick->kind == TRICK_PAINT && player->steps >= trick->steps) {
        give(player, VERB_PAINT);
        player->steps = 0;
    }
    if (thief_can_step(pilot_thief(pilot)) && !(trick->waits && pilot_thief(pilot)->painting_ms))
        player->steps += pilot_press_on(pilot, trick->gait);
}

/* Runs while hunted. False if it is there, or cannot get there. */
static bool head_for(struct player *player, struct point target)
{
    struct pilot *pilot = &player->pilot;
    const struct thief *thief = pilot_thief(pilot);

    if (!point_equal(target, player->target)) {
        distance_field_begin(&player->field, &pilot->course->costs, thief->keys, false);
        distance_field_add_source(&player->field, target);
        player->target = target;
    }
    while (distance_field_at(&player->field, thief->at) == DISTANCE_FAR &&
           point_exists(distance_field_spread(&player->field)))
        continue;

    enum dir dir = distance_field_downhill(&player->field, thief->at, thief->facing);
    bool is_hunted = world_alarmed(pilot->context, pilot->world);
    if (dir != DIR_COUNT)
        pilot_give(pilot, (struct command){is_hunted ? VERB_RUN : VERB_MOVE, dir});
    return dir != DIR_COUNT;
}

static void lap(struct player *player)
{
    const struct rooms *rooms = &player->pilot.context->level->rooms;
    struct point first = player->trick.first;
    struct point last = player->trick.last;
    struct point corners[] = {first, {last.x, first.y}, last, {first.x, last.y}};
    bool has_ring = point_exists(first);

    if (!head_for(player, has_ring ? corners[player->stage] : rooms->rooms[player->stage].centre))
        player->stage = (player->stage + 1) % (has_ring ? 4 : rooms->count);
}

static bool is_on_ring(const struct trick *trick, struct point p)
{
    return p.x >= trick->first.x && p.x <= trick->last.x && p.y >= trick->first.y &&
           p.y <= trick->last.y &&
           (p.x == trick->first.x || p.x == trick->last.x || p.y == trick->first.y ||
            p.y == trick->last.y);
}

static uint32_t distance_to_nearest(struct pilot *pilot, const struct point *enemies,
                                    struct point tile)
{
    uint32_t nearest = PATH_NONE;

    for (int32_t id = 0; id < int_min(pilot->world->enemy_count, MOST_DODGED); id++) {
        if (!point_within(enemies[id], tile, pilot->context->rules->ghost.dread_range))
            continue;
        uint32_t length = path_find(&pilot->context->walkers, enemies[id], tile);
        nearest = length < nearest ? length : nearest;
    }
    return nearest;
}

/* It knows where everyone nearby was 300 ms ago, which is more than a player does. */
static void dodge(struct player *player)
{
    struct pilot *pilot = &player->pilot;
    const struct point *enemies = player->trails[pilot->world->tick % OBSERVATION_LAG_TICKS];
    struct point at = pilot_thief(pilot)->at;
    struct point best = is_on_ring(&player->trick, at) ? at : player->trick.first;

    for (enum dir dir = DIR_E; dir < DIR_COUNT && is_on_ring(&player->trick, at); dir += 2) {
        struct point p = point_step(at, dir);
        if (is_on_ring(&player->trick, p) &&
            distance_to_nearest(pilot, enemies, p) > distance_to_nearest(pilot, enemies, best))
            best = p;
    }
    if (!head_for(player, best) && pilot_wants_paint(pilot, 1))
        give(player, VERB_PAINT);
}

static void act(struct player *player)
{
    struct pilot *pilot = &player->pilot;
    enum trick_kind kind = player->trick.kind;

    if (kind == TRICK_LIGHT || kind == TRICK_PAINT)
        take_shortest_way(player);
    else if (!thief_can_step(pilot_thief(pilot)))
        return;
    else if (kind == TRICK_LAPS)
        lap(player);
    else if (kind == TRICK_PILLAR)
        dodge(player);
    else if (!head_for(player, player->trick.first) && pilot_wants_paint(pilot, 1))
        give(player, VERB_PAINT);
}

static void play(struct player *player, int32_t start_tick)
{
    const struct world *world = player->pilot.world;
    bool is_timed = player->pilot.context->level->goal == GOAL_SURVIVE;

    while (pilot_is_playing(&player->pilot) && (is_timed || world->tick < LONGEST_TICKS)) {
        if (world->tick >= start_tick)
            act(player);
        for (int32_t id = 0; id < int_min(world->enemy_count, MOST_DODGED); id++)
            player->trails[world->tick % OBSERVATION_LAG_TICKS][id] = world->enemies[id].at;
        pilot_wait(&player->pilot, 1);
    }
}

bool trick_wins(const struct bot_task *task, struct trick trick)
{
    struct work_budget budget = {.most = INT64_MAX};
    struct course course;
    struct context *context = context_new(task->level, task->rules);
    struct world *world = world_new(context, task->setup);
    struct player player = {
        .pilot = {.context = context, .world = world, .thief = FIRST_THIEF, .course = &course},
        .trick = trick,
        .target = NOWHERE,
    };

    course_init(&course, context, &budget);
    if (pilot_plot(&player.pilot))
        play(&player, (int32_t)((task->setup.seed - 1) % LATEST_START));

    bool won = world->status == STATUS_WON;
    distance_field_free(&player.field);
    course_free(&course);
    free(world);
    context_free(context);
    return won;
}
