#include "app/play/controls.h"

#include <string.h>

#include "app/play/slide.h"
#include "sense/sight.h"

enum {
    MOST_TAPS = 2,
    REPEAT_GAP_US = 110000,   /* quicker than a finger can tap */
    REPEAT_DELAY_US = 800000, /* from a key's first stroke to its first repeat, at most */
    HELD_STREAK = 4,          /* a shorter burst may be taps that the link has bunched */
    TURN_LOOKAHEAD = 2,
};

static void remove_at(struct controls *controls, int32_t index)
{
    memmove(&controls->queue[index], &controls->queue[index + 1],
            (size_t)(--controls->queued - index) * sizeof *controls->queue);
}

static int32_t count_steps(const struct controls *controls)
{
    int32_t steps = 0;

    for (int32_t i = 0; i < controls->queued; i++)
        steps += verb_is_step(controls->queue[i].verb);
    return steps;
}

static void drop_steps(struct controls *controls)
{
    for (int32_t i = controls->queued - 1; i >= 0; i--)
        if (verb_is_step(controls->queue[i].verb))
            remove_at(controls, i);
    controls->latched = controls->is_held = false;
}

/* Only steps hold the queue up, so giving them up before it is full loses no action. */
static void enqueue(struct controls *controls, enum verb verb, enum dir dir)
{
    if (controls->queued == CONTROLS_QUEUE - 1)
        drop_steps(controls);
    if (controls->queued < CONTROLS_QUEUE)
        controls->queue[controls->queued++] = (struct command){verb, dir};
}

static void enqueue_first(struct controls *controls, enum verb verb, enum dir dir)
{
    enqueue(controls, verb, dir);
    memmove(&controls->queue[1], &controls->queue[0],
            (size_t)(controls->queued - 1) * sizeof *controls->queue);
    controls->queue[0] = (struct command){verb, dir};
}

static void drop_trailing_steps(struct controls *controls, enum dir dir)
{
    while (controls->queued > 0 && controls->queue[controls->queued - 1].verb == VERB_MOVE &&
           controls->queue[controls->queued - 1].dir == dir)
        controls->queued--;
}

/* Another key means that a held one has been let go. */
static void let_go(struct controls *controls)
{
    if (controls->is_held)
        drop_trailing_steps(controls, controls->last_dir);
    controls->is_held = false;
    controls->streak = 0;
}

/* A held key sends one stroke, pauses, and then streams. */
static void count_stroke(struct controls *controls, enum dir dir, int64_t now_us)
{
    int64_t gap = now_us - controls->last_us;

    if (dir != controls->last_dir)
        let_go(controls);
    if (controls->streak == 0 || gap > REPEAT_DELAY_US)
        controls->streak = 1;
    else
        controls->streak =
            gap > REPEAT_GAP_US ? HELD_STREAK - 1 : int_min(controls->streak + 1, HELD_STREAK);
    controls->last_dir = dir;
    controls->last_us = now_us;
}

static void tap(struct controls *controls, enum dir dir, int64_t now_us)
{
    count_stroke(controls, dir, now_us);
    controls->is_held = controls->streak == HELD_STREAK;
    if (controls->is_held)
        drop_trailing_steps(controls, dir);
    if (count_steps(controls) < MOST_TAPS)
        enqueue(controls, VERB_MOVE, dir);
}

static bool opens_soon(const struct round_memory *memory, struct point at, enum dir heading,
                       enum dir turn)
{
    for (int32_t i = 0; i < TURN_LOOKAHEAD && slide_is_open(memory, at, heading); i++) {
        at = point_step(at, heading);
        if (slide_is_open(memory, at, turn))
            return true;
    }
    return false;
}

/* A player on a slow link presses early, so a turn just short of its opening is kept for it. */
static void steer(struct controls *controls, enum dir dir, const struct round_memory *memory)
{
    struct point at = memory->frame->player.at;

    controls->has_turn =
        !slide_is_open(memory, at, dir) && opens_soon(memory, at, controls->stride.dir, dir);
    controls->turn = dir;
    if (!controls->has_turn && dir != controls->stride.dir) {
        controls->stride.dir = dir;
        controls->just_steered = true;
    }
}

static void press_direction(struct controls *controls, enum dir dir, int64_t now_us,
                            const struct round_memory *memory)
{
    if (controls->awaits_direction && controls->awaited == VERB_FACE) {
        controls->latched = false;
        enqueue(controls, VERB_FACE, dir);
    } else if (controls->awaits_direction) {
        controls->stride = (struct command){controls->awaited, dir};
        controls->latched = controls->just_steered = true;
        controls->has_turn = false;
    } else if (controls->latched) {
        steer(controls, dir, memory);
    } else {
        tap(controls, dir, now_us);
    }
}

/* One that has fled is no reason to keep the light on. */
static bool is_worth_lighting(const struct round_memory *memory, int32_t id)
{
    const struct frame *frame = memory->frame;
    const struct frame_enemy *enemy = &frame->enemies[id];

    return memory->level->enemies[id].kind == ENEMY_GHOST && enemy->presence == PRESENCE_SEEN &&
           point_within(frame->player.at, enemy->at, memory->vision.rules.beam_range) &&
           !(frame->player.flashlight && enemy->state == STATE_FLEEING);
}

static struct point nearest_ghost_in_reach(const struct round_memory *memory)
{
    const struct frame *frame = memory->frame;
    struct point best = NOWHERE;

    for (int32_t id = 0; id < frame->enemy_count; id++) {
        struct point at = frame->enemies[id].at;
        bool is_nearer = !point_exists(best) || point_distance_squared(frame->player.at, at) <
                                                    point_distance_squared(frame->player.at, best);
        if (is_nearer && is_worth_lighting(memory, id))
            best = at;
    }
    return best;
}

