#include "bot/search_tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "bot/search_moves.h"
#include "game/score.h"
#include "game/thief.h"

enum {
    MOST_NODES = 1 << 14,
    KEPT_BYTES = 3 << 19,
    LEAST_KEPT = 64,
    CROWD_BITS = 15,
    BYTES_COPIED_PER_WORK = 1024,
    ROOT_RANK = 1 << 30,
};

enum { EVIDENCE_PER_METER = 8 }; /* the weight of it that is minded as much as a full meter */

/* Lengths. */
enum {
    COST_PER_TICK = 8,
    COST_PER_HASTY_TICK = 30,
    COST_PER_TWIN = 400,
    COST_PER_NEIGHBOUR = 20,
    GHOST_REACHING = 1500,
    SEEKER_CHASING = 8000,
    PER_BLEND_LACKING = 20,
    REAL_PROGRESS = 100,
};

struct node {
    int32_t parent;
    int32_t leg;
    int32_t cost; /* of the moves from the root */
    int32_t rank;
    int32_t slot; /* where its world was last kept */
    uint8_t move, next_move;
    bool won;
};

struct slot {
    struct world *world;
    int32_t node; /* or -1 */
    bool in_demand;
};

struct search_tree {
    struct node nodes[MOST_NODES];
    int32_t node_count;
    int32_t line[MOST_NODES]; /* room for a node and its ancestors */
    struct queue open;
    uint8_t crowds[1 << CROWD_BITS]; /* how many worlds there have been of each sort */
    struct slot *slots;
    int32_t slot_count, hand;
    int32_t medals;
    struct moves moves;

    /* The attempt in hand. */
    struct pilot *root;
    struct pilot scout;
    struct search_weights weights;
    int64_t root_left, least_left;
    int32_t best, fruitless; /* moves tried since the best was found */
};

/* The bytes that a world is reckoned to take. These numbers decide how much work a search has
 * spent, and so which houses the generator accepts: they must not follow the size of any struct. */
static int64_t nominal_size(const struct world *world)
{
    enum { WORLD_BYTES = 1104, ENEMY_BYTES = 208 };

    return WORLD_BYTES + (int64_t)ENEMY_BYTES * world->enemy_count + world->fixture_count;
}

struct search_tree *search_tree_new(const struct pilot *pilot, int32_t medals)
{
    const struct world *like = pilot->world;
    struct search_tree *tree = alloc_zeroed(1, sizeof *tree);

    tree->medals = medals;
    tree->moves = moves_for(pilot);
    queue_init(&tree->open, MOST_NODES);
    tree->slot_count = int_max((int32_t)(KEPT_BYTES / nominal_size(like)), LEAST_KEPT);
    tree->slots = alloc_zeroed((size_t)tree->slot_count, sizeof *tree->slots);
    tree->scout.world = world_clone(like);
    return tree;
}

void search_tree_free(struct search_tree *tree)
{
    for (int32_t i = 0; i < tree->slot_count; i++)
        free(tree->slots[i].world);
    free(tree->slots);
    free(tree->scout.world);
    queue_free(&tree->open);
    free(tree);
}

static void charge_copy(const struct search_tree *tree)
{
    work_budget_spend(tree->scout.course->costs.budget,
                      1 + nominal_size(tree->scout.world) / BYTES_COPIED_PER_WORK);
}

/* Keeps the scout's world as this node's, in place of one that has not been asked for lately. */
static void keep(struct search_tree *tree, int32_t node)
{
    struct slot *slot = &tree->slots[tree->hand];

    while (slot->in_demand) {
        slot->in_demand = false;
        tree->hand = (tree->hand + 1) % tree->slot_count;
        slot = &tree->slots[tree->hand];
    }
    if (slot->world)
        world_copy(slot->world, tree->scout.world);
    else
        slot->world = world_clone(tree->scout.world);
    charge_copy(tree);
    slot->node = node;
    tree->nodes[node].slot = tree->hand;
    tree->hand = (tree->hand + 1) % tree->slot_count;
}

static bool is_kept(const struct search_tree *tree, int32_t node)
{
    return tree->slots[tree->nodes[node].slot].node == node;
}

/* Puts the scout in the node's world, and returns a copy that is good until the next is kept. */
static const struct world *visit(struct search_tree *tree, int32_t node)
{
    enum { KEPT_EVERY = 4 };
    int32_t depth = 0;
    int32_t from = node;

    for (; from > 0 && !is_kept(tree, from); from = tree->nodes[from].parent)
        tree->line[depth++] = from;

    struct slot *slot = &tree->slots[tree->nodes[from].slot];
    slot->in_demand = true;
    world_copy(tree->scout.world, from > 0 ? slot->world : tree->root->world);
    charge_copy(tree);
    tree->scout.leg = tree->nodes[from].leg;
    while (depth-- > 0) {
        moves_make(&tree->moves, &tree->scout, tree->nodes[tree->line[depth]].move);
        if (depth % KEPT_EVERY == 0)
            keep(tree, tree->line[depth]);
    }
    return node == 0 ? tree->root->world : tree->slots[tree->nodes[node].slot].world;
}

