#include "bot/pilot.h"

#include "game/thief.h"
#include "sense/sight.h"

enum { PLAYER_WORK = 2, PATH_WORK_DIVISOR = 4, NOISE_WORK = 2 };

struct pilot pilot_in(const struct pilot *pilot, struct world *world)
{
    struct pilot other = *pilot;

    other.world = world;
    other.commands = NULL;
    return other;
}

bool pilot_plot(struct pilot *pilot)
{
    pilot->leg = 0;
    return course_plot(pilot->course, pilot->world, pilot_thief(pilot));
}

int64_t pilot_left(const struct pilot *pilot)
{
    return course_left(pilot->course, pilot->world, pilot_thief(pilot), pilot->leg);
}

enum dir pilot_way(const struct pilot *pilot, struct point from, enum dir preferred)
{
    return course_step(pilot->course, pilot->world, pilot->leg, from, preferred);
}

struct use pilot_use(const struct pilot *pilot)
{
    if (!pilot_may(pilot, TOOL_USE))
        return (struct use){USE_NOTHING, -1};
    return target_use(world_terrain(pilot->context, pilot->world),
                      thief_reach(pilot->context, pilot->world, pilot_thief(pilot)));
}

static bool is_denied(const struct pilot *pilot, struct command command)
{
    if (verb_is_step(command.verb))
        return !pilot_may(pilot, TOOL_HIDE) &&
               grid_has(&pilot->context->level->grid,
                        point_step(pilot_thief(pilot)->at, command.dir), FIXTURE_HIDING_PLACE);
    return !pilot_may(pilot, tool_of_verb(command.verb));
}

bool pilot_give(struct pilot *pilot, struct command command)
{
    if (is_denied(pilot, command))
        return false;
    if (command.verb == VERB_RUN && !pilot_may(pilot, TOOL_RUN))
        command.verb = VERB_MOVE;

    enum verdict verdict = world_command(pilot->context, pilot->world, pilot->thief, command);

    if (pilot->commands && verdict_took_effect(verdict))
        command_log_add(pilot->commands, pilot->world->tick, command);
    return verdict_took_effect(verdict);
}

static int64_t path_work(const struct context *context)
{
    return context->walkers.work + context->drifters.work;
}

void pilot_wait(struct pilot *pilot, int32_t ticks)
{
    struct world *world = pilot->world;
    int64_t path_work_before = path_work(pilot->context);
    int64_t work = 0;

    for (; ticks > 0 && pilot_is_playing(pilot); ticks--) {
        for (int32_t i = 0; i < world->noise_count; i++)
            work += NOISE_WORK * world_noise(world, i)->reach;
        work += PLAYER_WORK + world->enemy_count;
        world_tick(pilot->context, world);
    }
    work_budget_spend(pilot->course->costs.budget,
                      work + (path_work(pilot->context) - path_work_before) / PATH_WORK_DIVISOR);
    pilot->leg = course_leg(pilot->course, world, pilot_thief(pilot), pilot->leg);
    if (pilot->commands)
        pilot->commands->ticks = world->tick;
}

static bool can_rob_carrier(const struct pilot *pilot)
{
    const struct legs *legs = &pilot->course->legs;

    if (legs->count == 0 || legs->list[pilot->leg].kind != LEG_POCKET)
        return false;

    struct use use = pilot_use(pilot);
    return use.kind == USE_PICK_POCKET && use.id == legs->list[pilot->leg].carrier;
}

bool pilot_press_on(struct pilot *pilot, enum verb gait)
{
    const struct thief *thief = pilot_thief(pilot);
    enum dir dir = pilot_way(pilot, thief->at, thief->facing);

    if (can_rob_carrier(pilot))
        return pilot_give(pilot, (struct command){VERB_USE, DIR_E});
    return dir != DIR_COUNT && pilot_give(pilot, (struct command){gait, dir});
}

static void finish_step(struct pilot *pilot)
{
    pilot_wait(pilot, thief_stride_ticks(pilot_thief(pilot)));
}

void pilot_settle(struct pilot *pilot, int32_t decided)
{
    finish_step(pilot);
    if (pilot->world->tick < decided + PILOT_PAUSE_TICKS)
        pilot_wait(pilot, decided + PILOT_PAUSE_TICKS - pilot->world->tick);
}

bool pilot_act(struct pilot *pilot, enum verb verb)
{
    if (!pilot_give(pilot, (struct command){verb, DIR_E}))
        return false;
    pilot_wait(pilot, PILOT_PAUSE_TICKS);
    return true;
}

