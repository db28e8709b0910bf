#include "format/world_fields.h"

#include "format/stored.h"
#include "format/validate.h"
#include "game/enemy_move.h"

/* A range is what the arithmetic can bear, so that it serves every version of the rules. */
enum { MOST_TIMER_MS = 10000000, MOST_STRIDE = 100000000, MOST_PACE = 100000 };

#define TIMER(since, name, member) FIELD_IN(since, name, member, 0, MOST_TIMER_MS)
#define AGE(since, name, member) FIELD_IN(since, name, member, 0, LONG_AGO_MS)

#define RECORD struct world
const struct field world_fields[] = {
    FIELD_IN(1, "tick", tick, 0, STORED_MOST_TICKS),
    FIELD_OF(1, "status", status, status_names),
    FIELD(1, "culprit", culprit, FIELD_ENEMY),
    FIELD(1, "spotted", spotted, FIELD_FLAG),
    FIELD(1, "random", random.state, FIELD_BITS),
    FIELD_IN(1, "stale_events", stale_events, 0, MOST_EVENTS),
    FIELD_IN(2, "peak", peak, 0, HUNDREDTHS(MOST_METER_HUNDREDTHS)),
    FIELD_OF(2, "alarm", house.alarm, alarm_names),
    FIELD_IN(2, "evidence", house.evidence, 0, MOST_EVIDENCE),
    TIMER(2, "alert_ms", house.alert_ms),
    FIELD(2, "crier", house.crier, FIELD_ENEMY),
    FIELD(2, "searcher_1", house.searchers[0], FIELD_ENEMY),
    FIELD(2, "searcher_2", house.searchers[1], FIELD_ENEMY),
    FIELD(2, "exit_guard", house.exit_guard, FIELD_ENEMY),
    TIMER(2, "exit_ms", house.exit_ms),
    FIELD(2, "needs_orders", house.needs_orders, FIELD_FLAG),
    FIELD_IN(2, "leads", house.leads, 0, MOST_LEADS),
    FIELD(2, "lead", house.search.lead, FIELD_ANY_TILE),
    TIMER(2, "lead_age_ms", house.search.age_ms),
    {0},
};
#undef RECORD

#define RECORD struct thief
const struct field world_player_fields[] = {
    FIELD_IN(2, "status", status, THIEF_FREE, THIEF_FREE),
    FIELD(1, "at", at, FIELD_TILE),
    FIELD_OF(1, "facing", facing, dir_names),
    FIELD_IN(1, "stride_us", stride_us, -MOST_STRIDE, MOST_STRIDE),
    FIELD(1, "running", running, FIELD_FLAG),
    FIELD_IN(1, "breath_us", breath_us, 0, LONG_AGO_MS),
    AGE(1, "still_ms", still_ms),
    FIELD(1, "has_stepped", has_stepped, FIELD_FLAG),
    AGE(1, "loiter_nw", loiter_ms[0][0]),
    AGE(1, "loiter_n", loiter_ms[0][1]),
    AGE(1, "loiter_ne", loiter_ms[0][2]),
    AGE(1, "loiter_w", loiter_ms[1][0]),
    AGE(1, "loiter_here", loiter_ms[1][1]),
    AGE(1, "loiter_e", loiter_ms[1][2]),
    AGE(1, "loiter_sw", loiter_ms[2][0]),
    AGE(1, "loiter_s", loiter_ms[2][1]),
    AGE(1, "loiter_se", loiter_ms[2][2]),
    FIELD_OF(1, "paint_surface", paint_surface, surface_names),
    FIELD_IN(1, "paint", paint, 0, 100),
    FIELD_IN(1, "paint_from", paint_from, 0, 100),
    TIMER(1, "painting_ms", painting_ms),
    FIELD(1, "flashlight", flashlight, FIELD_FLAG),
    TIMER(1, "battery_ms", battery_ms),
    TIMER(1, "looting_ms", looting_ms),
    FIELD_IN(1, "health", health, 0, MOST_HEALTH),
    FIELD_IN(1, "loot", loot, 0, MOST_CARRIED),
    FIELD_IN(1, "pebbles", pebbles, 0, MOST_CARRIED),
    FIELD_IN(1, "has_key", keys, 0, EVERY_KEY),
    TIMER(2, "full_battery_ms", full_battery_ms),
    TIMER(2, "forging_ms", forging_ms),
    FIELD_IN(2, "prizes", prizes, 0, MOST_CARRIED),
    FIELD_IN(2, "purse", purse, 0, MOST_PURSE),
    FIELD(2, "hidden", hidden, FIELD_FLAG),
    FIELD_IN(2, "wet_steps", wet_steps, 0, MOST_CARRIED),
    FIELD_IN(2, "wet_since", wet_since, 0, STORED_MOST_TICKS),
    FIELD(2, "door", door, FIELD_ANY_TILE),
    FIELD(2, "pocket", pocket, FIELD_ENEMY),
    TIMER(2, "pocket_ms", pocket_ms),
    {0},
};
#undef RECORD

