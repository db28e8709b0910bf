#include "bot/finder.h"

#include "sense/sight.h"

enum { TICKS_PER_GLANCE = 10, GLANCES = 3, TOURING_RANGE = 20, CHOICES = 6, TAGGING_RANGE = 2 };

/* Where the nearest hider who shows in that way seems to be, or NOWHERE. */
static struct point nearest_shown(const struct frame *frame, enum presence presence)
{
    struct point nearest = NOWHERE;

    for (int32_t id = 0; id < frame->party.count; id++) {
        const struct frame_thief *hider = &frame->thieves[id];
        struct point at = presence == PRESENCE_SEEN ? hider->body.at : hider->hunch;
        if (hider->status == THIEF_FREE && hider->presence == presence &&
            (!point_exists(nearest) || point_distance_squared(frame->player.at, at) <
                                           point_distance_squared(frame->player.at, nearest)))
            nearest = at;
    }
    return nearest;
}

static bool is_by_a_seeker(const struct frame *frame, struct point tile)
{
    for (int32_t id = 0; id < frame->party.count; id++)
        if (frame->thieves[id].status == THIEF_SEEKING &&
            point_steps(frame->thieves[id].body.at, tile) <= 1)
            return true;
    return false;
}

static void listen_for_noise(struct finder *finder, struct rover *rover, const struct frame *frame)
{
    for (int32_t i = 0; i < frame->event_count; i++) {
        const struct event *event = &frame->events[i];
        if (event->type == EVENT_NOISE && !is_by_a_seeker(frame, event->at)) {
            rover->goal = event->at;
            finder->follows_noise = true;
            finder->looking_ticks = 0;
        }
    }
}

static int32_t steps_from_stops(const struct finder *finder, struct point tile)
{
    int32_t least = TOURING_RANGE;

    for (int32_t i = 0; i < int_min(finder->stop_count, FINDER_REMEMBERED_STOPS); i++)
        least = int_min(least, point_steps(finder->stops[i], tile));
    return least;
}

/* The tile of a few that is furthest from where it has lately stopped, or now and then a hiding
 * place that is near. */
static struct point next_stop(struct finder *finder, struct rover *rover, const struct frame *frame,
                              struct point near, int32_t range)
{
    const struct grid *grid = &rover->level->grid;
    struct point best = rover_any_tile(rover, frame, near, range);

    for (int32_t i = 1; i < CHOICES; i++) {
        struct point tile = rover_any_tile(rover, frame, near, range);
        best = steps_from_stops(finder, tile) > steps_from_stops(finder, best) ? tile : best;
    }
    for (int32_t i = 0; i < grid->counts[FIXTURE_HIDING_PLACE]; i++) {
        struct point place = grid->fixtures[grid->ids[FIXTURE_HIDING_PLACE][i]].at;
        if (point_steps(place, best) <= TAGGING_RANGE && steps_from_stops(finder, place) > 0)
            best = place;
    }
    finder->stops[finder->stop_count++ % FINDER_REMEMBERED_STOPS] = best;
    return best;
}

static bool run_down(struct rover *rover, const struct frame *frame, struct point hider,
                     struct command *command)
{
    if (frame->thieves[frame->viewer].tags > 0 && !frame->enemies[frame->viewer].striking &&
        point_within(frame->player.at, hider, TAGGING_RANGE) &&
        sight_line(frame_terrain(rover->level, frame), frame->player.at, hider)) {
        *command = (struct command){.verb = VERB_USE};
        return true;
    }
    rover->goal = hider;
    return rover_step(rover, frame, VERB_RUN, command);
}

static bool look_round(struct finder *finder, const struct frame *frame, struct command *command)
{
    *command = (struct command){VERB_FACE, dir_turn(frame->player.facing, 3)};
    return --finder->looking_ticks % TICKS_PER_GLANCE == 0 && finder->looking_ticks > 0;
}

static bool search(struct finder *finder, struct rover *rover, const struct frame *frame,
                   struct command *command)
{
    struct point hunch = nearest_shown(frame, PRESENCE_HEARD);
    bool is_new_hunch = point_exists(hunch) && !finder->follows_hunch && !finder->follows_noise;

    listen_for_noise(finder, rover, frame);
    if (finder->looking_ticks > 0)
        return look_round(finder, frame, command);
    finder->follows_hunch = point_exists(hunch);
    if (is_new_hunch)
        rover->goal = hunch;
    else if (!point_exists(rover->goal) && point_exists(hunch))
        rover->goal = next_stop(finder, rover, frame, hunch, rover->rules->seeker.hunch_range);
    else if (!point_exists(rover->goal))
        rover->goal = next_stop(finder, rover, frame, frame->player.at, TOURING_RANGE);

    bool steps = rover_step(rover, frame, finder->follows_noise ? VERB_RUN : VERB_MOVE, command);
    if (!point_exists(rover->goal)) {
        finder->follows_noise = false;
        finder->looking_ticks = GLANCES * TICKS_PER_GLANCE;
    }
    return steps;
}

bool finder_decide(struct finder *finder, struct rover *rover, const struct frame *frame,
                   struct command *command)
{
    struct point hider = nearest_shown(frame, PRESENCE_SEEN);

    if (frame_head_start(rover->level, frame) > 0)
        return false;
    finder->sighted_ticks = point_exists(hider) ? finder->sighted_ticks + 1 : 0;
    if (finder->sighted_ticks > ROVER_REACTION_TICKS)
        return run_down(rover, frame, hider, command);
    return search(finder, rover, frame, command);
}
