/* One tick: bodies move, then senses read where everyone stands, then minds decide. So all that a
 * frame shows of sight, meters and states follows from the positions in that same frame. */
#include <string.h>

#include "ai/ghost.h"
#include "ai/guard.h"
#include "ai/think.h"
#include "game/clues.h"
#include "game/crew.h"
#include "game/enemy_move.h"
#include "game/hide_and_seek.h"
#include "game/pockets.h"
#include "game/senses.h"
#include "game/thief.h"
#include "game/world.h"

static void tell(struct world *world, enum event_type type, int32_t id, int32_t detail,
                 int32_t amount)
{
    world_tell(world, (struct event){type, id, world->enemies[id].at, detail, amount});
}

static struct mind mind_of(struct context *context, struct world *world,
                           const struct knowledge *knows, int32_t id)
{
    const struct orders *orders = &context->level->enemies[id];

    return (struct mind){
        .self = &world->enemies[id],
        .orders = orders,
        .percept = &context->percepts[id],
        .knows = knows,
        .finder = context_finder(context, orders->kind),
        .reported = {.at = NOWHERE},
    };
}

static void lose_to(struct world *world, int32_t id)
{
    if (world_has_party(world)) {
        crew_lose_member(world, id);
        return;
    }
    if (world->status == STATUS_PLAYING)
        world->culprit = id;
    world->status = STATUS_LOST;
}

static void wound(struct world *world, int32_t id)
{
    struct thief *thief = &world->thieves[world->enemies[id].quarry];

    if (world->untouchable || world_quarry(world, id)->status != THIEF_FREE)
        return;
    thief->health = int_max(thief->health - 1, 0);
    tell(world, EVENT_HIT, id, 0, thief->health);
    if (thief->health == 0)
        lose_to(world, id);
}

static void seize(struct world *world, int32_t id)
{
    if (world->untouchable || world_quarry(world, id)->status != THIEF_FREE)
        return;
    tell(world, EVENT_CAUGHT, id, 0, 0);
    lose_to(world, id);
}

/* Coming upon someone in there is as good as a bump. */
static void open_hiding_place(struct world *world, int32_t id, struct point place)
{
    int32_t inside = world_thief_at(world, place);

    if (inside >= 0)
        world_bump(world, id, inside);
    world_tell(world, (struct event){EVENT_OPENED, id, place, 0, inside >= 0});
}

static void carry_out(struct context *context, struct world *world, struct mind *mind, int32_t id)
{
    const struct rules *rules = context->rules;
    struct point at = mind->self->at;

    switch (mind->act) {
    case ACT_CATCH:
        seize(world, id);
        break;
    case ACT_OPEN:
        open_hiding_place(world, id, mind->self->intent.look);
        break;
    case ACT_WHISTLE:
        world_make_noise(context, world,
                         (struct noise){NOISE_WHISTLE, id, at, rules->noise.whistle});
        break;
    case ACT_SHOOT:
    case ACT_MISS:
        world_make_noise(context, world, (struct noise){NOISE_SHOT, id, at, rules->noise.shot});
        if (mind->act == ACT_SHOOT)
            wound(world, id);
        break;
    case ACT_STRIKE:
        wound(world, id);
        break;
    case ACT_TOUCH:
        if (point_within(at, world_quarry(world, id)->at, rules->ghost.touch_range)) {
            wound(world, id);
            ghost_withdraw(mind);
        }
        break;
    case ACT_TAKE_ARMS:
    case ACT_NONE:
        break;
    }
}

static struct staff staff_of(const struct context *context, const struct world *world)
{
    return (struct staff){context->level->enemies, world->enemies, world->enemy_count};
}

static struct knowledge knowledge_of(const struct context *context, struct world *world)
{
    return (struct knowledge){
        .rules = context->rules,
        .difficulty = world->setup.difficulty,
        .omniscient = world->setup.omniscient,
        .grid = &context->level->grid,
        .rooms = &context->level->rooms,
        .staff = staff_of(context, world),
        .house = &world->house,
        .has_alarm = level_has_alarm(context->level, context->rules),
        .is_hide_and_seek = context->level->goal == GOAL_SURVIVE,
        .tick = world->tick,
        .random = &world->random,
    };
}

