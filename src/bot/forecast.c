#include "bot/forecast.h"

#include <stdlib.h>

#include "base/alloc.h"

enum { LONGEST_WALK = 14, SHORTEST_WALK = 3, DOOR_AHEAD_PERCENT = 60 };

struct walk {
    struct point at;
    enum dir heading;
};

void forecast_init(struct forecast *forecast, const struct level *level, struct random *random)
{
    *forecast = (struct forecast){level, random, alloc_zeroed(grid_area(&level->grid), 1)};
}

void forecast_free(struct forecast *forecast)
{
    free(forecast->beats);
}

void forecast_note_step(struct forecast *forecast, struct point from, struct point to)
{
    if (point_steps(from, to) == 1)
        forecast->beats[grid_index(&forecast->level->grid, from)] |=
            (uint8_t)(1U << dir_toward(from, to));
}

/* The beat from this tile that needs the least turning, or DIR_COUNT. */
static enum dir known_beat(const struct forecast *forecast, struct walk walk)
{
    static const int32_t turns[] = {0, -1, 1, -2, 2, -3, 3, 4};
    uint8_t beats = forecast->beats[grid_index(&forecast->level->grid, walk.at)];

    for (size_t i = 0; i < COUNT_OF(turns); i++)
        if (beats >> dir_turn(walk.heading, turns[i]) & 1)
            return dir_turn(walk.heading, turns[i]);
    return DIR_COUNT;
}

/* Goes on ahead, bending round what is in the way. */
static struct walk stroll(struct forecast *forecast, struct terrain terrain, struct walk walk,
                          int32_t tiles)
{
    int32_t bend = random_chance(forecast->random, 50) ? 1 : -1;

    for (; tiles > 0; tiles--) {
        if (terrain_allows_step(terrain, walk.at, walk.heading))
            walk.at = point_step(walk.at, walk.heading);
        else if (terrain_allows_step(terrain, walk.at, dir_turn(walk.heading, bend)))
            walk.at = point_step(walk.at, dir_turn(walk.heading, bend));
        else if (terrain_allows_step(terrain, walk.at, dir_turn(walk.heading, -bend)))
            walk.at = point_step(walk.at, dir_turn(walk.heading, -bend));
    }
    return walk;
}

/* Keeps to the beat where one is known, and stops where that turns back. */
static struct walk follow_beat(struct forecast *forecast, struct terrain terrain, struct walk walk)
{
    for (int32_t tiles = LONGEST_WALK; tiles > 0; tiles--) {
        enum dir beat = known_beat(forecast, walk);
        if (beat == DIR_COUNT)
            walk = stroll(forecast, terrain, walk, 1);
        else if (int_abs(notch_difference(dir_notch(walk.heading), dir_notch(beat))) >
                 NOTCH_COUNT / 4)
            break;
        else
            walk = (struct walk){point_step(walk.at, beat), beat};
    }
    return walk;
}

/* Goes into the room beyond one of the doorways ahead, if there is any. */
static struct walk leave_room(struct forecast *forecast, struct terrain terrain, struct walk walk)
{
    const struct rooms *rooms = &forecast->level->rooms;
    int32_t room = rooms_at(rooms, walk.at);
    struct walk chosen = stroll(forecast, terrain, walk, LONGEST_WALK / 2);
    int32_t choices = 0;

    for (int32_t nth = 0; room >= 0 && nth < rooms->rooms[room].door_count; nth++) {
        const struct doorway *doorway = rooms_doorway(rooms, room, nth);
        if (point_within(walk.at, doorway->at, LONGEST_WALK) &&
            cone_contains(walk.at, dir_notch(walk.heading), DOOR_AHEAD_PERCENT, doorway->at) &&
            !terrain_has(terrain, doorway->at, FIXTURE_LOCK) &&
            random_below(forecast->random, ++choices) == 0)
            chosen.at = rooms->rooms[doorway_beyond(doorway, room)].centre;
    }
    return chosen;
}

static struct point set_off(struct forecast *forecast, struct terrain terrain, struct walk from)
{
    struct point end = from.at;

    for (int32_t tries = 0; tries < DIR_COUNT && point_within(from.at, end, SHORTEST_WALK);
         tries++) {
        from.heading = (enum dir)random_below(forecast->random, DIR_COUNT);
        end = stroll(forecast, terrain, from, LONGEST_WALK).at;
    }
    return end;
}

void forecast_waypoints(struct forecast *forecast, struct terrain terrain, struct point at,
                        enum dir heading, bool is_walking,
                        struct point waypoints[FORECAST_WAYPOINTS])
{
    struct walk now = {at, heading};
    struct walk stops[FORECAST_GUESSES] = {now, now, now};

    if (is_walking) {
        stops[0] = follow_beat(forecast, terrain, now);
        stops[1] = leave_room(forecast, terrain, now);
        stops[2] = stroll(forecast, terrain, now, SHORTEST_WALK - 1);
    }
    for (int32_t guess = 0; guess < FORECAST_GUESSES; guess++) {
        struct walk stop = stops[guess];
        stop.heading = guess == 0 ? known_beat(forecast, stop) : DIR_COUNT;
        *waypoints++ = stop.at;
        *waypoints++ = stop.heading == DIR_COUNT ? set_off(forecast, terrain, stop)
                                                 : follow_beat(forecast, terrain, stop).at;
    }
}
