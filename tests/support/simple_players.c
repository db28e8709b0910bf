#include "support/simple_players.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "game/thief.h"
#include "sense/sight.h"

enum { POOR_BLEND = 80, GOOD_BLEND = 85, MARGIN = 2, GHOST_NEAR = 10, WARD_RANGE = 3 };

struct burglar burglar_new(struct round *round, struct habits habits)
{
    return (struct burglar){round, habits, -1,
                            alloc_zeroed(grid_area(&round->level->grid), sizeof(uint32_t))};
}

void burglar_free(struct burglar *burglar)
{
    free(burglar->costs);
}

static bool give(struct round *round, enum verb verb, enum dir dir)
{
    return round_command(round, (struct command){verb, dir}) == VERDICT_DONE;
}

static uint32_t step_cost(const struct burglar *burglar, struct point from, enum dir dir)
{
    struct terrain terrain = frame_terrain(burglar->round->level, burglar->round->frame);
    struct point to = point_step(from, dir);
    enum surface surface = grid_surface(terrain.grid, to);
    int32_t dislike = 0;

    if (burglar->habits.skulks)
        dislike = 4 * sight_lit(terrain, &burglar->round->context->rules->sight, to) +
                  4 * (surface != grid_surface(terrain.grid, from)) +
                  20 * (surface == SURFACE_WATER);
    return point_open_length(from, to) + (uint32_t)dislike * LENGTH_STRAIGHT;
}

static void reach(struct burglar *burglar, struct queue *queue, struct point p, uint32_t cost)
{
    int32_t index = grid_index(&burglar->round->level->grid, p);

    if (cost < burglar->costs[index]) {
        burglar->costs[index] = cost;
        queue_offer(queue, index, cost);
    }
}

/* Works back from the loot that is left, or else from the exits. */
static void plan(struct burglar *burglar)
{
    const struct level *level = burglar->round->level;
    const struct grid *grid = &level->grid;
    struct terrain terrain = frame_terrain(level, burglar->round->frame);
    struct queue queue;

    burglar->planned_loot = burglar->round->frame->player.loot;
    memset(burglar->costs, 0xff, grid_area(grid) * sizeof *burglar->costs);
    queue_init(&queue, grid_area(grid));
    for (int32_t id = 0; id < grid->fixture_count; id++)
        if (terrain_has(terrain, grid->fixtures[id].at,
                        burglar->planned_loot < level_loot_needed(level) ? FIXTURE_LOOT
                                                                         : FIXTURE_EXIT))
            reach(burglar, &queue, grid->fixtures[id].at, 0);
    while (queue.count) {
        int32_t index = queue_take(&queue);
        for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
            struct point from = point_step(grid_point(grid, index), dir);
            if (terrain_allows_step(terrain, grid_point(grid, index), dir))
                reach(burglar, &queue, from,
                      burglar->costs[index] + step_cost(burglar, from, dir_turn(dir, 4)));
        }
    }
    queue_free(&queue);
}

static struct point next_tile(const struct burglar *burglar)
{
    struct terrain terrain = frame_terrain(burglar->round->level, burglar->round->frame);
    struct point at = burglar->round->frame->player.at;
    uint32_t here = burglar->costs[grid_index(terrain.grid, at)];
    uint32_t cheapest = UINT32_MAX;
    struct point best = at;

    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        if (!terrain_allows_step(terrain, at, dir))
            continue;
        uint32_t there = burglar->costs[grid_index(terrain.grid, point_step(at, dir))];
        if (there < here && there + step_cost(burglar, at, dir) < cheapest) {
            cheapest = there + step_cost(burglar, at, dir);
            best = point_step(at, dir);
        }
    }
    return best;
}

void burglar_head_for(struct round *round, struct point goal, enum verb gait)
{
    struct pathfinder *finder = &round->context->walkers;
    enum dir dir = DIR_E;

    if (thief_can_step(&round->world->thieves[FIRST_THIEF]) &&
        path_find(finder, round->world->thieves[FIRST_THIEF].at, goal) != PATH_NONE &&
        path_steps(finder, &dir, 1) == 1)
        give(round, gait, dir);
}

