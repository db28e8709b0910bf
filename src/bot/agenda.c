#include "bot/agenda.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum { MOST_LEGS = 3, STRAY = 80 * DISTANCE_STRAIGHT, SMALLEST_ROOM = 6, ENOUGH_PEBBLES = 2 };

/* How far it goes out of its way, as lengths with tolls. */
enum { LOOT_DETOUR = 14000, KEY_DETOUR = 6000, KIT_DETOUR = 2500 };

/* Why a tile is worth going to, the best reason first. */
enum reason {
    REASON_CLOSE_BY,
    REASON_GOAL,
    REASON_KEY,
    REASON_BELT,
    REASON_POSSIBLE_BELT,
    REASON_UNSEEN,
    REASON_WALL,
    REASON_NONE
};

/* The search for one leg. */
struct quest {
    const struct agenda *agenda;
    const struct pilot *pilot;
    const struct level *level;
    int32_t keys, wanted_keys;
    bool may_leave, is_greedy;
    bool is_lost; /* it knows of nothing that the goal needs, nor of an exit to use */
    enum reason reason;
    struct leg leg;
};

void agenda_init(struct agenda *agenda, const struct belief *belief)
{
    const struct level *level = &belief->level;

    *agenda = (struct agenda){
        .belief = belief,
        .summons = NOWHERE,
        .dropped = alloc_zeroed((size_t)level->grid.fixture_count, sizeof(bool)),
        .entered = alloc_zeroed((size_t)level->rooms.count, sizeof(bool)),
        .felt = alloc_zeroed(grid_area(&level->grid), sizeof(bool)),
    };
}

void agenda_free(struct agenda *agenda)
{
    distance_field_free(&agenda->field);
    free(agenda->dropped);
    free(agenda->entered);
    free(agenda->felt);
}

void agenda_visit(struct agenda *agenda, struct point at)
{
    const struct level *level = &agenda->belief->level;
    int32_t room = rooms_at(&level->rooms, at);

    if (room >= 0 && point_steps(at, level->rooms.rooms[room].centre) <= 2)
        agenda->entered[room] = true;
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir += 2)
        if (grid_contains(&level->grid, point_step(at, dir)))
            agenda->felt[grid_index(&level->grid, point_step(at, dir))] = true;
}

static bool is_planned(const struct quest *quest, struct point tile)
{
    const struct legs *legs = &quest->pilot->course->legs;

    for (int32_t i = 0; i < legs->count; i++)
        if (point_equal(legs->list[i].to, tile))
            return true;
    return false;
}

static bool is_on_offer(const struct quest *quest, int32_t id)
{
    return world_fixture_states(quest->pilot->world)[id] == FIXTURE_AS_DRAWN &&
           !is_planned(quest, quest->level->grid.fixtures[id].at);
}

static enum reason reason_for_fixture(const struct quest *quest, int32_t id, uint32_t length)
{
    const struct fixture *fixture = &quest->level->grid.fixtures[id];
    bool tempts = quest->is_greedy && !quest->agenda->dropped[id];

    if (!is_on_offer(quest, id))
        return REASON_NONE;
    if (level_needs(quest->level, fixture->kind) ||
        (fixture->kind == FIXTURE_EXIT && quest->may_leave))
        return REASON_GOAL;
    if (fixture->kind == FIXTURE_KEY && quest->wanted_keys & key_bit(fixture->key))
        return tempts && length <= KEY_DETOUR ? REASON_CLOSE_BY : REASON_KEY;
    if (fixture_is_treasure(fixture->kind))
        return tempts && length <= LOOT_DETOUR ? REASON_CLOSE_BY : REASON_NONE;
    if ((fixture->kind == FIXTURE_PEBBLE && pilot_thief(quest->pilot)->pebbles < ENOUGH_PEBBLES) ||
        (fixture->kind == FIXTURE_BATTERY && quest->agenda->belief->haunted))
        return tempts && length <= KIT_DETOUR ? REASON_CLOSE_BY : REASON_NONE;
    return REASON_NONE;
}

