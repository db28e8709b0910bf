#include "game/quarry.h"

#include "ai/ghost.h"
#include "ai/think.h"
#include "game/thief.h"

static bool is_before_it(struct regard regard)
{
    return regard.in_view || regard.bumped;
}

/* A full meter on one who is in view comes before any meter on one who is not. */
static int32_t claim_on_watcher(struct regard regard)
{
    return regard.meter + (is_before_it(regard) && regard.meter >= FIXED_ONE ? FIXED_ONE : 0);
}

/* One that it senses, then one who has kept still too long, and of equals the nearer. */
static int32_t claim_on_ghost(const struct context *context, const struct world *world, int32_t id,
                              int32_t thief_id)
{
    enum { SENSED = 3 * FIXED_ONE, PROVOKING = 2 * FIXED_ONE };
    const struct thief *thief = &world->thieves[thief_id];
    const struct enemy *ghost = &world->enemies[id];

    if (world_regard(world, id, thief_id).in_view)
        return SENSED - point_steps(ghost->at, thief->at);
    return ghost_is_provoked(&context->rules->ghost, ghost, thief->still_ms,
                             thief_shuffle_ms(thief))
               ? PROVOKING
               : 0;
}

static int32_t claim_of(const struct context *context, const struct world *world, int32_t id,
                        int32_t thief)
{
    if (world->thieves[thief].status != THIEF_FREE)
        return -1;
    return context->level->enemies[id].kind == ENEMY_GHOST
               ? claim_on_ghost(context, world, id, thief)
               : claim_on_watcher(world_regard(world, id, thief));
}

/* Whether an enemy whose quarry is still at large would leave them for a rival with a better claim.
 */
static bool would_turn(const struct context *context, const struct world *world, int32_t id,
                       int32_t rival)
{
    const struct enemy *enemy = &world->enemies[id];
    struct regard now = world_regard(world, id, enemy->quarry);
    struct regard next = world_regard(world, id, rival);

    if (context->level->enemies[id].kind == ENEMY_GHOST)
        return !now.in_view;
    if (!state_is_hunting(enemy->state))
        return true;
    return !is_before_it(now) && next.meter >= FIXED_ONE &&
           (is_before_it(next) || now.meter < FIXED_ONE);
}

static void choose(const struct context *context, struct world *world, int32_t id)
{
    struct enemy *enemy = &world->enemies[id];
    int32_t best = enemy->quarry;

    for (int32_t thief = 0; thief < world->thief_count; thief++)
        if (claim_of(context, world, id, thief) > claim_of(context, world, id, best))
            best = thief;

    bool turns = best != enemy->quarry && (world_quarry(world, id)->status != THIEF_FREE ||
                                           would_turn(context, world, id, best));
    if (turns)
        enemy->quarry = best;

    struct regard regard = world_regard(world, id, enemy->quarry);
    enemy->meter = regard.meter;
    enemy->in_view = regard.in_view;
    enemy->bumped = regard.bumped;
    if (turns)
        enemy_turn_to_new_quarry(enemy, context->level->enemies[id].kind);
}

void quarry_choose_all(const struct context *context, struct world *world)
{
    for (int32_t id = 0; id < world->enemy_count; id++)
        choose(context, world, id);
}