static void spread_dread(const struct context *context, struct world *world, int32_t id)
{
    const struct ghost_rules *rules = &context->rules->ghost;
    struct enemy *ghost = &world->enemies[id];

    ghost->meter = ghost_dread(rules, ghost, world_quarry(world, id)->at);
    for (int32_t thief = 0; thief < world->party.count; thief++)
        world_regards(world, id)[thief].meter =
            world->thieves[thief].status == THIEF_FREE
                ? ghost_dread(rules, ghost, world->thieves[thief].at)
                : 0;
}

static void think_all(struct context *context, struct world *world)
{
    const struct knowledge knows = knowledge_of(context, world);
    int32_t askers[LEVEL_MOST_ENEMIES];
    int32_t asker_count = 0;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        struct mind mind = mind_of(context, world, &knows, id);
        world->subject = mind.self->quarry;
        enemy_think(&mind);
        carry_out(context, world, &mind, id);
        if (point_exists(mind.reported.at))
            world_tell(world, (struct event){EVENT_EVIDENCE, id, mind.reported.at,
                                             (int32_t)mind.reported.what, 0});
        if (mind.cue != CUE_NONE)
            tell(world, EVENT_SPEECH, id, (int32_t)mind.cue, 0);
        if (mind.act == ACT_TAKE_ARMS)
            askers[asker_count++] = id;
        if (mind.orders->kind == ENEMY_GHOST)
            spread_dread(context, world, id);
    }
    /* Givers set off only now, so that none changes state twice in a tick. */
    for (int32_t i = 0; i < asker_count; i++) {
        const struct enemy *asker = &world->enemies[askers[i]];
        struct mind giver = mind_of(context, world, &knows, asker->giver);
        guard_join_chase(&giver, asker->belief);
    }
}

static void run_enemies(struct context *context, struct world *world)
{
    struct house *house = &world->house;
    enum alarm before = house->alarm;

    access_set_locks(&context->walkers.access, world_fixtures(world));
    enemy_move_all(context, world);
    senses_gather(context, world);
    think_all(context, world);
    house_tick(house, context->rules, staff_of(context, world), &context->walkers.access);
    if (house->alarm != before && house->crier >= 0)
        tell(world, EVENT_ALARM, house->crier, (int32_t)house->alarm, (int32_t)before);
    for (int32_t id = 0; id < world->thief_count; id++)
        pocket_tick(context, world, &world->thieves[id]);
}

static bool goal_is_met(const struct context *context, const struct world *world,
                        const struct thief *thief)
{
    const struct level *level = context->level;

    if (level->goal == GOAL_SURVIVE)
        return world->tick >= level_survive_ticks(level);
    return grid_has(&level->grid, thief->at, FIXTURE_EXIT) &&
           level_is_satisfied(level, thief->loot, thief->prizes) && !world_alarmed(context, world);
}

static void drop_stale_events(struct world *world)
{
    world->event_count -= world->stale_events;
    memmove(world->events, world->events + world->stale_events,
            (size_t)world->event_count * sizeof *world->events);
    memmove(world->unaware, world->unaware + world->stale_events, (size_t)world->event_count);
    world->stale_events = 0;
}

static void tick_thieves(const struct context *context, struct world *world)
{
    for (int32_t id = 0; id < world->thief_count; id++) {
        world->subject = id;
        thief_tick(context, world, &world->thieves[id]);
    }
    for (int32_t id = 0; id < world->party.count; id++)
        timer_expires(&world_members(world)[id].shout_ms);
}

void world_tick(struct context *context, struct world *world)
{
    if (world->status != STATUS_PLAYING)
        return;
    drop_stale_events(world);
    world->tick++;
    tick_thieves(context, world);
    clues_tick(context, world);
    if (world->party.mode == MODE_HIDE)
        hide_and_seek_tick(context, world);
    else if (world_in_head_start(context, world))
        world->noise_count = 0;
    else
        run_enemies(context, world);
    if (world->tick == context->level->headstart_seconds * TICKS_PER_SECOND)
        world_tell(world, (struct event){EVENT_HEAD_START_OVER, BY_PLAYER,
                                         world_has_party(world) ? context->level->start
                                                                : world->thieves[FIRST_THIEF].at,
                                         0, 0});
    if (world->party.mode == MODE_CREW)
        crew_tick(context, world);
    else if (!world_has_party(world) && world->status == STATUS_PLAYING &&
             goal_is_met(context, world, &world->thieves[FIRST_THIEF]))
        world->status = STATUS_WON;
    world->stale_events = world->event_count;
}