/* It grows as the square of the meter, since a short look matters little and a long one a lot. */
static int32_t meter_cost(const struct search_tree *tree, fixed meter)
{
    return (int32_t)((int64_t)fixed_multiply(meter, meter) * tree->weights.suspicion / FIXED_ONE);
}

static bool watches(const struct search_tree *tree, int32_t id)
{
    return enemy_kind_watches(tree->scout.context->level->enemies[id].kind);
}

static int32_t cost_between(const struct search_tree *tree, const struct world *before,
                            const struct world *after)
{
    int32_t cost =
        (after->tick - before->tick) *
            ((tree->medals & medal_bit(MEDAL_SWIFT)) ? COST_PER_HASTY_TICK : COST_PER_TICK) +
        (after->house.evidence - before->house.evidence) * tree->weights.suspicion /
            EVIDENCE_PER_METER +
        (before->thieves[tree->scout.thief].health - after->thieves[tree->scout.thief].health) *
            tree->weights.wound;

    for (int32_t id = 0; id < after->enemy_count; id++) {
        fixed was = before->enemies[id].meter;
        fixed is = after->enemies[id].meter;
        if (is > was && watches(tree, id))
            cost += meter_cost(tree, is) - meter_cost(tree, was) +
                    (was < FIXED_ONE && is >= FIXED_ONE ? tree->weights.alarm : 0);
    }
    return cost;
}

static int32_t threat_from(const struct search_tree *tree, int32_t id)
{
    const struct enemy *enemy = &tree->scout.world->enemies[id];
    enum enemy_kind kind = tree->scout.context->level->enemies[id].kind;

    if (kind == ENEMY_GHOST)
        return enemy->strike_ms > 0 ? GHOST_REACHING : 0;
    return meter_cost(tree, enemy->meter) +
           (kind == ENEMY_SEEKER && enemy->meter >= FIXED_ONE ? SEEKER_CHASING : 0);
}

/* What is left of the course, of shaking off those who have noticed, and of painting. Paint must
 * count before anyone looks, for by then it is too late to stop. */
static int64_t left_to_do(struct search_tree *tree)
{
    const struct world *world = tree->scout.world;
    int64_t left = pilot_left(&tree->scout);
    bool is_watched = false;

    if (world->status == STATUS_WON)
        return -REAL_PROGRESS;
    for (int32_t id = 0; id < world->enemy_count; id++) {
        left += threat_from(tree, id);
        is_watched |= watches(tree, id);
    }
    if (is_watched)
        left +=
            (100 - thief_blend(tree->scout.context, pilot_thief(&tree->scout))) * PER_BLEND_LACKING;
    return left;
}

static uint32_t mix(uint32_t hash, int32_t number)
{
    return (hash ^ hash >> 15 ^ (uint32_t)number) * 0x9e3779b1U;
}

/* How many of this sort came before. */
static int32_t join_crowd(struct search_tree *tree, uint32_t sort)
{
    uint8_t *crowd = &tree->crowds[sort >> (32 - CROWD_BITS)];

    return *crowd < UINT8_MAX ? (*crowd)++ : *crowd;
}

/* Neighbours stand on the same tile. Twins do so with the same means, and the same company. */
static int32_t staleness(struct search_tree *tree)
{
    enum { COMPANY_RANGE = 12, COMPANY_GRAIN = 4, TIME_GRAIN = 2 * TICKS_PER_SECOND };
    const struct world *world = tree->scout.world;
    const struct thief *thief = pilot_thief(&tree->scout);
    bool is_timed = tree->scout.context->level->goal == GOAL_SURVIVE;
    uint32_t place = mix(mix(mix(1, thief->at.x), thief->at.y),
                         is_timed ? world->tick / TIME_GRAIN : tree->scout.leg);
    uint32_t sort = mix(mix(mix(place, thief->health), thief->pebbles),
                        thief_blend(tree->scout.context, thief) / 35);

    for (int32_t id = 0; id < world->enemy_count; id++) {
        const struct enemy *enemy = &world->enemies[id];
        if (point_within(enemy->at, thief->at, COMPANY_RANGE))
            sort = mix(mix(mix(sort, (int32_t)enemy->state), enemy->at.x / COMPANY_GRAIN),
                       enemy->at.y / COMPANY_GRAIN);
    }

    int32_t neighbours = join_crowd(tree, place);
    return neighbours * COST_PER_NEIGHBOUR + join_crowd(tree, sort) * COST_PER_TWIN;
}

