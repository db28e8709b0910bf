#include "game/enemy_move.h"

enum { STRAIGHT_UM = 1000000, DIAGONAL_UM = 1414214, MILESTONE_STEPS = 6 * ROUTE_MOST_STEPS };

struct walker {
    struct context *context;
    struct world *world;
    int32_t id;
    struct enemy *self;
    bool is_ghost;
    int64_t *budget;
};

static enum dir next_step(const struct movement *movement)
{
    return (enum dir)(movement->route & 7);
}

static bool route_holds(const struct walker *walker)
{
    const struct enemy *self = walker->self;
    struct terrain terrain = world_terrain(walker->context, walker->world);
    enum dir dir = next_step(&self->movement);

    return self->movement.route_steps > 0 &&
           point_equal(self->movement.route_goal, self->intent.goal) &&
           (walker->is_ghost ? grid_allows_drift(terrain.grid, self->at, dir)
                             : terrain_allows_step(terrain, self->at, dir));
}

/* A search across a large map is dear. So each leaves a milestone on its path, and the next few go
 * only as far as that. */
static struct point search_target(const struct enemy *self, const struct pathfinder *finder)
{
    const struct movement *movement = &self->movement;
    bool is_ahead = point_equal(movement->route_goal, self->intent.goal) &&
                    !point_equal(movement->milestone, self->at) &&
                    access_connects(&finder->access, self->at, movement->milestone);

    return is_ahead ? movement->milestone : self->intent.goal;
}

static struct point milestone_on(struct point from, const enum dir *steps, int32_t count)
{
    if (count < MILESTONE_STEPS)
        return NOWHERE;
    for (int32_t i = 0; i < count; i++)
        from = point_step(from, steps[i]);
    return from;
}

/* False if this tick's searching is spent. The goal must be reachable. */
static bool plan_route(const struct walker *walker, struct pathfinder *finder)
{
    struct enemy *self = walker->self;
    struct point target = search_target(self, finder);
    enum dir steps[MILESTONE_STEPS];
    int64_t work_before = finder->work;

    if (*walker->budget <= 0 || path_find(finder, self->at, target) == PATH_NONE)
        return false;
    *walker->budget -= finder->work - work_before;

    int32_t count = path_steps(finder, steps, MILESTONE_STEPS);
    if (point_equal(target, self->intent.goal))
        self->movement.milestone = milestone_on(self->at, steps, count);
    self->movement.route_goal = self->intent.goal;
    self->movement.route_steps = int_min(count, ROUTE_MOST_STEPS);
    self->movement.route = 0;
    for (int32_t i = self->movement.route_steps - 1; i >= 0; i--)
        self->movement.route = self->movement.route << 3 | (uint64_t)steps[i];
    return true;
}

/* Counts a tick spent behind someone, and is true once courtesy has been done. */
static bool has_waited(const struct walker *walker)
{
    struct movement *movement = &walker->self->movement;

    if (movement->waited_ms >= walker->context->rules->watcher.courtesy_ms)
        return true;
    movement->waited_ms += TICK_MS;
    return false;
}

/* Watchers never jam: one waits a moment behind another, then squeezes past. Two that meet head on
 * pass at once. But one whose goal is taken stops beside it. */
static bool gives_way(const struct walker *walker, struct point to)
{
    struct movement *movement = &walker->self->movement;
    int32_t other = world_watcher_at(walker->context, walker->world, to, walker->id);

    if (other < 0)
        return false;

    const struct enemy *blocker = &walker->world->enemies[other];
    if (blocker->movement.route_steps > 0 &&
        point_equal(point_step(blocker->at, next_step(&blocker->movement)), walker->self->at) &&
        blocker->intent.speed > 0)
        return false;
    if (!has_waited(walker))
        return true;
    movement->stranded = point_equal(to, walker->self->intent.goal);
    return movement->stranded;
}

/* A Guard running for help would otherwise be pinned for good by a player in a doorway. */
static bool shoves_past(const struct walker *walker)
{
    return walker->self->state == STATE_REQUEST && has_waited(walker);
}

static bool is_held_up(const struct walker *walker, struct point to)
{
    int32_t thief = world_thief_at(walker->world, to);
    bool meets_thief = thief >= 0;

    if (walker->is_ghost)
        return meets_thief && point_equal(to, walker->self->intent.goal);
    if (meets_thief)
        world_bump(walker->world, walker->id, thief);
    return meets_thief ? !shoves_past(walker) : gives_way(walker, to);
}

static void set_door(const struct walker *walker, struct point door, bool open)
{
    const struct grid *grid = &walker->context->level->grid;
    enum fixture_state shut =
        grid_has(grid, door, FIXTURE_LOCK) ? FIXTURE_UNLOCKED : FIXTURE_AS_DRAWN;

    world_fixtures(walker->world)[grid_fixture(grid, door)] =
        (uint8_t)(open ? FIXTURE_CHANGED : shut);
    world_tell(walker->world, (struct event){EVENT_DOOR, walker->id, door, 0, open});
}