/* A secret door is looked for only once a key on a belt has had its chance. */
static enum reason reason_to_explore(const struct quest *quest, struct point tile)
{
    const struct agenda *agenda = quest->agenda;
    const struct grid *grid = &quest->level->grid;
    const struct rooms *rooms = &quest->level->rooms;
    int32_t room = rooms_at(rooms, tile);

    if (!agenda->belief->plan->known[grid_index(grid, tile)])
        return REASON_UNSEEN;
    if (!quest->level->plan_unknown && room >= 0 && !agenda->entered[room] &&
        rooms->rooms[room].tiles >= SMALLEST_ROOM && point_equal(tile, rooms->rooms[room].centre))
        return REASON_UNSEEN;
    for (enum dir dir = DIR_E; dir < DIR_COUNT && (!quest->wanted_keys || agenda->tours > 1);
         dir += 2) {
        struct point side = point_step(tile, dir);
        if (grid_contains(grid, side) && grid_tile(grid, side) == TILE_WALL &&
            !agenda->felt[grid_index(grid, side)])
            return REASON_WALL;
    }
    return REASON_NONE;
}

static void offer(struct quest *quest, enum reason reason, struct leg leg)
{
    if (reason < quest->reason) {
        quest->reason = reason;
        quest->leg = leg;
    }
}

static void consider(struct quest *quest, struct point tile, uint32_t length)
{
    const struct world *world = quest->pilot->world;
    const struct grid *grid = &quest->level->grid;
    int32_t fixture = grid_fixture(grid, tile);
    struct leg leg = {.kind = LEG_TAKE, .to = tile, .keys = quest->keys, .length = length};

    if (grid_has(grid, tile, FIXTURE_EXIT))
        offer(quest, reason_for_fixture(quest, fixture, length),
              (struct leg){.kind = LEG_EXIT, .to = NOWHERE, .keys = quest->keys, .length = length});
    else if (fixture >= 0)
        offer(quest, reason_for_fixture(quest, fixture, length), leg);
    leg.kind = LEG_POCKET;
    for (; leg.carrier < world->enemy_count && quest->wanted_keys &&
           pilot_may(quest->pilot, TOOL_USE);
         leg.carrier++)
        if (point_equal(world->enemies[leg.carrier].at, tile) &&
            leg_keys_gained(&leg, quest->level) & quest->wanted_keys)
            offer(quest,
                  quest->agenda->belief->tracks[leg.carrier].pocket_seen ? REASON_BELT
                                                                         : REASON_POSSIBLE_BELT,
                  leg);
    leg.kind = LEG_VISIT;
    if (quest->reason > REASON_UNSEEN && length > 0 && !is_planned(quest, tile))
        offer(quest, reason_to_explore(quest, tile), leg);
}

static int32_t count_on_offer(const struct quest *quest, enum fixture_kind kind)
{
    const struct grid *grid = &quest->level->grid;
    int32_t count = 0;

    for (int32_t i = 0; i < grid->counts[kind]; i++)
        count += is_on_offer(quest, grid->ids[kind][i]);
    return count;
}

static struct quest quest_for(const struct agenda *agenda, const struct pilot *pilot, int32_t keys)
{
    const struct level *level = &agenda->belief->level;
    struct quest quest = {
        .agenda = agenda,
        .pilot = pilot,
        .level = level,
        .keys = keys,
        .wanted_keys = keys_with_locks(level) & ~keys,
        .is_greedy = pilot->world->house.alarm != ALARM_ALERT,
        .reason = REASON_NONE,
    };
    bool knows_of_more =
        (level_needs(level, FIXTURE_LOOT) && count_on_offer(&quest, FIXTURE_LOOT) > 0) ||
        (level_needs(level, FIXTURE_PRIZE) && count_on_offer(&quest, FIXTURE_PRIZE) > 0);

