#include "app/pilot.h"

#include <string.h>

#include "sense/sight.h"

enum {
    MOST_TAPS = 2,
    REPEAT_GAP_US = 110000,   /* quicker than a finger can tap */
    REPEAT_DELAY_US = 800000, /* from a key's first stroke to its first repeat, at most */
    HELD_STREAK = 4,          /* a shorter burst may be taps that the link has bunched */
    TURN_LOOKAHEAD = 2,
};

static void remove_at(struct pilot *pilot, int32_t index)
{
    memmove(&pilot->queue[index], &pilot->queue[index + 1],
            (size_t)(--pilot->queued - index) * sizeof *pilot->queue);
}

static int32_t count_steps(const struct pilot *pilot)
{
    int32_t steps = 0;

    for (int32_t i = 0; i < pilot->queued; i++)
        steps += verb_is_step(pilot->queue[i].verb);
    return steps;
}

static void drop_steps(struct pilot *pilot)
{
    for (int32_t i = pilot->queued - 1; i >= 0; i--)
        if (verb_is_step(pilot->queue[i].verb))
            remove_at(pilot, i);
    pilot->latched = pilot->is_held = false;
}

/* Only steps hold the queue up, so giving them up before it is full loses no action. */
static void enqueue(struct pilot *pilot, enum verb verb, enum dir dir)
{
    if (pilot->queued == PILOT_QUEUE - 1)
        drop_steps(pilot);
    if (pilot->queued < PILOT_QUEUE)
        pilot->queue[pilot->queued++] = (struct command){verb, dir};
}

static void jump_the_queue(struct pilot *pilot, enum verb verb, enum dir dir)
{
    enqueue(pilot, verb, dir);
    memmove(&pilot->queue[1], &pilot->queue[0], (size_t)(pilot->queued - 1) * sizeof *pilot->queue);
    pilot->queue[0] = (struct command){verb, dir};
}

static void drop_trailing_steps(struct pilot *pilot, enum dir dir)
{
    while (pilot->queued > 0 && pilot->queue[pilot->queued - 1].verb == VERB_MOVE &&
           pilot->queue[pilot->queued - 1].dir == dir)
        pilot->queued--;
}

/* Another key means that a held one has been let go. */
static void let_go(struct pilot *pilot)
{
    if (pilot->is_held)
        drop_trailing_steps(pilot, pilot->last_dir);
    pilot->is_held = false;
    pilot->streak = 0;
}

/* A held key sends one stroke, pauses, and then streams. */
static void count_stroke(struct pilot *pilot, enum dir dir, int64_t now_us)
{
    int64_t gap = now_us - pilot->last_us;

    if (dir != pilot->last_dir)
        let_go(pilot);
    if (pilot->streak == 0 || gap > REPEAT_DELAY_US)
        pilot->streak = 1;
    else
        pilot->streak =
            gap > REPEAT_GAP_US ? HELD_STREAK - 1 : int_min(pilot->streak + 1, HELD_STREAK);
    pilot->last_dir = dir;
    pilot->last_us = now_us;
}

static void tap(struct pilot *pilot, enum dir dir, int64_t now_us)
{
    count_stroke(pilot, dir, now_us);
    pilot->is_held = pilot->streak == HELD_STREAK;
    if (pilot->is_held)
        drop_trailing_steps(pilot, dir);
    if (count_steps(pilot) < MOST_TAPS)
        enqueue(pilot, VERB_MOVE, dir);
}

static bool opens_soon(const struct grid *grid, struct point at, enum dir heading, enum dir turn)
{
    for (int32_t i = 0; i < TURN_LOOKAHEAD && grid_allows_step(grid, at, heading); i++) {
        at = point_step(at, heading);
        if (grid_allows_step(grid, at, turn))
            return true;
    }
    return false;
}

/* A player on a slow link presses early, so a turn just short of its opening is kept for it. */
static void steer(struct pilot *pilot, enum dir dir, const struct story *story)
{
    const struct grid *grid = &story->level->grid;
    struct point at = story->frame->player.at;

    pilot->has_turn =
        !grid_allows_step(grid, at, dir) && opens_soon(grid, at, pilot->stride.dir, dir);
    pilot->turn = dir;
    if (!pilot->has_turn && dir != pilot->stride.dir) {
        pilot->stride.dir = dir;
        pilot->just_steered = true;
    }
}

static void press_direction(struct pilot *pilot, enum dir dir, int64_t now_us,
                            const struct story *story)
{
    if (pilot->awaits_direction && pilot->awaited == VERB_FACE) {
        pilot->latched = false;
        enqueue(pilot, VERB_FACE, dir);
    } else if (pilot->awaits_direction) {
        pilot->stride = (struct command){pilot->awaited, dir};
        pilot->latched = pilot->just_steered = true;
        pilot->has_turn = false;
    } else if (pilot->latched) {
        steer(pilot, dir, story);
    } else {
        tap(pilot, dir, now_us);
    }
}

/* One that has fled is no reason to keep the light on. */
static bool is_worth_lighting(const struct story *story, int32_t id)
{
    const struct frame *frame = story->frame;
    const struct frame_enemy *enemy = &frame->enemies[id];

    return story->level->enemies[id].kind == ENEMY_GHOST && enemy->presence == PRESENCE_SEEN &&
           point_within(frame->player.at, enemy->at, story->vision.rules.beam_range) &&
           !(frame->player.flashlight && enemy->state == STATE_FLEEING);
}

