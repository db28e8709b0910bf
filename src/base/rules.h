/* Every number of the game. docs/rules.md says what each does in play.
 *
 * Distances are in tiles, which are metres; times in milliseconds; speeds in millimetres a second.
 * A released version never changes. Whatever alters a recorded round is a number or a switch here,
 * named for what it does, so that no code tests the version. */
#ifndef FOOTPAD_BASE_RULES_H
#define FOOTPAD_BASE_RULES_H

#include <stdint.h>

#include "base/fixed.h"

enum { TICK_MS = 50, TICKS_PER_SECOND = 1000 / TICK_MS };

enum difficulty { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT };

enum surface {
    SURFACE_STONE,
    SURFACE_GRASS,
    SURFACE_WOOD,
    SURFACE_CARPET,
    SURFACE_WATER,
    SURFACE_COUNT
};

/* Both lists end with NULL. */
extern const char *const difficulty_names[DIFFICULTY_COUNT + 1];
extern const char *const surface_names[SURFACE_COUNT + 1];

/* All that is needed to draw a frame. A replay carries its own copy. */
struct sight_rules {
    int32_t cone_percent; /* a cone holds what has a dot product above this many hundredths */
    int32_t lit_range, dark_range, foliage_range;
    int32_t lamp_range;
    int32_t beam_percent, beam_range;
    int32_t night_vision; /* how far the player sees dark tiles */
    int32_t door_muffle;  /* the metres that a shut door counts as to a noise */
};

struct suspicion_rules {
    fixed base_gain, gain_per_difficulty; /* a second */
    fixed least_exposure, bare_exposure;
    fixed nearest_factor, farthest_factor;
    int32_t falloff_range;
    int32_t motion_factor, motion_ms;
    int32_t guard_factor;
    fixed decay; /* a second */
    fixed ceiling;
};

struct thief_rules {
    int32_t walk_ms, run_ms; /* for one tile */
    int32_t breath_ms, breath_recovery_divisor;
    int32_t paint_ms, fresh_paint, worn_paint, walk_wear, run_wear, cover_bonus;
    int32_t likeness[SURFACE_COUNT][SURFACE_COUNT]; /* the most that one's paint gives on another */
    int32_t loot_ms;
    int32_t battery_ms, switch_on_ms, battery_recovery_divisor;
    int32_t pebbles, throw_range;
    int32_t health[DIFFICULTY_COUNT];
    int32_t hearing; /* how near a walking watcher is heard through walls */
};

struct noise_rules {
    int32_t walk[SURFACE_COUNT], run[SURFACE_COUNT];
    int32_t pebble, whistle, shot;
};

struct watcher_rules {
    int32_t turn_ms;  /* for one notch */
    int32_t sweep_ms; /* for one notch, when looking about */
    int32_t glance_ms;
    int32_t courtesy_ms; /* how long it waits behind another before squeezing past */
    int32_t relight_range, relight_ms;
};

struct seeker_rules {
    int32_t speed, chase_speed;
    int32_t least_linger_ms, most_linger_ms, sweep;
    fixed hunch_meter;
    int32_t hunch_percent[DIFFICULTY_COUNT], hunch_range;
    int32_t uneasy_leg_ms; /* the longest it walks on with its meter above hunch_meter */
    fixed stare_meter;
    int32_t stare_ms;
    fixed qualm_meter;
    int32_t comb_percent; /* the chance, at each stop, that it goes on combing a room */
    fixed give_up_meter;
    int32_t whistle_ms;
};

struct guard_rules {
    int32_t speed, investigate_speed, sprint_speed;
    int32_t pause_ms, search_ms; /* at a waypoint, and where a chase ends */
    fixed curious_meter;
    int32_t investigate_ms, sweep;
    int32_t recoil_ms;
    int32_t ammo;
};

struct ghost_rules {
    int32_t cold_speed, trail_speed, rage_speed, flee_speed;
    int32_t sense_range, dread_range;
    int32_t hearing_factor; /* times the reach of a running step */
    int32_t trail_rooms;    /* how many doorways it guesses at before the trail is cold */
    int32_t circle_percent; /* the chance, each time, that it first looks behind a pillar */
    int32_t still_ms, shuffle_ms;
    int32_t pressure_step, most_pressure, pressure_decay; /* extra speed; the last is a tick's */
    int32_t flight_ms[4], forget_ms;
    int32_t touch_range, withdraw_ms;
};

struct score_rules {
    int32_t per_loot, at_par, most_for_time, per_second_survived, never_spotted;
    int32_t percent[DIFFICULTY_COUNT];
};

struct rules {
    int32_t version;
    int32_t warning_ms;    /* from an enemy's turning on you to the earliest harm */
    int32_t search_budget; /* the work after which a tick starts no more path searches */
    struct sight_rules sight;
    struct suspicion_rules suspicion;
    struct thief_rules player;
    struct noise_rules noise;
    struct watcher_rules watcher;
    struct seeker_rules seeker;
    struct guard_rules guard;
    struct ghost_rules ghost;
    struct score_rules score;
};

enum { RULES_NEWEST = 1 };

/* The released rules of that version, from 1 to RULES_NEWEST; otherwise NULL. */
const struct rules *rules_of_version(int32_t version);
const struct rules *rules_newest(void);

#endif
