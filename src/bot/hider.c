#include "bot/hider.h"

#include "sense/sight.h"

enum {
    SPOTS = 24,
    LOOKOUTS = 20,
    FIRST_RANGE = 36,
    MOVING_RANGE = 12,
    FAR_ENOUGH = 16,
    CLOSE = 4,
    GOOD_BLEND = 85,
    RETHINK_TICKS = 2 * TICKS_PER_SECOND,
    SETTLE_TICKS = 6 * TICKS_PER_SECOND,
};

/* The nearest seeker that it sees or hears, or NULL. */
static const struct frame_enemy *nearest_seeker(const struct frame *frame)
{
    const struct frame_enemy *nearest = NULL;

    for (int32_t id = 0; id < frame->enemy_count; id++) {
        const struct frame_enemy *seeker = &frame->enemies[id];
        if (seeker->presence != PRESENCE_HIDDEN &&
            (!nearest || point_distance_squared(frame->player.at, seeker->at) <
                             point_distance_squared(frame->player.at, nearest->at)))
            nearest = seeker;
    }
    return nearest;
}

/* From how many of some tiles about it a seeker could see the spot. */
static int32_t exposure_of(struct rover *rover, const struct frame *frame, struct point spot)
{
    struct terrain terrain = frame_terrain(rover->level, frame);
    const struct sight_rules *rules = &rover->rules->sight;
    int32_t range = sight_range(terrain.grid, rules, spot, sight_lit(terrain, rules, spot));
    int32_t count = 0;

    for (int32_t i = 0; i < LOOKOUTS; i++) {
        struct point eye = rover_any_tile(rover, frame, spot, MOVING_RANGE);
        count += point_within(eye, spot, range) && sight_line(terrain, eye, spot);
    }
    return count;
}

/* Far from the threat, on its own side of it, out of sight and on ground that takes paint. */
static void choose_spot(struct hider *hider, struct rover *rover, const struct frame *frame,
                        int32_t range)
{
    struct point threat = hider->threat;
    struct point at = frame->player.at;
    int32_t best = INT32_MIN;

    for (int32_t i = 0; i < SPOTS; i++) {
        struct point spot = rover_any_tile(rover, frame, at, range);
        int32_t worth = int_min(point_steps(spot, threat), FAR_ENOUGH) -
                        3 * int_max(point_steps(spot, at) - point_steps(spot, threat), 0) -
                        2 * exposure_of(rover, frame, spot);
        worth -= sight_line(frame_terrain(rover->level, frame), threat, spot) ? FAR_ENOUGH : 0;
        if (worth > best && grid_surface(&rover->level->grid, spot) != SURFACE_WATER) {
            best = worth;
            rover->goal = spot;
        }
    }
    hider->has_chosen = true;
    hider->chosen_tick = frame->tick;
}

static bool has_sneezed(const struct frame *frame)
{
    for (int32_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].type == EVENT_NOISE && frame->events[i].detail == NOISE_SNEEZE &&
            point_equal(frame->events[i].at, frame->player.at))
            return true;
    return false;
}

static bool must_run(const struct frame *frame, const struct frame_enemy *seeker)
{
    return frame_tension(frame) >= FIXED_ONE ||
           (seeker && seeker->striking && point_within(seeker->at, frame->player.at, CLOSE));
}

static bool is_in_a_cone(const struct frame *frame)
{
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].in_view)
            return true;
    return false;
}

/* Moving trebles a meter's rise, so it waits until no cone is on it. */
static bool should_slip_off(const struct hider *hider, const struct rover *rover,
                            const struct frame *frame)
{
    if (is_in_a_cone(frame))
        return false;
    return has_sneezed(frame) || (frame_tension(frame) >= rover->rules->seeker.hunch_meter &&
                                  frame->tick - hider->chosen_tick > SETTLE_TICKS);
}

bool hider_decide(struct hider *hider, struct rover *rover, const struct frame *frame,
                  struct command *command)
{
    const struct frame_enemy *seeker = nearest_seeker(frame);

    if (seeker || !hider->has_chosen)
        hider->threat = seeker ? seeker->at : rover->level->start;
    hider->alarmed_ticks = must_run(frame, seeker) ? hider->alarmed_ticks + 1 : 0;

    bool runs = hider->alarmed_ticks > ROVER_REACTION_TICKS;
    if (!hider->has_chosen && frame_head_start(rover->level, frame) > 0)
        choose_spot(hider, rover, frame, FIRST_RANGE);
    else if (runs ? !point_exists(rover->goal) || frame->tick - hider->chosen_tick > RETHINK_TICKS
                  : !point_exists(rover->goal) && should_slip_off(hider, rover, frame))
        choose_spot(hider, rover, frame, MOVING_RANGE);
    if (point_exists(rover->goal))
        return rover_step(rover, frame, runs ? VERB_RUN : VERB_MOVE, command);
    *command = (struct command){.verb = VERB_PAINT};
    return frame->player.blend < GOOD_BLEND && frame->player.painting == 0 && !frame->player.hidden;
}
