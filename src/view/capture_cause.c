#include "view/capture_cause.h"

static void weigh_gain(struct capture_cause *cause, const struct level *level,
                       const struct frame *frame, int32_t id, int32_t gain)
{
    const struct frame_player *player = &frame->player;
    int32_t square = int_min(point_distance_squared(frame->enemies[id].at, player->at), 10000);

    if (!cause->was_in_view)
        cause->view_tick = frame->tick;
    cause->ticks_in_view++;
    cause->gain += gain;
    cause->gain_moving += player->moving ? gain : 0;
    cause->gain_shining += player->flashlight ? gain : 0;
    cause->gain_lit += player->lit ? gain : 0;
    cause->gain_wading += grid_surface(&level->grid, player->at) == SURFACE_WATER ? gain : 0;
    cause->blend_sum += (int64_t)gain * player->blend;
    cause->distance_sum += (int64_t)gain * (fixed_root(square) / (FIXED_ONE / 10));
}

static enum lead lead_in(const struct event *event)
{
    if (event->type == EVENT_HEARD)
        return LEAD_NOISE;
    if (event->type == EVENT_EVIDENCE)
        return event->detail == EVIDENCE_SIGHTING || event->detail == EVIDENCE_SHOT ? LEAD_NONE
                                                                                    : LEAD_FIND;
    if (event->type != EVENT_SPEECH)
        return LEAD_NONE;
    if (event->detail == CUE_BEAM)
        return LEAD_BEAM;
    if (event->detail == CUE_SEARCH || event->detail == CUE_WATCH_EXIT)
        return LEAD_SEARCH;
    return event->detail == CUE_HUNCH ? LEAD_HUNCH : LEAD_NONE;
}

static void note_event(struct capture_cause *cause, const struct house_log *log, int32_t tick,
                       const struct event *event)
{
    enum lead lead = lead_in(event);

    cause->bumped |= event->type == EVENT_BUMP;
    cause->opened |= event->type == EVENT_OPENED && event->amount;
    if (lead == LEAD_FIND && event->detail == EVIDENCE_FOOTPRINTS && cause->prints_tick == 0)
        cause->prints_tick = tick;
    /* A hunch only follows from whatever had brought it there. */
    if (lead == LEAD_NONE || (lead == LEAD_HUNCH && cause->lead != LEAD_NONE))
        return;
    cause->lead = lead;
    cause->lead_tick = lead == LEAD_SEARCH ? log->latest_find.tick : tick;
    cause->clue = lead == LEAD_SEARCH ? log->latest_find.event : *event;
}

static void note_state(struct capture_cause *cause, const struct frame_enemy *enemy)
{
    if (enemy->state == STATE_HIGH_AGGRESSION)
        cause->lead = LEAD_STILLNESS;
    else if (enemy->state == STATE_FLEEING)
        cause->lead = LEAD_NONE;
    else if (enemy->state == STATE_CHASE && cause->lead == LEAD_NONE && cause->gain == 0 &&
             !enemy->in_view)
        cause->lead = LEAD_CALL;
}

static bool is_at_ease(const struct frame_enemy *enemy)
{
    return enemy->meter < HUNDREDTHS(1) && !enemy->in_view && enemy->errand == ERRAND_NONE &&
           (state_is_calm(enemy->state) || !point_exists(enemy->belief));
}

static bool is_hiding_in_view(bool was, const struct level *level, const struct frame *frame)
{
    for (int32_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].type == EVENT_HIDE &&
            point_equal(frame->events[i].at, frame->player.at))
            return !frame->events[i].amount;
    return was && grid_has(&level->grid, frame->player.at, FIXTURE_HIDING_PLACE);
}

void capture_cause_gather(struct capture_cause *cause, const struct level *level,
                          const struct house_log *log, const struct frame *frame, int32_t id)
{
    const struct frame_enemy *enemy = &frame->enemies[id];
    int32_t meter = enemy->meter / HUNDREDTHS(1);
    bool hid_in_view = is_hiding_in_view(cause->hid_in_view, level, frame);

    if (is_at_ease(enemy) || (cause->is_found && meter == 0 && !state_is_hunting(enemy->state)))
        *cause = (struct capture_cause){0};
    cause->hid_in_view = hid_in_view;
    cause->lost_track |= cause->is_found && !state_is_hunting(enemy->state) && !enemy->in_view;
    if (cause->is_found)
        return;
    if (!cause->is_troubled)
        cause->began_tick = frame->tick;
    cause->is_troubled = !is_at_ease(enemy);
    note_state(cause, enemy);
    for (int32_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].who == id)
            note_event(cause, log, frame->tick, &frame->events[i]);
    if (enemy->in_view && !cause->bumped)
        weigh_gain(cause, level, frame, id, int_max(meter - cause->meter, 0));
    cause->was_in_view = enemy->in_view;
    cause->meter = meter;
    if (meter >= CAUSE_FULL_METER && enemy_kind_watches(level->enemies[id].kind)) {
        cause->is_found = true;
        cause->found_tick = frame->tick;
        cause->found_at = frame->player.at;
        if (cause->ticks_in_view == 0)
            cause->view_tick = frame->tick - TICKS_PER_SECOND;
    }
}

int32_t capture_cause_first(const struct capture_cause *causes, const struct level *level,
                            int32_t culprit)
{
    int32_t first = culprit;

    if (!enemy_kind_watches(level->enemies[culprit].kind))
        return culprit;
    for (int32_t id = 0; id < level->enemy_count; id++)
        if (causes[id].is_found &&
            (!causes[first].is_found || causes[id].found_tick < causes[first].found_tick))
            first = id;
    return first;
}
