#include "bot/search_moves.h"

#include "base/alloc.h"
#include "game/target.h"
#include "sense/sight.h"

enum { WORTHWHILE_PAINT = 15, NEARBY = 12 };

struct move {
    bool (*make)(struct pilot *pilot, int32_t amount, enum dir dir);
    int32_t amount;
    bool has_dir; /* then it stands for eight moves */
    int32_t reluctance;
};

static bool linger(struct pilot *pilot, int32_t ticks, enum dir dir)
{
    (void)dir;
    pilot_wait(pilot, ticks);
    return true;
}

static bool paint(struct pilot *pilot, int32_t gain, enum dir dir)
{
    (void)dir;
    if (!pilot_wants_paint(pilot, gain) || !pilot_act(pilot, VERB_PAINT))
        return false;
    pilot_wait(pilot, pilot_thief(pilot)->painting_ms / TICK_MS);
    return true;
}

static bool go_on(struct pilot *pilot, enum verb gait, int32_t strides)
{
    int32_t taken = 0;

    while (taken < strides && pilot_advance(pilot, gait))
        taken++;
    return taken > 0;
}

/* Whatever brings the goal nearer. Lifting loot leaves the time to paint. */
static bool proceed(struct pilot *pilot, int32_t strides, enum dir dir)
{
    const struct thief *thief = pilot_thief(pilot);
    int32_t loot_ms = pilot->context->rules->player.loot_ms;

    if (go_on(pilot, VERB_MOVE, strides))
        return true;
    if (!terrain_has(world_terrain(pilot->context, pilot->world), thief->at, FIXTURE_LOOT))
        return paint(pilot, WORTHWHILE_PAINT, dir) || linger(pilot, TICKS_PER_SECOND, dir);

    int32_t until = pilot->world->tick + (loot_ms - thief->looting_ms + TICK_MS - 1) / TICK_MS;
    if (pilot_wants_paint(pilot, WORTHWHILE_PAINT))
        pilot_act(pilot, VERB_PAINT);
    return linger(pilot, until - pilot->world->tick, dir);
}

static bool is_anyone_near(const struct pilot *pilot, struct point place, int32_t range)
{
    for (int32_t id = 0; id < pilot->world->enemy_count; id++)
        if (point_within(pilot->world->enemies[id].at, place, range))
            return true;
    return false;
}

static bool can_run(const struct pilot *pilot)
{
    const struct thief *thief = pilot_thief(pilot);

    return thief->breath_us >= 2 * 1000 * pilot->context->rules->player.run_ms &&
           is_anyone_near(pilot, thief->at, 2 * NEARBY);
}

static bool dash(struct pilot *pilot, int32_t strides, enum dir dir)
{
    (void)dir;
    return can_run(pilot) && go_on(pilot, VERB_RUN, strides);
}

static bool walk(struct pilot *pilot, int32_t tiles, enum dir dir)
{
    return pilot_stride(pilot, VERB_MOVE, dir, tiles);
}

static bool has_cause_to_run(const struct pilot *pilot)
{
    return can_run(pilot) && is_anyone_near(pilot, pilot_thief(pilot)->at, NEARBY);
}

static bool run(struct pilot *pilot, int32_t tiles, enum dir dir)
{
    return has_cause_to_run(pilot) && pilot_stride(pilot, VERB_RUN, dir, tiles);
}

/* Goes on the same way as nearly as the walls allow, and so follows a passage round its bends. */
static bool roam(struct pilot *pilot, enum verb gait, int32_t strides, enum dir dir)
{
    static const int32_t turns[] = {0, 1, -1, 2, -2};
    int32_t tiles = gait == VERB_RUN ? 2 : 1;

    if (!pilot_stride(pilot, gait, dir, tiles))
        return false;
    for (size_t i = 0; strides > 1 && i < COUNT_OF(turns);) {
        if (pilot_stride(pilot, gait, dir_turn(pilot_thief(pilot)->facing, turns[i++]), tiles)) {
            strides--;
            i = 0;
        }
    }
    return true;
}

static bool lie_low(struct pilot *pilot, int32_t strides, enum dir dir)
{
    if (!roam(pilot, VERB_MOVE, strides, dir))
        return false;
    paint(pilot, WORTHWHILE_PAINT, dir);
    return linger(pilot, 2 * PILOT_PAUSE_TICKS, dir);
}

