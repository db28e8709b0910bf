/* The numbers that tune the rules. rules_table.h has their values, and docs/rules.md says what each
 * does. Smaller constants stand beside the code that uses them.
 *
 * Distances are in tiles, which are metres; times in milliseconds; speeds in millimetres a second.
 * A released version never changes. Whatever alters a recorded round is a number or a switch here,
 * named for what it does, so that no code tests the version. */
#ifndef FOOTPAD_BASE_RULES_H
#define FOOTPAD_BASE_RULES_H

#include <stdbool.h>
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

/* What gives a thief away. Stored files hold these numbers. */
enum evidence {
    EVIDENCE_LOOT,
    EVIDENCE_PRIZE,
    EVIDENCE_LAMP,
    EVIDENCE_DOOR,
    EVIDENCE_LOCK,
    EVIDENCE_FOOTPRINTS,
    EVIDENCE_SIGHTING,
    EVIDENCE_SHOT,
    EVIDENCE_KNOCK,
    EVIDENCE_COUNT
};

/* These lists end with NULL. */
extern const char *const evidence_names[EVIDENCE_COUNT + 1];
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
    int32_t matched_wear, matched_paint; /* of a walking step on the paint's surface; its floor */
    bool paints_in_stride;               /* paint goes on while a step is still being taken */
    int32_t likeness[SURFACE_COUNT][SURFACE_COUNT]; /* the most that one's paint gives on another */
    int32_t loot_ms;
    int32_t battery_ms, switch_on_ms, battery_recovery_divisor;
    int32_t pebbles, throw_range;
    int32_t health[DIFFICULTY_COUNT];
    int32_t hearing; /* how near a walking watcher is heard through walls */
};

/* The moves beyond walking, painting and throwing. */
struct move_rules {
    bool knocks, peeks, picks_pockets, forges;
    int32_t peek_ms;   /* of keeping still */
    int32_t pocket_ms; /* for which a watcher who was beside the thief is still in reach */
    int32_t forge_ms;
    int32_t crawl_factor; /* times as long as a walking step */
    int32_t wet_steps, footprint_ms;
};

struct noise_rules {
    int32_t walk[SURFACE_COUNT], run[SURFACE_COUNT];
    int32_t pebble, whistle, shot, knock;
    int32_t most_at_once; /* in one tick; 0 for no limit */
};

struct watcher_rules {
    int32_t turn_ms;  /* for one notch */
    int32_t sweep_ms; /* for one notch, when looking about */
    int32_t glance_ms;
    int32_t courtesy_ms; /* how long it waits behind another before squeezing past */
    int32_t relight_range, relight_ms;
    bool relights_unseen; /* it needs only a line to a dark lamp, and need not have it in view */
    int32_t sentry_ms;    /* for each facing of a sentry's sweep */
    int32_t dart_percent; /* the chance that it darts round a pillar that it is passing */
    int32_t dart_ms, dart_range, dart_speed, dart_rest_ms;
};

struct house_rules {
    bool notices; /* otherwise there is no evidence, and the house stays calm */
    int32_t weights[EVIDENCE_COUNT];
    int32_t uneasy_at, alert_at;
    int32_t alert_ms;       /* after the last thing found */
    int32_t close_range;    /* from which a forgery, or an undone lock on a shut door, is noticed */
    int32_t knocks;         /* how many one watcher hears before they are evidence */
    int32_t uneasy_percent; /* of the usual pace */
    int32_t look_behind_ms, look_behind_every_ms;
    int32_t room_stops, room_range; /* in going through a room */
    int32_t gossip_every_ms;
};

struct search_rules {
    int32_t speed;
    int32_t look_ms;      /* a Guard's pause at each stop */
    int32_t looked_range; /* within which a tile in view counts as searched */
    int32_t apart;        /* how far the searchers keep their stops from each other */
    fixed glimpse_meter;  /* above which what a searcher half sees is a new lead */
    int32_t open_ms;      /* the warning before a hiding place is opened */
    int32_t exit_ms;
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
    bool halts_unarmed; /* in a chase it halts at each sighting, even with nothing to aim */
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

struct crew_rules {
    int32_t freeing_ms;
    int32_t shout_ms; /* for which a call marks its place */
};

/* Hide and seek between players. */
struct hide_rules {
    int32_t usual_seconds, usual_head_start_seconds; /* where the map gives none */
    int32_t tags, tags_of_found, tag_range;
    int32_t sneeze_every_ms, sneeze_reach;
    int32_t find_points, lasting_points; /* a hider also gets one for each second */
};

struct score_rules {
    int32_t loot_value, prize_value; /* where the map gives none */
    int32_t per_loot, per_value;
    int32_t at_par, most_for_time;
    int32_t par_slack_percent; /* of par, added to both par and the time before they are compared */
    int32_t per_second_survived;
    int32_t full_health;
    int32_t never_spotted;
    int32_t no_tension;                 /* falls to nothing as the round's highest meter nears 1 */
    int32_t no_evidence, half_evidence; /* and the weight of evidence that halves it */
    int32_t percent[DIFFICULTY_COUNT];
    bool medals;
};

struct rules {
    int32_t version;
    bool reads_heist_maps; /* with prizes, passages, named keys and the rest of format 2 */
    int32_t warning_ms;    /* from an enemy's turning on you to the earliest harm */
    int32_t search_budget; /* the work after which a tick starts no more path searches */
    struct sight_rules sight;
    struct suspicion_rules suspicion;
    struct thief_rules player;
    struct move_rules moves;
    struct noise_rules noise;
    struct watcher_rules watcher;
    struct seeker_rules seeker;
    struct guard_rules guard;
    struct ghost_rules ghost;
    struct house_rules house;
    struct search_rules search;
    struct crew_rules crew;
    struct hide_rules hide;
    struct score_rules score;
};

enum { RULES_NEWEST = 2 };

/* The released rules of that version, from 1 to RULES_NEWEST; otherwise NULL. */
const struct rules *rules_of_version(int32_t version);
const struct rules *rules_newest(void);

#endif
