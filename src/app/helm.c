#include "app/helm.h"

#include <string.h>

#include "sense/sight.h"

enum {
    MOST_TAPS = 2,
    REPEAT_GAP_US = 110000,   /* quicker than a finger can tap */
    REPEAT_DELAY_US = 800000, /* from a key's first stroke to its first repeat, at most */
    HELD_STREAK = 4,          /* a shorter burst may be taps that the link has bunched */
    TURN_LOOKAHEAD = 2,
};

static void remove_at(struct helm *helm, int32_t index)
{
    memmove(&helm->queue[index], &helm->queue[index + 1],
            (size_t)(--helm->queued - index) * sizeof *helm->queue);
}

static int32_t count_steps(const struct helm *helm)
{
    int32_t steps = 0;

    for (int32_t i = 0; i < helm->queued; i++)
        steps += verb_is_step(helm->queue[i].verb);
    return steps;
}

static void drop_steps(struct helm *helm)
{
    for (int32_t i = helm->queued - 1; i >= 0; i--)
        if (verb_is_step(helm->queue[i].verb))
            remove_at(helm, i);
    helm->latched = helm->is_held = false;
}

/* Only steps hold the queue up, so giving them up before it is full loses no action. */
static void enqueue(struct helm *helm, enum verb verb, enum dir dir)
{
    if (helm->queued == HELM_QUEUE - 1)
        drop_steps(helm);
    if (helm->queued < HELM_QUEUE)
        helm->queue[helm->queued++] = (struct command){verb, dir};
}

static void jump_the_queue(struct helm *helm, enum verb verb, enum dir dir)
{
    enqueue(helm, verb, dir);
    memmove(&helm->queue[1], &helm->queue[0], (size_t)(helm->queued - 1) * sizeof *helm->queue);
    helm->queue[0] = (struct command){verb, dir};
}

static void drop_trailing_steps(struct helm *helm, enum dir dir)
{
    while (helm->queued > 0 && helm->queue[helm->queued - 1].verb == VERB_MOVE &&
           helm->queue[helm->queued - 1].dir == dir)
        helm->queued--;
}

/* Another key means that a held one has been let go. */
static void let_go(struct helm *helm)
{
    if (helm->is_held)
        drop_trailing_steps(helm, helm->last_dir);
    helm->is_held = false;
    helm->streak = 0;
}

/* A held key sends one stroke, pauses, and then streams. */
static void count_stroke(struct helm *helm, enum dir dir, int64_t now_us)
{
    int64_t gap = now_us - helm->last_us;

    if (dir != helm->last_dir)
        let_go(helm);
    if (helm->streak == 0 || gap > REPEAT_DELAY_US)
        helm->streak = 1;
    else
        helm->streak =
            gap > REPEAT_GAP_US ? HELD_STREAK - 1 : int_min(helm->streak + 1, HELD_STREAK);
    helm->last_dir = dir;
    helm->last_us = now_us;
}

static void tap(struct helm *helm, enum dir dir, int64_t now_us)
{
    count_stroke(helm, dir, now_us);
    helm->is_held = helm->streak == HELD_STREAK;
    if (helm->is_held)
        drop_trailing_steps(helm, dir);
    if (count_steps(helm) < MOST_TAPS)
        enqueue(helm, VERB_MOVE, dir);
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
static void steer(struct helm *helm, enum dir dir, const struct story *story)
{
    const struct grid *grid = &story->level->grid;
    struct point at = story->frame->player.at;

    helm->has_turn =
        !grid_allows_step(grid, at, dir) && opens_soon(grid, at, helm->stride.dir, dir);
    helm->turn = dir;
    if (!helm->has_turn && dir != helm->stride.dir) {
        helm->stride.dir = dir;
        helm->just_steered = true;
    }
}

static void press_direction(struct helm *helm, enum dir dir, int64_t now_us,
                            const struct story *story)
{
    if (helm->awaits_direction && helm->awaited == VERB_FACE) {
        helm->latched = false;
        enqueue(helm, VERB_FACE, dir);
    } else if (helm->awaits_direction) {
        helm->stride = (struct command){helm->awaited, dir};
        helm->latched = helm->just_steered = true;
        helm->has_turn = false;
    } else if (helm->latched) {
        steer(helm, dir, story);
    } else {
        tap(helm, dir, now_us);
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
static void press_light(struct helm *helm, const struct story *story)
{
    const struct frame_player *player = &story->frame->player;
    struct point ghost = nearest_ghost_in_reach(story);
    bool is_on_it = point_exists(ghost) && player->flashlight &&
                    sight_in_beam(frame_terrain(story->level, story->frame), &story->vision.rules,
                                  player->at, player->facing, ghost);
    bool aims = point_exists(ghost) && !is_on_it;

    if (aims)
        drop_steps(helm);
    jump_the_queue(helm, player->flashlight && !aims ? VERB_LIGHT_OFF : VERB_LIGHT_ON, DIR_E);
    if (aims)
        jump_the_queue(helm, VERB_FACE, dir_toward(player->at, ghost));
}

void helm_press(struct helm *helm, enum action action, int64_t now_us, const struct story *story)
{
    static const enum verb verbs[ACTION_COUNT] = {
        [ACTION_GO] = VERB_MOVE,     [ACTION_RUN] = VERB_RUN,     [ACTION_FACE] = VERB_FACE,
        [ACTION_PAINT] = VERB_PAINT, [ACTION_THROW] = VERB_THROW, [ACTION_USE] = VERB_USE,
    };

    if (action_is_step(action)) {
        press_direction(helm, (enum dir)action, now_us, story);
        helm->awaits_direction = false;
        return;
    }
    let_go(helm);
    helm->awaits_direction = action >= ACTION_GO && action <= ACTION_FACE;
    helm->awaited = verbs[action];
    helm->latched &= action != ACTION_PAINT;
    if (action == ACTION_STOP)
        drop_steps(helm);
    else if (action == ACTION_LIGHT)
        press_light(helm, story);
    else if (!helm->awaits_direction)
        enqueue(helm, verbs[action], DIR_E);
}

bool helm_is_hunted(const struct story *story)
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
    if (helm_is_hunted(story))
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

static bool next_stride(struct helm *helm, const struct story *story, struct command *command)
{
    if (helm->has_turn &&
        grid_allows_step(&story->level->grid, story->frame->player.at, helm->turn)) {
        helm->stride.dir = helm->turn;
        helm->has_turn = false;
    } else if (!helm->has_turn && !helm->just_steered && should_stop(story, helm->stride.dir)) {
        helm->latched = false;
    }
    helm->just_steered = false;
    *command = helm->stride;
    return helm->latched;
}

bool helm_next(struct helm *helm, const struct story *story, bool can_step, struct command *command)
{
    if (helm->queued == 0)
        return helm->latched && can_step && next_stride(helm, story, command);
    if (verb_is_step(helm->queue[0].verb) && !can_step)
        return false;
    *command = helm->queue[0];
    remove_at(helm, 0);
    return true;
}

void helm_balk(struct helm *helm)
{
    helm->latched = false;
}

void helm_halt(struct helm *helm)
{
    *helm = (struct helm){.queued = 0};
}