    quest.may_leave = level->plan_unknown ? agenda->belief->has_goal : !knows_of_more;
    quest.is_lost = quest.may_leave ? level->grid.counts[FIXTURE_EXIT] == 0 : !knows_of_more;
    return quest;
}

/* Loot is still worth a detour when the exit is the nearer. */
static bool is_settled(const struct quest *quest, uint32_t length)
{
    if (quest->reason == REASON_GOAL)
        return quest->leg.kind != LEG_EXIT || length > LOOT_DETOUR;
    return quest->reason == REASON_CLOSE_BY || (quest->is_lost && quest->reason <= REASON_UNSEEN);
}

static struct quest find_leg(struct agenda *agenda, const struct pilot *pilot, struct point from,
                             int32_t keys)
{
    struct quest quest = quest_for(agenda, pilot, keys);

    distance_field_begin(&agenda->field, &pilot->course->costs, keys, true);
    distance_field_add_source(&agenda->field, from);
    for (struct point p; point_exists(p = distance_field_spread(&agenda->field));) {
        consider(&quest, p, distance_field_at(&agenda->field, p));
        if (is_settled(&quest, distance_field_at(&agenda->field, p)))
            break;
    }
    return quest;
}

static void add_legs(struct agenda *agenda, const struct pilot *pilot)
{
    struct legs *legs = &pilot->course->legs;
    struct point from = pilot_thief(pilot)->at;
    int32_t keys = pilot_thief(pilot)->keys;

    while (legs->count < MOST_LEGS && point_exists(from)) {
        struct quest quest = find_leg(agenda, pilot, from, keys);
        if (quest.reason == REASON_NONE)
            break;
        legs_add(legs, quest.leg);
        keys |= leg_keys_gained(&quest.leg, quest.level);
        from = quest.leg.to;
    }
    /* The last leg of a course is never finished, so another follows one that is not the way out.
     */
    if (legs->count > 0 && point_exists(from))
        legs_add(legs, (struct leg){.kind = LEG_VISIT, .to = from, .keys = keys});
}

/* If there is no way there, it stays where it is. */
static void add_summons(struct agenda *agenda, const struct pilot *pilot)
{
    const struct thief *thief = pilot_thief(pilot);
    struct leg leg = {.kind = LEG_VISIT, .to = thief->at, .keys = thief->keys};

    distance_field_begin(&agenda->field, &pilot->course->costs, thief->keys, true);
    distance_field_add_source(&agenda->field, thief->at);
    for (struct point p; point_exists(p = distance_field_spread(&agenda->field));) {
        if (point_equal(p, agenda->summons)) {
            leg.to = p;
            leg.length = distance_field_at(&agenda->field, p);
            break;
        }
    }
    legs_add(&pilot->course->legs, leg);
}

bool agenda_plan(struct agenda *agenda, struct pilot *pilot)
{
    const struct level *level = &agenda->belief->level;
    struct legs *legs = &pilot->course->legs;

    legs_clear(legs);
    pilot->leg = 0;
    if (point_exists(agenda->summons))
        add_summons(agenda, pilot);
    else if (level->goal == GOAL_SURVIVE)
        return true;
    else
        add_legs(agenda, pilot);
    while (legs->count == 0 && ++agenda->tours <= 3) {
        memset(agenda->entered, 0, (size_t)level->rooms.count * sizeof(bool));
        add_legs(agenda, pilot);
    }
    course_take_legs(pilot->course, STRAY);
    return legs->count > 0;
}

bool agenda_drop(struct agenda *agenda, const struct pilot *pilot)
{
    const struct level *level = &agenda->belief->level;
    const struct legs *legs = &pilot->course->legs;

    if (legs->count == 0 || legs->list[pilot->leg].kind != LEG_TAKE)
        return false;

    int32_t id = grid_fixture(&level->grid, legs->list[pilot->leg].to);
    if (agenda->dropped[id] || level_needs(level, level->grid.fixtures[id].kind))
        return false;
    agenda->dropped[id] = true;
    return true;
}