static void enqueue(struct search_tree *tree, int32_t id)
{
    const struct node *node = &tree->nodes[id];

    if (node->next_move < tree->moves.count)
        queue_offer(&tree->open, id,
                    (uint32_t)(node->rank + moves_reluctance(&tree->moves, node->next_move)));
}

/* Makes a node of the scout's world. */
static void add_node(struct search_tree *tree, int32_t parent, int32_t move, int32_t cost)
{
    int32_t id = tree->node_count++;
    int64_t left = left_to_do(tree);
    int64_t rank = ROOT_RANK + cost + left - tree->root_left + staleness(tree);

    tree->nodes[id] = (struct node){
        .parent = parent,
        .leg = tree->scout.leg,
        .cost = cost,
        .rank = rank < 0                           ? 0
                : rank > ROOT_RANK + ROOT_RANK / 2 ? ROOT_RANK + ROOT_RANK / 2
                                                   : (int32_t)rank,
        .move = (uint8_t)move,
        .won = tree->scout.world->status == STATUS_WON,
    };
    if (left <= tree->least_left - REAL_PROGRESS) {
        tree->least_left = left;
        tree->best = id;
        tree->fruitless = 0;
    }
    keep(tree, id);
    enqueue(tree, id);
}

static bool wants(const struct search_tree *tree, enum medal medal)
{
    return tree->medals & medal_bit(medal);
}

static bool takes_nothing_more(const struct legs *legs, int32_t leg)
{
    return leg + 1 >= legs->count;
}

static bool has_failed(const struct search_tree *tree)
{
    const struct world *world = tree->scout.world;
    const struct legs *legs = &tree->scout.course->legs;

    return world->status == STATUS_LOST || (wants(tree, MEDAL_UNSEEN) && world->spotted) ||
           (wants(tree, MEDAL_TRACELESS) && world->house.alarm != ALARM_CALM) ||
           (wants(tree, MEDAL_SWIFT) &&
            world->tick > tree->scout.context->level->par_seconds * TICKS_PER_SECOND) ||
           (wants(tree, MEDAL_SWEEP) && world->status == STATUS_WON &&
            !takes_nothing_more(legs, tree->scout.leg));
}

/* Tries the next move that makes sense, of those that are as welcome as the first untried. */
static void branch(struct search_tree *tree, int32_t id)
{
    struct node *node = &tree->nodes[id];
    const struct world *before = visit(tree, id);
    int32_t reluctance = moves_reluctance(&tree->moves, node->next_move);
    bool moved = false;

    while (!moved && node->next_move < tree->moves.count &&
           moves_reluctance(&tree->moves, node->next_move) == reluctance)
        moved = moves_make(&tree->moves, &tree->scout, node->next_move++);
    enqueue(tree, id);
    tree->fruitless += moved;
    if (moved && !has_failed(tree))
        add_node(tree, id, node->next_move - 1,
                 node->cost + reluctance + cost_between(tree, before, tree->scout.world));
}

static void plant(struct search_tree *tree, struct pilot *pilot, struct search_weights weights)
{
    tree->root = pilot;
    tree->weights = weights;
    tree->scout = pilot_in(pilot, tree->scout.world);
    world_copy(tree->scout.world, pilot->world);
    tree->root_left = tree->least_left = left_to_do(tree);
    tree->node_count = tree->best = tree->fruitless = tree->hand = 0;
    for (int32_t i = 0; i < tree->slot_count; i++)
        tree->slots[i] = (struct slot){tree->slots[i].world, -1, false};
    memset(tree->crowds, 0, sizeof tree->crowds);
    queue_clear(&tree->open);
    add_node(tree, -1, 0, 0);
}

static void play_to(struct search_tree *tree, int32_t node)
{
    int32_t depth = 0;

    for (; node > 0; node = tree->nodes[node].parent)
        tree->line[depth++] = node;
    while (depth-- > 0)
        moves_make(&tree->moves, tree->root, tree->nodes[tree->line[depth]].move);
}

enum search_tree_end search_tree_search(struct search_tree *tree, struct pilot *pilot,
                                        struct search_weights weights)
{
    plant(tree, pilot, weights);
    while (tree->open.count > 0 && tree->node_count < MOST_NODES &&
           tree->fruitless < weights.patience &&
           !work_budget_is_spent(pilot->course->costs.budget)) {
        int32_t id = queue_take(&tree->open);
        if (tree->nodes[id].won) {
            tree->best = id;
            break;
        }
        branch(tree, id);
    }
    play_to(tree, tree->best);
    if (pilot->world->status == STATUS_WON)
        return SEARCH_TREE_WON;
    if (tree->open.count == 0)
        return SEARCH_TREE_DOOMED;
    return tree->node_count == MOST_NODES && tree->best > MOST_NODES * 3 / 4 ? SEARCH_TREE_FULL
                                                                             : SEARCH_TREE_STUCK;
}