/* A watcher opens the door that it steps into, and shuts it behind itself unless it is hunting.
 * It also shuts one that it has found a thief to have left open. */
static void work_doors(const struct walker *walker)
{
    struct terrain terrain = world_terrain(walker->context, walker->world);
    struct enemy *self = walker->self;
    struct point behind = self->movement.door;

    self->movement.door = NOWHERE;
    if (grid_tile(terrain.grid, behind) == TILE_DOOR && !terrain_shut_door(terrain, behind) &&
        !state_is_hunting(self->state) && !world_body_at(walker->world, behind) &&
        world_watcher_at(walker->context, walker->world, behind, -1) < 0)
        set_door(walker, behind, false);
    if (terrain_shut_door(terrain, self->at)) {
        set_door(walker, self->at, true);
        self->movement.door = self->at;
    } else if (grid_tile(terrain.grid, self->at) == TILE_DOOR &&
               world_clue(walker->world, grid_fixture(terrain.grid, self->at)) == CLUE_NOTICED) {
        self->movement.door = self->at;
    }
}

/* Like a door, a lamp changes before anyone senses, so that a frame's sight follows from its light.
 */
static void work_lamp(const struct walker *walker)
{
    const struct grid *grid = &walker->context->level->grid;
    struct enemy *self = walker->self;

    if (!point_exists(self->lamp) || self->timer_ms > 0)
        return;
    if (grid_has(grid, self->lamp, FIXTURE_LAMP) && grid_adjacent(grid, self->at, self->lamp)) {
        world_fixtures(walker->world)[grid_fixture(grid, self->lamp)] = FIXTURE_AS_DRAWN;
        world_tell(walker->world, (struct event){EVENT_LAMP, walker->id, self->lamp, 0, 1});
    }
    self->lamp = NOWHERE;
}

static void take_step(const struct walker *walker, enum dir dir)
{
    struct enemy *self = walker->self;
    struct movement *movement = &self->movement;

    self->at = point_step(self->at, dir);
    movement->route >>= 3;
    movement->route_steps--;
    movement->stride_um += dir_is_diagonal(dir) ? DIAGONAL_UM : STRAIGHT_UM;
    movement->waited_ms = 0;
    if (movement->route_steps > 0)
        self->heading = dir_notch(next_step(movement));
    if (!walker->is_ghost)
        work_doors(walker);
}

/* True if it stepped. */
static bool try_step(const struct walker *walker)
{
    struct enemy *self = walker->self;
    struct pathfinder *finder =
        context_finder(walker->context, walker->context->level->enemies[walker->id].kind);

    if (self->intent.speed == 0 || !point_exists(self->intent.goal) ||
        point_equal(self->at, self->intent.goal))
        return false;
    self->movement.stranded = !access_connects(&finder->access, self->at, self->intent.goal);
    if (self->movement.stranded || (!route_holds(walker) && !plan_route(walker, finder)))
        return false;

    enum dir dir = next_step(&self->movement);
    self->heading = dir_notch(dir);
    if (is_held_up(walker, point_step(self->at, dir)))
        return false;
    take_step(walker, dir);
    return true;
}

static void walk(const struct walker *walker)
{
    struct movement *movement = &walker->self->movement;
    /* One that has been told to stop still finishes its step. */
    int32_t speed = walker->self->intent.speed > 0 ? walker->self->intent.speed
                                                   : walker->context->rules->guard.speed;
    bool was_walking = movement->stride_um > 0;

    movement->stride_um -= was_walking ? speed * TICK_MS : 0;
    if (movement->stride_um <= 0 && !try_step(walker))
        movement->stride_um = 0;
}

static void turn(const struct watcher_rules *rules, struct enemy *self)
{
    struct point look = self->intent.look;

    timer_expires(&self->movement.turn_ms);
    if (self->movement.turn_ms > 0)
        return;

    bool has_look = point_exists(look) && !point_equal(look, self->at);
    int32_t wanted =
        has_look ? notch_toward(self->at, look) : notch_turn(self->heading, self->intent.sweep);
    if (wanted != self->facing) {
        self->facing = notch_turn(self->facing, int_sign(notch_difference(self->facing, wanted)));
        self->movement.turn_ms = rules->turn_ms;
    }
}

void enemy_move_all(struct context *context, struct world *world)
{
    int64_t budget = context->rules->search_budget;

    /* The first turn at the budget goes round, so that nobody is always last. */
    for (int32_t i = 0, id = world->enemy_count ? world->tick % world->enemy_count : 0;
         i < world->enemy_count; i++) {
        struct walker walker = {context,
                                world,
                                id,
                                &world->enemies[id],
                                context->level->enemies[id].kind == ENEMY_GHOST,
                                &budget};
        work_lamp(&walker);
        walk(&walker);
        if (walker.is_ghost)
            walker.self->facing = walker.self->heading;
        else
            turn(&context->rules->watcher, walker.self);
        id = id + 1 == world->enemy_count ? 0 : id + 1;
    }
}
