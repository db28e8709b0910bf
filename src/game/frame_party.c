#include "game/frame_party.h"

#include "game/crew.h"
#include "game/thief.h"
#include "sense/sight.h"

static bool is_seeking(const struct world *world, int32_t id)
{
    return world->thieves[id].status == THIEF_SEEKING;
}

/* How a seeker knows of a hider, by the meter alone. */
static enum presence presence_by_meter(const struct rules *rules, fixed meter)
{
    if (meter >= FIXED_ONE)
        return PRESENCE_SEEN;
    return meter >= rules->seeker.hunch_meter ? PRESENCE_HEARD : PRESENCE_HIDDEN;
}

/* Hiders see each other only near by, since any of them may be seeking a moment later. They know a
 * seeker as an enemy. */
static enum presence presence_of(const struct context *context, const struct world *world,
                                 int32_t viewer, int32_t id)
{
    const struct thief *other = &world->thieves[id];
    struct point eye = world->thieves[viewer].at;

    if (world->party.mode == MODE_CREW || id == viewer)
        return PRESENCE_SEEN;
    if (is_seeking(world, viewer))
        return is_seeking(world, id)
                   ? PRESENCE_SEEN
                   : presence_by_meter(context->rules, world_regard(world, viewer, id).meter);
    return !is_seeking(world, id) && !other->hidden &&
                   point_within(eye, other->at, context->rules->sight.night_vision) &&
                   sight_line(world_terrain(context, world), eye, other->at)
               ? PRESENCE_SEEN
               : PRESENCE_HIDDEN;
}

static void capture_thief(struct frame *frame, const struct context *context,
                          const struct world *world, int32_t id)
{
    const struct thief *thief = &world->thieves[id];
    const struct member *member = world_member(world, id);
    struct frame_thief *shown = &frame->thieves[id];
    int32_t freeing_ms = context->rules->crew.freeing_ms;
    bool is_heard = member->shout_ms > 0 &&
                    statuses_share_side(thief->status, world->thieves[frame->viewer].status);

    shown->status = thief->status;
    shown->presence = presence_of(context, world, frame->viewer, id);
    shown->hunch =
        shown->presence == PRESENCE_HEARD ? world_regard(world, frame->viewer, id).hunch : NOWHERE;
    shown->shout = is_heard ? member->shout : SHOUT_NONE;
    shown->shouted_at = is_heard ? member->shouted_at : NOWHERE;
    shown->freeing = (10 * member->freeing_ms + freeing_ms - 1) / freeing_ms;
    shown->carrying = (level_loot_needed(context->level) > 0 ? thief->loot : 0) +
                      (level_prizes_needed(context->level) > 0 ? thief->prizes : 0);
    shown->tags = member->tags;
    shown->points = member->points;
    shown->feats = member->feats;
    shown->can_step = id == frame->viewer && thief_can_step(thief);
}

void frame_party_capture(struct frame *frame, const struct context *context,
                         const struct world *world)
{
    struct takings takings = crew_takings(world);

    for (int32_t id = 0; id < world->thief_count; id++) {
        struct frame_player *body = &frame->thieves[id].body;
        capture_thief(frame, context, world, id);
        if (world->party.mode == MODE_CREW) {
            body->loot = takings.loot;
            body->prizes = takings.prizes;
            body->purse = takings.purse;
        }
    }
    frame->player = frame->thieves[frame->viewer].body;
    if (world->party.mode == MODE_HIDE) {
        frame->spotted = false;
        frame->peak = 0;
    }
}

/* A seeker's own meter moves in two jumps. Its rise would tell them which way to look. */
static fixed own_meter(const struct frame *frame, const struct rules *rules)
{
    const fixed meters[PRESENCE_COUNT] = {0, rules->seeker.hunch_meter, FIXED_ONE};
    fixed highest = 0;

    for (int32_t id = 0; id < frame->party.count; id++)
        if (frame->thieves[id].status == THIEF_FREE)
            highest = int_max(highest, meters[frame->thieves[id].presence]);
    return highest;
}

void frame_party_shape_seeker(struct frame *frame, const struct context *context,
                              const struct world *world, int32_t id)
{
    static const enum enemy_state states[PRESENCE_COUNT] = {STATE_PATROL, STATE_INVESTIGATE,
                                                            STATE_CHASE};
    const struct member *member = world_member(world, id);
    struct frame_enemy *cone = &frame->enemies[id];

    if (!is_seeking(world, id))
        cone->presence = PRESENCE_HIDDEN;
    else if (is_seeking(world, frame->viewer) || member->warned & thief_bit(frame->viewer))
        cone->presence = PRESENCE_SEEN;
    if (id == frame->viewer)
        cone->meter = is_seeking(world, id) ? own_meter(frame, context->rules) : 0;
    cone->state = states[presence_by_meter(context->rules, cone->meter)];
    cone->belief =
        cone->state == STATE_INVESTIGATE ? world_regard(world, id, frame->viewer).hunch : NOWHERE;
    cone->striking = member->reach_ms > 0;
    cone->quarry = frame->viewer;
}