/* The light never waits behind a step. With a Ghost near and not in the beam, the key means "light
 * that", even if the flashlight is on already. */
static void press_light(struct controls *controls, const struct round_memory *memory)
{
    const struct frame_player *player = &memory->frame->player;
    struct point ghost = nearest_ghost_in_reach(memory);
    bool is_on_it = point_exists(ghost) && player->flashlight &&
                    sight_in_beam(frame_terrain(memory->level, memory->frame),
                                  &memory->vision.rules, player->at, player->facing, ghost);
    bool aims = point_exists(ghost) && !is_on_it;

    if (aims)
        drop_steps(controls);
    enqueue_first(controls, player->flashlight && !aims ? VERB_LIGHT_OFF : VERB_LIGHT_ON, DIR_E);
    if (aims)
        enqueue_first(controls, VERB_FACE, dir_toward(player->at, ghost));
}

void controls_press(struct controls *controls, enum action action, int64_t now_us,
                    const struct round_memory *memory)
{
    static const enum verb verbs[ACTION_COUNT] = {
        [ACTION_GO] = VERB_MOVE,     [ACTION_RUN] = VERB_RUN,     [ACTION_FACE] = VERB_FACE,
        [ACTION_PAINT] = VERB_PAINT, [ACTION_THROW] = VERB_THROW, [ACTION_USE] = VERB_USE,
        [ACTION_KNOCK] = VERB_KNOCK,
    };

    if (action_is_step(action)) {
        press_direction(controls, (enum dir)action, now_us, memory);
        controls->awaits_direction = false;
        return;
    }
    let_go(controls);
    controls->awaits_direction = action >= ACTION_GO && action <= ACTION_FACE;
    controls->awaited = verbs[action];
    controls->latched &= action != ACTION_PAINT;
    if (action == ACTION_STOP)
        drop_steps(controls);
    else if (action == ACTION_LIGHT)
        press_light(controls, memory);
    else if (!controls->awaits_direction)
        enqueue(controls, verbs[action], DIR_E);
}

bool controls_is_hunted(const struct round_memory *memory)
{
    for (int32_t id = 0; id < memory->frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &memory->frame->enemies[id];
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

static bool is_worth_a_stop(struct terrain terrain, struct point at)
{
    return terrain_has(terrain, at, FIXTURE_LOOT) || terrain_has(terrain, at, FIXTURE_PRIZE) ||
           terrain_has(terrain, at, FIXTURE_NOTE) || terrain_has(terrain, at, FIXTURE_EXIT);
}

/* A wall ends a latched walk, unless a hunted thief can slide past it. */
static bool slides_on(const struct round_memory *memory, enum dir heading)
{
    enum dir steps[2];

    return controls_is_hunted(memory) && slide_find(memory, heading, true, steps);
}

/* Whether a latched walk has come to something that the player would want to stop at. */
static bool should_stop(const struct round_memory *memory, enum dir heading)
{
    const struct frame *frame = memory->frame;
    struct terrain terrain = frame_terrain(memory->level, frame);
    struct point at = frame->player.at;
    struct point ahead = point_step(at, heading);

    if (grid_has(terrain.grid, at, FIXTURE_HIDING_PLACE))
        return true;
    if (!slide_is_open(memory, at, heading))
        return !slides_on(memory, heading);
    if (controls_is_hunted(memory))
        return false;
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (point_equal(frame->enemies[id].at, ahead))
            return true;
    return is_at_doorway(memory->level, at, heading) || is_worth_a_stop(terrain, at) ||
           (grid_walkable(terrain.grid, at) && !grid_walkable(terrain.grid, ahead)) ||
           (!frame->player.lit && sight_lit(terrain, &memory->vision.rules, ahead)) ||
           (vision_watched(&memory->vision, frame, ahead) &&
            !vision_watched(&memory->vision, frame, at));
}

static bool next_stride(struct controls *controls, const struct round_memory *memory,
                        struct command *command)
{
    if (controls->has_turn && slide_is_open(memory, memory->frame->player.at, controls->turn)) {
        controls->stride.dir = controls->turn;
        controls->has_turn = false;
    } else if (!controls->has_turn && !controls->just_steered &&
               should_stop(memory, controls->stride.dir)) {
        controls->latched = false;
    }
    controls->just_steered = false;
    *command = controls->stride;
    return controls->latched;
}

static bool take_next(struct controls *controls, const struct round_memory *memory, bool can_step,
                      struct command *command)
{
    if (controls->queued == 0)
        return controls->latched && can_step && next_stride(controls, memory, command);
    if (verb_is_step(controls->queue[0].verb) && !can_step)
        return false;
    *command = controls->queue[0];
    remove_at(controls, 0);
    return true;
}

bool controls_next(struct controls *controls, const struct round_memory *memory, bool can_step,
                   struct command *command)
{
    enum dir steps[2];

    if (!take_next(controls, memory, can_step, command))
        return false;
    controls->is_sliding = verb_is_step(command->verb) &&
                           slide_find(memory, command->dir, controls_is_hunted(memory), steps);
    if (controls->is_sliding) {
        enqueue_first(controls, command->verb, steps[1]);
        command->dir = steps[0];
    }
    return true;
}

void controls_step_failed(struct controls *controls)
{
    /* The slide's second step would begin the same slide again. */
    if (controls->is_sliding)
        remove_at(controls, 0);
    controls->is_sliding = false;
    controls->latched = false;
}

void controls_halt(struct controls *controls)
{
    *controls = (struct controls){.queued = 0};
}