static const struct frame_enemy *ghost_within(const struct round *round, int32_t range)
{
    for (int32_t id = 0; id < round->frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &round->frame->enemies[id];
        if (round->level->enemies[id].kind == ENEMY_GHOST && enemy->presence == PRESENCE_SEEN &&
            enemy->state != STATE_FLEEING &&
            point_within(enemy->at, round->frame->player.at, range))
            return enemy;
    }
    return NULL;
}

void burglar_ward(struct round *round, int32_t range)
{
    const struct frame_enemy *ghost = ghost_within(round, range);

    if (ghost)
        give(round, VERB_FACE, dir_toward(round->world->thieves[FIRST_THIEF].at, ghost->at));
    give(round, ghost ? VERB_LIGHT_ON : VERB_LIGHT_OFF, DIR_E);
}

static bool is_watcher_in_sight(const struct round *round, int32_t id)
{
    return enemy_kind_watches(round->level->enemies[id].kind) &&
           round->frame->enemies[id].presence == PRESENCE_SEEN;
}

/* Whether a watcher that is not walking away could make out the tile. */
static bool is_risky(const struct round *round, struct point tile)
{
    const struct sight_rules *rules = &round->context->rules->sight;
    struct terrain terrain = frame_terrain(round->level, round->frame);
    int32_t range = sight_range(terrain.grid, rules, tile, sight_lit(terrain, rules, tile));

    for (int32_t id = 0; id < round->frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &round->frame->enemies[id];
        int32_t back = notch_turn(enemy->facing, NOTCH_COUNT / 2);
        if (is_watcher_in_sight(round, id) && point_within(enemy->at, tile, range + MARGIN) &&
            !(point_exists(enemy->target) && cone_contains(enemy->at, back, 30, tile)))
            return true;
    }
    return false;
}

/* Steps aside for a watcher that is about to walk into the burglar. */
static bool dodges(struct round *round)
{
    static const int32_t turns[] = {2, -2, 1, -1};
    struct point at = round->frame->player.at;

    for (int32_t id = 0; id < round->frame->enemy_count && !round->frame->player.moving; id++) {
        const struct frame_enemy *enemy = &round->frame->enemies[id];
        if (!is_watcher_in_sight(round, id) || !point_exists(enemy->target) ||
            point_steps(enemy->at, at) > 1 || !cone_contains(enemy->at, enemy->facing, 99, at))
            continue;
        for (size_t i = 0; i < COUNT_OF(turns); i++)
            if (give(round, VERB_MOVE, dir_turn(dir_toward(enemy->at, at), turns[i])))
                return true;
    }
    return false;
}

static void go_on(struct burglar *burglar)
{
    struct round *round = burglar->round;
    const struct frame_player *player = &round->frame->player;
    struct point next = next_tile(burglar);
    bool hunted = frame_alarmed(round->level, round->frame);
    bool at_leisure = !hunted && !ghost_within(round, GHOST_NEAR);
    bool frozen = burglar->habits.freezes && at_leisure &&
                  (frame_tension(round->frame) > HUNDREDTHS(30) || is_risky(round, player->at) ||
                   is_risky(round, next));

    if (frozen && dodges(round))
        return;
    if (burglar->habits.paints && at_leisure && player->blend < (frozen ? GOOD_BLEND : POOR_BLEND))
        give(round, VERB_PAINT, DIR_E);
    if (!frozen && (!at_leisure || round->world->thieves[FIRST_THIEF].painting_ms == 0) &&
        !point_equal(next, player->at))
        give(round, burglar->habits.runs || hunted ? VERB_RUN : VERB_MOVE,
             dir_toward(player->at, next));
}

void burglar_tick(struct burglar *burglar)
{
    if (burglar->planned_loot != burglar->round->frame->player.loot)
        plan(burglar);
    if (thief_can_step(&burglar->round->world->thieves[FIRST_THIEF]))
        go_on(burglar);
    if (burglar->habits.shines)
        burglar_ward(burglar->round, WARD_RANGE);
    round_tick(burglar->round);
}
