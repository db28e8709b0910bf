#include "bot/route_keeper.h"

#include <stdlib.h>

#include "base/alloc.h"

enum {
    NEAR_ENOUGH = 1, /* steps from a summons */
    LIT_TOLL = 25,
    POST_TOLL = 100,
    STUCK_TOLL = 30,
    STUCK_TICKS = 20 * TICKS_PER_SECOND,
    TOO_HOT_TICKS = 15 * TICKS_PER_SECOND,
    TOO_HOT_TENSION = 8,
    GIVE_UP_TICKS = 240 * TICKS_PER_SECOND,
    RETOLL_TICKS = 2 * TICKS_PER_SECOND,
};

void route_keeper_init(struct route_keeper *keeper, const struct belief *belief)
{
    *keeper = (struct route_keeper){.belief = belief,
                                    .rerouted = -RETOLL_TICKS,
                                    .trodden = alloc_zeroed(grid_area(&belief->level.grid), 1)};
    agenda_init(&keeper->agenda, belief);
}

void route_keeper_free(struct route_keeper *keeper)
{
    agenda_free(&keeper->agenda);
    free(keeper->trodden);
}

static uint32_t mix(uint32_t digest, int32_t number)
{
    return (digest ^ digest >> 15 ^ (uint32_t)number) * 0x9e3779b1U + 1;
}

static uint32_t toll_digest(const struct route_keeper *keeper)
{
    const struct belief *belief = keeper->belief;
    const struct grid *grid = &belief->level.grid;
    uint32_t digest = mix(1, keeper->trouble_count);

    for (int32_t i = 0; i < grid->counts[FIXTURE_LAMP]; i++)
        digest = mix(digest, world_fixture_states(belief->world)[grid->ids[FIXTURE_LAMP][i]]);
    for (int32_t id = 0; id < belief->world->enemy_count; id++)
        if (belief->orders[id].post)
            digest += mix(1, grid_index(grid, belief->orders[id].start));
    return digest;
}

static void set_tolls(const struct route_keeper *keeper, struct course *course)
{
    const struct belief *belief = keeper->belief;
    struct terrain terrain = world_terrain(belief->context, belief->world);

    course_toll_plan(course, terrain, LIT_TOLL);
    course_toll_exits(course);
    for (int32_t id = 0; id < belief->world->enemy_count; id++)
        if (belief->orders[id].post)
            course_toll_view(course, terrain, belief->orders[id].start, belief->orders[id].facing,
                             POST_TOLL);
    for (int32_t i = 0; i < keeper->trouble_count; i++)
        course_toll_around(course, keeper->troubles[i], STUCK_TOLL);
}

/* True if they have changed. */
static bool keep_tolls(struct route_keeper *keeper, struct pilot *pilot)
{
    if (pilot->world->tick - keeper->rerouted < RETOLL_TICKS ||
        keeper->tolled == toll_digest(keeper))
        return false;
    keeper->tolled = toll_digest(keeper);
    set_tolls(keeper, pilot->course);
    return true;
}

/* True if it has dropped something. */
static bool give_way(struct route_keeper *keeper, const struct pilot *pilot)
{
    int32_t now = pilot->world->tick;
    int32_t waited = now - int_max(keeper->progressed, keeper->stuck);

    if ((waited > TOO_HOT_TICKS || keeper->belief->tension >= TOO_HOT_TENSION) &&
        agenda_drop(&keeper->agenda, pilot)) {
        keeper->stuck = now;
        return true;
    }
    if (waited > STUCK_TICKS && keeper->trouble_count < ROUTE_MOST_TROUBLES) {
        keeper->troubles[keeper->trouble_count++] = pilot_thief(pilot)->at;
        keeper->stuck = now;
    }
    return false;
}

static uint32_t plan_digest(const struct route_keeper *keeper)
{
    const struct belief *belief = keeper->belief;

    return mix(mix(mix(mix(1, belief->revision), belief->carrier_news),
                   belief->world->house.alarm == ALARM_ALERT),
               belief->has_goal);
}

static bool has_strayed(const struct pilot *pilot)
{
    const struct legs *legs = &pilot->course->legs;

    return legs->count > 0 && pilot_left(pilot) > legs->list[0].after + legs->list[0].length +
                                                      2 * (int64_t)pilot->course->stray;
}

/* Going back and forth over old ground is no progress, whatever the course says. */
static bool breaks_new_ground(struct route_keeper *keeper, const struct thief *thief)
{
    const struct level *level = &keeper->belief->level;
    uint8_t *mark = &keeper->trodden[grid_index(&level->grid, thief->at)];
    uint8_t was = *mark;

    *mark = (uint8_t)(stops_made(thief) + keeper->agenda.tours + 1);
    return *mark != was || thief->looting_ms > 0 || level->goal == GOAL_SURVIVE;
}

static bool reroute(struct route_keeper *keeper, struct pilot *pilot)
{
    if (keeper->revision != keeper->belief->revision)
        walk_costs_forget_ways(&pilot->course->costs);
    keeper->revision = keeper->belief->revision;
    keeper->planned = plan_digest(keeper);
    keeper->rerouted = pilot->world->tick;
    if (!agenda_plan(&keeper->agenda, pilot))
        return false;
    keeper->least_left = pilot_left(pilot) + 1;
    return true;
}

void route_keeper_summon(struct route_keeper *keeper, struct point place)
{
    if (point_equal(place, keeper->agenda.summons))
        return;
    keeper->agenda.summons = place;
    keeper->planned = ~plan_digest(keeper);
    keeper->progressed = keeper->belief->world->tick;
}

bool route_keeper_update(struct route_keeper *keeper, struct pilot *pilot, bool is_lying_low)
{
    int32_t now = pilot->world->tick;

    keeper->stuck = is_lying_low ? now : keeper->stuck;

    bool has_dropped = give_way(keeper, pilot);
    if ((keep_tolls(keeper, pilot) || has_dropped || pilot->leg > 0 ||
         keeper->planned != plan_digest(keeper) || has_strayed(pilot)) &&
        !reroute(keeper, pilot))
        return false;

    int64_t left = pilot_left(pilot);
    if (breaks_new_ground(keeper, pilot_thief(pilot)) && left < keeper->least_left)
        keeper->progressed = now;
    keeper->least_left = left < keeper->least_left ? left : keeper->least_left;
    if (point_exists(keeper->agenda.summons) &&
        point_steps(pilot_thief(pilot)->at, keeper->agenda.summons) <= NEAR_ENOUGH)
        keeper->progressed = now;
    return now - keeper->progressed < GIVE_UP_TICKS;
}
