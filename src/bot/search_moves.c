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
    bool (*is_offered)(const struct context *context); /* or NULL, for always */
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

static bool forge(struct pilot *pilot, int32_t gain, enum dir dir)
{
    if (pilot_use(pilot).kind != USE_FORGE || !pilot_act(pilot, VERB_USE))
        return false;
    pilot_wait(pilot, pilot_thief(pilot)->forging_ms / TICK_MS);
    paint(pilot, gain, dir);
    return true;
}

static bool stands_on_treasure(const struct pilot *pilot)
{
    struct terrain terrain = world_terrain(pilot->context, pilot->world);
    struct point at = pilot_thief(pilot)->at;

    return terrain_has(terrain, at, FIXTURE_LOOT) || terrain_has(terrain, at, FIXTURE_PRIZE);
}

/* Whatever brings the goal nearer. Lifting loot leaves the time to paint. */
static bool proceed(struct pilot *pilot, int32_t strides, enum dir dir)
{
    const struct thief *thief = pilot_thief(pilot);
    int32_t loot_ms = pilot->context->rules->player.loot_ms;

    if ((pilot->tidies && forge(pilot, WORTHWHILE_PAINT, dir)) || go_on(pilot, VERB_MOVE, strides))
        return true;
    if (!stands_on_treasure(pilot))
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

    return pilot_may(pilot, TOOL_RUN) &&
           thief->breath_us >= 2 * 1000 * pilot->context->rules->player.run_ms &&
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

/* Picks a pocket, puts out a lamp, or opens or shuts a door. */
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
    struct point lamp =
        grid->daylight || !pilot_may(pilot, TOOL_USE) ? NOWHERE : lamp_overhead(pilot);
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

    if (thief->pebbles == 0 || !pilot_may(pilot, TOOL_THROW) ||
        point_steps(thief->at, landing) < least_tiles ||
        !is_anyone_near(pilot, landing, rules->noise.pebble))
        return false;
    pilot_face(pilot, dir);
    pilot_act(pilot, VERB_THROW);
    return true;
}

/* Knocks, and gets out of the way of whoever comes. */
static bool knock(struct pilot *pilot, int32_t strides, enum dir dir)
{
    struct point at = pilot_thief(pilot)->at;

    if (!is_anyone_near(pilot, at, pilot->context->rules->noise.knock) ||
        !grid_allows_thief(&pilot->context->level->grid, at, dir) || !pilot_act(pilot, VERB_KNOCK))
        return false;
    lie_low(pilot, strides, dir);
    return true;
}

/* Makes straight for the nearest hiding place, and waits in it. */
static bool hide(struct pilot *pilot, int32_t range, enum dir dir)
{
    const struct grid *grid = &pilot->context->level->grid;
    const struct thief *thief = pilot_thief(pilot);
    struct point nearest = NOWHERE;
    int32_t strides = 0;

    for (int32_t i = grid_first_from_row(grid, FIXTURE_HIDING_PLACE, thief->at.y - range);
         i < grid_first_from_row(grid, FIXTURE_HIDING_PLACE, thief->at.y + range + 1); i++) {
        struct point place = grid->fixtures[grid->ids[FIXTURE_HIDING_PLACE][i]].at;
        if (point_steps(place, thief->at) <= range &&
            sight_line(world_terrain(pilot->context, pilot->world), thief->at, place)) {
            range = point_steps(place, thief->at);
            nearest = place;
        }
    }
    while (point_exists(nearest) && pilot_may(pilot, TOOL_HIDE) &&
           !point_equal(thief->at, nearest) && strides <= range + 1) {
        dir = dir_toward(thief->at, nearest);
        if (!walk(pilot, 1, dir) && !walk(pilot, 1, dir_turn(dir, 1)) &&
            !walk(pilot, 1, dir_turn(dir, -1)))
            break;
        strides++;
    }
    return strides > 0 && linger(pilot, TICKS_PER_SECOND, dir);
}

static bool has_alarm(const struct context *context)
{
    return level_has_alarm(context->level, context->rules);
}

static bool has_hiding_places(const struct context *context)
{
    return context->level->grid.counts[FIXTURE_HIDING_PLACE] > 0;
}

static bool has_knocking(const struct context *context)
{
    return context->rules->moves.knocks;
}

/* The generator's houses depend on the rows that a version of the rules is offered. */
static const struct move table[] = {
    {proceed, 3, false, 0, NULL},
    {linger, 15, false, 100, NULL},
    {paint, WORTHWHILE_PAINT, false, 100, NULL},
    {linger, 60, false, 200, NULL},
    {douse, 6, false, 200, NULL},
    {forge, WORTHWHILE_PAINT, false, 200, has_alarm},
    {hide, 6, false, 700, has_hiding_places},
    {flash, 4, false, 700, NULL},
    {use, 0, false, 700, NULL},
    {dash, 2, false, 800, NULL},
    {walk, 2, true, 900, NULL},
    {lie_low, 6, true, 1000, NULL},
    {walk, 1, true, 1200, NULL},
    {throw_pebble, 2, true, 1500, NULL},
    {knock, 5, true, 1500, has_knocking},
    {run, 3, true, 1800, NULL},
    {flee, 5, true, 1800, NULL},
};

struct moves moves_for(const struct pilot *pilot)
{
    struct moves moves = {0};

    for (size_t row = 0; row < COUNT_OF(table); row++) {
        if (table[row].is_offered && !table[row].is_offered(pilot->context))
            continue;
        for (int32_t dir = 0; dir < (table[row].has_dir ? DIR_COUNT : 1); dir++) {
            moves.list[moves.count].row = (uint8_t)row;
            moves.list[moves.count++].dir = (uint8_t)dir;
        }
    }
    return moves;
}

int32_t moves_reluctance(const struct moves *moves, int32_t move)
{
    return table[moves->list[move].row].reluctance;
}

bool moves_make(const struct moves *moves, struct pilot *pilot, int32_t move)
{
    const struct move *row = &table[moves->list[move].row];

    return row->make(pilot, row->amount, (enum dir)moves->list[move].dir);
}