#define RECORD struct enemy
const struct field world_enemy_fields[] = {
    FIELD(1, "state", state, FIELD_STATE),
    AGE(1, "state_ms", state_ms),
    FIELD(1, "at", at, FIELD_TILE),
    FIELD_IN(1, "facing", facing, 0, NOTCH_COUNT - 1),
    FIELD_IN(1, "heading", heading, 0, NOTCH_COUNT - 1),
    FIELD_IN(1, "meter", meter, 0, HUNDREDTHS(MOST_METER_HUNDREDTHS)),
    FIELD_IN(1, "quarry", quarry, FIRST_THIEF, FIRST_THIEF), /* only a round alone is saved */
    FIELD(1, "in_view", in_view, FIELD_FLAG),
    FIELD(1, "bumped", bumped, FIELD_FLAG),
    FIELD(1, "goal", intent.goal, FIELD_ANY_TILE),
    FIELD_IN(1, "speed", intent.speed, 0, MOST_PACE),
    FIELD(1, "look", intent.look, FIELD_ANY_TILE),
    FIELD_IN(1, "sweep", intent.sweep, -4 * NOTCH_COUNT, 4 * NOTCH_COUNT),
    FIELD(1, "route", movement.route, FIELD_BITS),
    FIELD_IN(1, "route_steps", movement.route_steps, 0, ROUTE_MOST_STEPS),
    FIELD(1, "route_goal", movement.route_goal, FIELD_ANY_TILE),
    FIELD(1, "milestone", movement.milestone, FIELD_ANY_TILE),
    FIELD_IN(1, "stride_um", movement.stride_um, -MOST_STRIDE, MOST_STRIDE),
    TIMER(1, "turn_ms", movement.turn_ms),
    TIMER(1, "waited_ms", movement.waited_ms),
    FIELD(1, "door", movement.door, FIELD_ANY_TILE),
    FIELD(1, "stranded", movement.stranded, FIELD_FLAG),
    FIELD(1, "belief", belief, FIELD_ANY_TILE),
    TIMER(1, "timer_ms", timer_ms),
    TIMER(1, "strike_ms", strike_ms),
    TIMER(1, "recover_ms", recover_ms),
    FIELD(1, "glance", glance, FIELD_ANY_TILE),
    TIMER(1, "glance_ms", glance_ms),
    FIELD(1, "lamp", lamp, FIELD_ANY_TILE),
    AGE(1, "leg_ms", leg_ms),
    TIMER(1, "stare_ms", stare_ms),
    FIELD(1, "qualm", qualm, FIELD_ANY_TILE),
    FIELD_IN(1, "waypoint", waypoint, 0, INT32_MAX),
    FIELD(1, "giver", giver, FIELD_ENEMY),
    FIELD(1, "armed", armed, FIELD_FLAG),
    FIELD_IN(1, "ammo", ammo, 0, ENEMY_MOST_AMMO),
    FIELD_IN(1, "trail", trail, -1, 1000),
    FIELD(1, "came_from", came_from, FIELD_ANY_TILE),
    AGE(1, "unlit_ms", unlit_ms),
    FIELD_IN(1, "flights", flights, 0, 4),
    FIELD_IN(1, "pressure", pressure, 0, MOST_PACE),
    FIELD(2, "robbed", robbed, FIELD_FLAG),
    FIELD(2, "roused", roused, FIELD_FLAG),
    FIELD_IN(2, "knocks", knocks, 0, 1000),
    FIELD_IN(2, "errand", errand.kind, 0, ERRAND_COUNT - 1),
    FIELD(2, "errand_place", errand.place, FIELD_ANY_TILE),
    FIELD(2, "errand_stop", errand.stop, FIELD_ANY_TILE),
    FIELD_IN(2, "errand_progress", errand.progress, 0, STORED_MOST_TICKS),
    TIMER(2, "opening_ms", errand.opening_ms),
    FIELD_IN(2, "errand_cue", errand.cue, 0, CUE_COUNT - 1),
    FIELD(2, "errand_is_new", errand.is_new, FIELD_FLAG),
    TIMER(2, "dart_ms", dart.ms),
    TIMER(2, "dart_rest_ms", dart.rest_ms),
    FIELD(2, "clockwise", dart.clockwise, FIELD_FLAG),
    {0},
};
#undef RECORD

#define RECORD struct noise
const struct field world_noise_fields[] = {
    FIELD_OF(1, "kind", kind, noise_names),
    FIELD(1, "who", who, FIELD_ENEMY),
    FIELD(1, "at", at, FIELD_TILE),
    FIELD_IN(1, "reach", reach, 0, NOISE_MOST_REACH),
    {0},
};
#undef RECORD

#define RECORD struct wet_print
const struct field world_footprint_fields[] = {
    FIELD(2, "at", at, FIELD_TILE),
    FIELD_IN(2, "tick", tick, 0, STORED_MOST_TICKS),
    FIELD_IN(2, "trail", trail, 0, STORED_MOST_TICKS),
    FIELD(2, "noticed", noticed, FIELD_FLAG),
    {0},
};
#undef RECORD

#define RECORD struct search_row
const struct field world_search_fields[] = {
    FIELD_IN(2, "row", row, 0, TILE_SET_SIDE - 1),
    FIELD(2, "could_be", could_be, FIELD_BITS),
    FIELD(2, "searched", searched, FIELD_BITS),
    {0},
};
#undef RECORD

#define RECORD struct fixture_clue
const struct field world_clue_fields[] = {
    FIELD_IN(2, "fixture", id, 0, INT32_MAX),
    FIELD_IN(2, "is", clue, 0, CLUE_COUNT - 1),
    {0},
};
#undef RECORD
