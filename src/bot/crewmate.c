#include "bot/crewmate.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "bot/careful.h"

enum {
    FOLLOWING_STEPS = 3,
    LURING_STEPS = 5,
    RETREAT_TICKS = 8 * TICKS_PER_SECOND,
    LONGEST_RESCUE_TICKS = 45 * TICKS_PER_SECOND, /* once the crew could leave instead */
};

enum order { ORDER_FOLLOW, ORDER_WAIT, ORDER_GO, ORDER_LURE, ORDER_RETREAT };

struct crewmate {
    const struct context *context;
    int32_t thief;
    uint32_t bot_seed;
    bool only_hides;
    struct work_budget budget;
    struct observer observer;
    struct careful *careful; /* NULL while it is not at large; `observer` goes with it */

    enum order order;
    int32_t leader;
    struct point post;    /* where it waits, or goes back to after luring; or NOWHERE */
    struct point summons; /* where it is making for, or NOWHERE to rob the house */
    int32_t retreat_ticks, rescue_ticks;
    struct frame_thief heard[MOST_CREW]; /* as of the tick before, to tell a new call */
    enum verb aside;                     /* a knock or call of its own to give, or VERB_COUNT */
};

struct crewmate *crewmate_new(const struct context *context, int32_t thief, uint32_t bot_seed,
                              bool only_hides)
{
    struct crewmate *mate = alloc_zeroed(1, sizeof *mate);

    *mate = (struct crewmate){.context = context,
                              .thief = thief,
                              .bot_seed = bot_seed,
                              .only_hides = only_hides,
                              .budget = {.most = INT64_MAX / 1000},
                              .post = NOWHERE,
                              .summons = NOWHERE,
                              .aside = VERB_COUNT};
    return mate;
}

static void stop_thinking(struct crewmate *mate)
{
    if (!mate->careful)
        return;
    careful_free(mate->careful);
    observer_free(&mate->observer);
    mate->careful = NULL;
}

void crewmate_free(struct crewmate *crewmate)
{
    if (crewmate)
        stop_thinking(crewmate);
    free(crewmate);
}

static bool is_free(const struct frame *frame, int32_t id)
{
    return frame->thieves[id].status == THIEF_FREE;
}

/* The free bot nearest to a place. One who carries what the goal needs is the last choice. */
static int32_t nearest_bot(const struct frame *frame, int32_t people, struct point place)
{
    enum { BURDEN = 1000 };
    int32_t nearest = -1;
    int32_t least = INT32_MAX;

    for (int32_t id = 0; id < frame->party.count; id++) {
        const struct frame_thief *other = &frame->thieves[id];
        int32_t cost = point_steps(other->body.at, place) + (other->carrying > 0 ? BURDEN : 0);
        if (is_free(frame, id) && !(people & thief_bit(id)) && cost < least) {
            least = cost;
            nearest = id;
        }
    }
    return nearest;
}

static void obey(struct crewmate *mate, const struct frame *frame, int32_t people, int32_t caller)
{
    static const enum order orders[SHOUT_COUNT] = {[SHOUT_HERE] = ORDER_FOLLOW,
                                                   [SHOUT_WAIT] = ORDER_WAIT,
                                                   [SHOUT_GO] = ORDER_GO,
                                                   [SHOUT_HELP] = ORDER_LURE};
    const struct frame_thief *call = &frame->thieves[caller];

    if (call->shout == SHOUT_HELP && nearest_bot(frame, people, call->shouted_at) != mate->thief)
        return;
    mate->order = orders[call->shout];
    mate->leader = caller;
    mate->post = frame->player.at;
}

static void listen_for_calls(struct crewmate *mate, const struct frame *frame, int32_t people)
{
    for (int32_t id = 0; id < frame->party.count; id++) {
        const struct frame_thief *now = &frame->thieves[id];
        if (people & thief_bit(id) && now->shout != SHOUT_NONE &&
            (now->shout != mate->heard[id].shout ||
             !point_equal(now->shouted_at, mate->heard[id].shouted_at)))
            obey(mate, frame, people, id);
        mate->heard[id] = *now;
    }
}