void pilot_face(struct pilot *pilot, enum dir dir)
{
    if (pilot_thief(pilot)->facing != dir && pilot_give(pilot, (struct command){VERB_FACE, dir}))
        pilot_wait(pilot, PILOT_PAUSE_TICKS);
}

static bool take_step(struct pilot *pilot, struct command step)
{
    struct point to = point_step(pilot_thief(pilot)->at, step.dir);

    if (world_watcher_at(pilot->context, pilot->world, to, -1) >= 0 || !pilot_give(pilot, step))
        return false;
    finish_step(pilot);
    return true;
}

bool pilot_stride(struct pilot *pilot, enum verb gait, enum dir dir, int32_t tiles)
{
    int32_t decided = pilot->world->tick;
    int32_t taken = 0;

    while (taken < tiles && take_step(pilot, (struct command){gait, dir}))
        taken++;
    if (taken > 0)
        pilot_settle(pilot, decided);
    return taken > 0;
}

/* Whether a step would take it out of reach of a door that it has left open. */
static bool leaves_door_open(const struct pilot *pilot, enum dir dir)
{
    const struct thief *thief = pilot_thief(pilot);
    struct use use = pilot_use(pilot);

    if (use.kind != USE_SHUT)
        return false;

    struct point door = pilot->context->level->grid.fixtures[use.id].at;
    return (point_equal(door, thief->door) || world_clue(pilot->world, use.id) == CLUE_FRESH) &&
           point_steps(door, point_step(thief->at, dir)) > 1;
}

bool pilot_shut_behind(struct pilot *pilot, enum dir dir)
{
    return pilot->tidies && leaves_door_open(pilot, dir) && pilot_act(pilot, VERB_USE);
}

bool pilot_advance(struct pilot *pilot, enum verb gait)
{
    const struct thief *thief = pilot_thief(pilot);

    if (can_rob_carrier(pilot))
        return pilot_act(pilot, VERB_USE);

    enum dir dir = pilot_way(pilot, thief->at, thief->facing);
    if (dir == DIR_COUNT)
        return false;
    if (gait != VERB_RUN && pilot_shut_behind(pilot, dir))
        return true;
    if (gait == VERB_RUN && pilot_way(pilot, point_step(thief->at, dir), dir) == dir)
        return pilot_stride(pilot, gait, dir, 2);
    /* One straight tile takes a whole pause at either gait, so it may as well be quiet. */
    return pilot_stride(pilot, dir_is_diagonal(dir) ? gait : VERB_MOVE, dir, 1);
}

bool pilot_wants_paint(const struct pilot *pilot, int32_t gain)
{
    const struct thief *thief = pilot_thief(pilot);

    return thief->painting_ms == 0 && pilot_may(pilot, TOOL_PAINT) &&
           !pilot->context->level->kit.no_paint &&
           grid_surface(&pilot->context->level->grid, thief->at) != SURFACE_WATER &&
           thief_paint_here(pilot->context, thief) + gain <=
               pilot->context->rules->player.fresh_paint;
}

static struct point nearest_ghost(const struct pilot *pilot, int32_t range)
{
    const struct world *world = pilot->world;
    struct point at = pilot_thief(pilot)->at;
    struct point nearest = NOWHERE;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        const struct enemy *ghost = &world->enemies[id];
        if (pilot->context->level->enemies[id].kind == ENEMY_GHOST &&
            ghost->state != STATE_FLEEING && ghost->recover_ms == 0 &&
            point_within(at, ghost->at, range) &&
            (!point_exists(nearest) ||
             point_distance_squared(at, ghost->at) < point_distance_squared(at, nearest)) &&
            sight_line(world_terrain(pilot->context, world), at, ghost->at))
            nearest = ghost->at;
    }
    return nearest;
}

bool pilot_flash(struct pilot *pilot, int32_t range)
{
    const struct thief *thief = pilot_thief(pilot);
    struct point ghost = nearest_ghost(pilot, range);

    if (!point_exists(ghost) || !pilot_may(pilot, TOOL_LIGHT) ||
        thief->battery_ms <= pilot->context->rules->player.switch_on_ms)
        return false;
    if (thief->facing != dir_toward(thief->at, ghost))
        pilot_give(pilot, (struct command){VERB_FACE, dir_toward(thief->at, ghost)});

    bool lit = pilot_act(pilot, VERB_LIGHT_ON);
    return pilot_act(pilot, VERB_LIGHT_OFF) || lit;
}