static bool flee(struct pilot *pilot, int32_t strides, enum dir dir)
{
    return has_cause_to_run(pilot) && roam(pilot, VERB_RUN, strides, dir);
}

static bool flash(struct pilot *pilot, int32_t range, enum dir dir)
{
    (void)dir;
    return pilot_flash(pilot, range);
}

/* Puts out a lamp, or opens or shuts a door. */
static bool use(struct pilot *pilot, int32_t amount, enum dir dir)
{
    (void)amount;
    (void)dir;
    return pilot_act(pilot, VERB_USE);
}

/* The nearest of the lamps that light the player's tile, or NOWHERE. */
static struct point lamp_overhead(const struct pilot *pilot)
{
    struct terrain terrain = world_terrain(pilot->context, pilot->world);
    const struct grid *grid = terrain.grid;
    struct point at = pilot_thief(pilot)->at;
    struct point nearest = NOWHERE;
    int32_t range = pilot->context->rules->sight.lamp_range;
    int32_t least = range * range + 1;

    for (int32_t i = grid_first_from_row(grid, FIXTURE_LAMP, at.y - range);
         i < grid->counts[FIXTURE_LAMP]; i++) {
        struct point lamp = grid->fixtures[grid->ids[FIXTURE_LAMP][i]].at;
        if (lamp.y > at.y + range)
            break;
        if (point_distance_squared(at, lamp) < least && terrain_has(terrain, lamp, FIXTURE_LAMP) &&
            sight_line(terrain, lamp, at)) {
            least = point_distance_squared(at, lamp);
            nearest = lamp;
        }
    }
    return nearest;
}

/* Goes out of its way to put a lamp out. */
static bool douse(struct pilot *pilot, int32_t most_strides, enum dir dir)
{
    const struct grid *grid = &pilot->context->level->grid;
    const struct thief *thief = pilot_thief(pilot);
    struct point lamp = grid->daylight ? NOWHERE : lamp_overhead(pilot);
    int32_t strides = 0;

    (void)dir;
    while (point_exists(lamp) && strides < most_strides && point_steps(thief->at, lamp) > 1 &&
           pilot_stride(pilot, VERB_MOVE, dir_toward(thief->at, lamp), 1))
        strides++;
    if (strides > 0)
        pilot_act(pilot, VERB_USE);
    return strides > 0;
}

static bool throw_pebble(struct pilot *pilot, int32_t least_tiles, enum dir dir)
{
    const struct rules *rules = pilot->context->rules;
    const struct thief *thief = pilot_thief(pilot);
    struct point landing = target_of_throw(world_terrain(pilot->context, pilot->world), thief->at,
                                           dir, rules->player.throw_range);

    if (thief->pebbles == 0 || point_steps(thief->at, landing) < least_tiles ||
        !is_anyone_near(pilot, landing, rules->noise.pebble))
        return false;
    pilot_face(pilot, dir);
    pilot_act(pilot, VERB_THROW);
    return true;
}

static const struct move moves[] = {
    {proceed, 3, false, 0},   {linger, 15, false, 100}, {paint, WORTHWHILE_PAINT, false, 100},
    {linger, 60, false, 200}, {douse, 6, false, 200},   {flash, 4, false, 700},
    {use, 0, false, 700},     {dash, 2, false, 800},    {walk, 2, true, 900},
    {lie_low, 6, true, 1000}, {walk, 1, true, 1200},    {throw_pebble, 2, true, 1500},
    {run, 3, true, 1800},     {flee, 5, true, 1800},
};

/* The row of the table that holds a move. What is left of `number` is its direction. */
static const struct move *look_up(int32_t *number)
{
    const struct move *move = moves;

    for (; *number >= (move->has_dir ? DIR_COUNT : 1); move++)
        *number -= move->has_dir ? DIR_COUNT : 1;
    return move;
}

int32_t move_count(void)
{
    int32_t count = 0;

    for (size_t i = 0; i < COUNT_OF(moves); i++)
        count += moves[i].has_dir ? DIR_COUNT : 1;
    return count;
}

int32_t move_reluctance(int32_t move)
{
    const struct move *row = look_up(&move);

    return row->reluctance;
}

bool move_make(struct pilot *pilot, int32_t move)
{
    const struct move *row = look_up(&move);

    return row->make(pilot, row->amount, (enum dir)move);
}