static struct point nearest_ghost_in_reach(const struct story *story)
{
    const struct frame *frame = story->frame;
    struct point best = NOWHERE;

    for (int32_t id = 0; id < frame->enemy_count; id++) {
        struct point at = frame->enemies[id].at;
        bool is_nearer = !point_exists(best) || point_distance_squared(frame->player.at, at) <
                                                    point_distance_squared(frame->player.at, best);
        if (is_nearer && is_worth_lighting(story, id))
            best = at;
    }
    return best;
}

/* The light never waits behind a step. With a Ghost near and not in the beam, the key means "light
 * that", even if the flashlight is on already. */
static void press_light(struct pilot *pilot, const struct story *story)
{
    const struct frame_player *player = &story->frame->player;
    struct point ghost = nearest_ghost_in_reach(story);
    bool is_on_it = point_exists(ghost) && player->flashlight &&
                    sight_in_beam(frame_terrain(story->level, story->frame), &story->vision.rules,
                                  player->at, player->facing, ghost);
    bool aims = point_exists(ghost) && !is_on_it;

    if (aims)
        drop_steps(pilot);
    jump_the_queue(pilot, player->flashlight && !aims ? VERB_LIGHT_OFF : VERB_LIGHT_ON, DIR_E);
    if (aims)
        jump_the_queue(pilot, VERB_FACE, dir_toward(player->at, ghost));
}

void pilot_press(struct pilot *pilot, enum action action, int64_t now_us, const struct story *story)
{
    static const enum verb verbs[ACTION_COUNT] = {
        [ACTION_GO] = VERB_MOVE,     [ACTION_RUN] = VERB_RUN,     [ACTION_FACE] = VERB_FACE,
        [ACTION_PAINT] = VERB_PAINT, [ACTION_THROW] = VERB_THROW, [ACTION_USE] = VERB_USE,
    };

    if (action_is_step(action)) {
        press_direction(pilot, (enum dir)action, now_us, story);
        pilot->awaits_direction = false;
        return;
    }
    let_go(pilot);
    pilot->awaits_direction = action >= ACTION_GO && action <= ACTION_FACE;
    pilot->awaited = verbs[action];
    pilot->latched &= action != ACTION_PAINT;
    if (action == ACTION_STOP)
        drop_steps(pilot);
    else if (action == ACTION_LIGHT)
        press_light(pilot, story);
    else if (!pilot->awaits_direction)
        enqueue(pilot, verbs[action], DIR_E);
}

bool pilot_is_hunted(const struct story *story)
{
    for (int32_t id = 0; id < story->frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &story->frame->enemies[id];
        bool is_on_trail = enemy->state == STATE_STALKING && point_exists(enemy->belief);
        if ((state_is_hunting(enemy->state) || is_on_trail) && enemy->presence != PRESENCE_HIDDEN)
            return true;
    }
    return false;
}

static bool is_doorway(const struct level *level, struct point tile)
{
    return grid_walkable(&level->grid, tile) && rooms_at(&level->rooms, tile) < 0;
}

static bool is_at_doorway(const struct level *level, struct point at, enum dir heading)
{
    return is_doorway(level, at) || is_doorway(level, point_step(at, dir_turn(heading, 2))) ||
           is_doorway(level, point_step(at, dir_turn(heading, -2)));
}

/* Whether a latched walk has come to something that the player would want to stop at. */
static bool should_stop(const struct story *story, enum dir heading)
{
    const struct frame *frame = story->frame;
    struct terrain terrain = frame_terrain(story->level, frame);
    struct point at = frame->player.at;
    struct point ahead = point_step(at, heading);

    if (!grid_allows_step(terrain.grid, at, heading))
        return true;
    if (pilot_is_hunted(story))
        return false;
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (point_equal(frame->enemies[id].at, ahead))
            return true;
    return is_at_doorway(story->level, at, heading) || terrain_has(terrain, at, FIXTURE_LOOT) ||
           terrain_has(terrain, at, FIXTURE_EXIT) ||
           (!frame->player.lit && sight_lit(terrain, &story->vision.rules, ahead)) ||
           (vision_watched(&story->vision, frame, ahead) &&
            !vision_watched(&story->vision, frame, at));
}

static bool next_stride(struct pilot *pilot, const struct story *story, struct command *command)
{
    if (pilot->has_turn &&
        grid_allows_step(&story->level->grid, story->frame->player.at, pilot->turn)) {
        pilot->stride.dir = pilot->turn;
        pilot->has_turn = false;
    } else if (!pilot->has_turn && !pilot->just_steered && should_stop(story, pilot->stride.dir)) {
        pilot->latched = false;
    }
    pilot->just_steered = false;
    *command = pilot->stride;
    return pilot->latched;
}

bool pilot_next(struct pilot *pilot, const struct story *story, bool can_step,
                struct command *command)
{
    if (pilot->queued == 0)
        return pilot->latched && can_step && next_stride(pilot, story, command);
    if (verb_is_step(pilot->queue[0].verb) && !can_step)
        return false;
    *command = pilot->queue[0];
    remove_at(pilot, 0);
    return true;
}

void pilot_balk(struct pilot *pilot)
{
    pilot->latched = false;
}

void pilot_halt(struct pilot *pilot)
{
    *pilot = (struct pilot){.queued = 0};
}
