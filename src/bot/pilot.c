#include "bot/pilot.h"

#include "game/thief.h"
#include "sense/sight.h"

enum { PLAYER_WORK = 2, PATH_WORK_DIVISOR = 4, NOISE_WORK = 2 };

bool pilot_give(struct pilot *pilot, struct command command)
{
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

bool pilot_advance(struct pilot *pilot, enum verb gait)
{
    const struct thief *thief = pilot_thief(pilot);

    if (pilot->course->itinerary.count == 0)
        return false;

    const struct distance_field *field = course_field(pilot->course, pilot->leg);
    enum dir dir = distance_field_downhill(field, thief->at, thief->facing);
    if (dir == DIR_COUNT)
        return false;
    if (gait == VERB_RUN && distance_field_downhill(field, point_step(thief->at, dir), dir) == dir)
        return pilot_stride(pilot, gait, dir, 2);
    /* One straight tile takes a whole pause at either gait, so it may as well be quiet. */
    return pilot_stride(pilot, dir_is_diagonal(dir) ? gait : VERB_MOVE, dir, 1);
}

bool pilot_wants_paint(const struct pilot *pilot, int32_t gain)
{
    const struct thief *thief = pilot_thief(pilot);

    return thief->painting_ms == 0 &&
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

    if (!point_exists(ghost) || thief->battery_ms <= pilot->context->rules->player.switch_on_ms)
        return false;
    if (thief->facing != dir_toward(thief->at, ghost))
        pilot_give(pilot, (struct command){VERB_FACE, dir_toward(thief->at, ghost)});

    bool lit = pilot_act(pilot, VERB_LIGHT_ON);
    return pilot_act(pilot, VERB_LIGHT_OFF) || lit;
}