static struct point captive_to_free(struct crewmate *mate, const struct frame *frame,
                                    int32_t people)
{
    bool could_leave = frame_has_goal(mate->context->level, frame);

    for (int32_t id = 0; id < frame->party.count; id++) {
        const struct frame_thief *captive = &frame->thieves[id];
        bool is_worth_it =
            !could_leave || people & thief_bit(id) || frame->thieves[mate->thief].carrying == 0;
        if (captive->status == THIEF_CAUGHT && is_worth_it &&
            nearest_bot(frame, people, captive->body.at) == mate->thief) {
            mate->rescue_ticks += could_leave;
            if (!could_leave || mate->rescue_ticks < LONGEST_RESCUE_TICKS)
                return captive->body.at;
        }
    }
    return NOWHERE;
}

/* False if no person is at large. */
static bool find_leader(struct crewmate *mate, const struct frame *frame, int32_t people)
{
    for (int32_t i = 0; i < frame->party.count; i++) {
        int32_t id = (mate->leader + i) % frame->party.count;
        if (people & thief_bit(id) && is_free(frame, id)) {
            mate->leader = id;
            return true;
        }
    }
    return false;
}

/* It keeps one aim for as long as that will do, since each change means a new plan. */
static struct point keep_near(const struct crewmate *mate, struct point at, struct point leader)
{
    bool will_do =
        point_exists(mate->summons) && point_steps(mate->summons, leader) <= FOLLOWING_STEPS;

    if (point_steps(at, leader) <= FOLLOWING_STEPS)
        return will_do && point_steps(at, mate->summons) <= 1 ? mate->summons : at;
    return will_do ? mate->summons : leader;
}

static struct point follow_order(struct crewmate *mate, const struct frame *frame)
{
    struct point leader = frame->thieves[mate->leader].body.at;

    if (mate->order == ORDER_LURE && point_steps(frame->player.at, leader) <= LURING_STEPS) {
        mate->aside = VERB_KNOCK;
        mate->order = ORDER_RETREAT;
        mate->retreat_ticks = RETREAT_TICKS;
    } else if (mate->order == ORDER_RETREAT && --mate->retreat_ticks == 0) {
        mate->order = ORDER_FOLLOW;
    }
    if (mate->order == ORDER_WAIT || mate->order == ORDER_RETREAT)
        return mate->post;
    return mate->order == ORDER_GO ? NOWHERE : keep_near(mate, frame->player.at, leader);
}

static struct point choose_summons(struct crewmate *mate, const struct frame *frame, int32_t people)
{
    if (!point_exists(mate->post))
        mate->post = frame->player.at;
    if (mate->only_hides)
        return mate->post;
    listen_for_calls(mate, frame, people);

    struct point captive = captive_to_free(mate, frame, people);
    if (point_exists(captive) || !find_leader(mate, frame, people))
        return captive;
    return follow_order(mate, frame);
}

void crewmate_tick(struct crewmate *crewmate, const struct world *world, const struct frame *frame,
                   int32_t people)
{
    if (frame_status(frame) != THIEF_FREE) {
        if (crewmate->careful && frame_status(frame) == THIEF_CAUGHT)
            crewmate->aside = VERB_CALL_HELP;
        stop_thinking(crewmate);
        return;
    }
    if (!crewmate->careful) {
        struct careful_brief brief = {crewmate->context->rules, world->setup.difficulty,
                                      crewmate->bot_seed++, 0};
        observer_init(&crewmate->observer, crewmate->context, crewmate->thief);
        crewmate->careful = careful_new(&crewmate->observer.plan, brief, &crewmate->budget);
    }
    crewmate->summons = choose_summons(crewmate, frame, people);
    careful_summon(crewmate->careful, crewmate->summons);
    if (!careful_tick(crewmate->careful, observer_observe(&crewmate->observer, world)))
        stop_thinking(crewmate);
}

bool crewmate_command(struct crewmate *crewmate, struct command *command)
{
    if (crewmate->aside == VERB_COUNT)
        return crewmate->careful && careful_command(crewmate->careful, command);
    *command = (struct command){.verb = crewmate->aside};
    crewmate->aside = VERB_COUNT;
    return true;
}
