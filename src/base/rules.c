#include "base/rules.h"

#include <stddef.h>

const char *const difficulty_names[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", NULL};

const char *const surface_names[SURFACE_COUNT + 1] = {"stone",  "grass", "wood",
                                                      "carpet", "water", NULL};

/* clang-format off */
static const struct rules versions[RULES_NEWEST] = {{
    .version = 1,
    .warning_ms = 750,
    .search_budget = 20000,
    .sight = {
        .cone_percent = 35,
        .lit_range = 24,
        .dark_range = 5,
        .foliage_range = 3,
        .lamp_range = 6,
        .beam_percent = 70,
        .beam_range = 8,
        .night_vision = 6,
        .door_muffle = 5,
    },
    .suspicion = {
        .base_gain = HUNDREDTHS(10),
        .gain_per_difficulty = HUNDREDTHS(5),
        .least_exposure = HUNDREDTHS(15),
        .bare_exposure = HUNDREDTHS(170),
        .nearest_factor = HUNDREDTHS(220),
        .farthest_factor = HUNDREDTHS(40),
        .falloff_range = 12,
        .motion_factor = 3,
        .motion_ms = 1400,
        .guard_factor = 2,
        .decay = HUNDREDTHS(6),
        .ceiling = HUNDREDTHS(120),
    },
    .player = {
        .walk_ms = 250,
        .run_ms = 150,
        .breath_ms = 4000,
        .breath_recovery_divisor = 4,
        .paint_ms = 1500,
        .fresh_paint = 90,
        .worn_paint = 20,
        .walk_wear = 3,
        .run_wear = 6,
        .cover_bonus = 5,
        .likeness = {
            /*                 stone grass wood carpet water */
            [SURFACE_STONE]  = {100,  30,   40,  30,   20},
            [SURFACE_GRASS]  = { 30, 100,   30,  40,   20},
            [SURFACE_WOOD]   = { 40,  30,  100,  50,   20},
            [SURFACE_CARPET] = { 30,  40,   50, 100,   20},
            [SURFACE_WATER]  = { 20,  20,   20,  20,   20},
        },
        .loot_ms = 1500,
        .battery_ms = 20000,
        .switch_on_ms = 2000,
        .battery_recovery_divisor = 10,
        .pebbles = 2,
        .throw_range = 8,
        .health = {4, 3, 2},
        .hearing = 8,
    },
    .noise = {
        /*       stone grass wood carpet water */
        .walk = {1,    0,    3,   0,     5},
        .run  = {8,    8,    8,   4,     8},
        .pebble = 7,
        .whistle = 16,
        .shot = 20,
    },
    .watcher = {
        .turn_ms = 100,
        .sweep_ms = 300,
        .glance_ms = 2000,
        .courtesy_ms = 500,
        .relight_range = 6,
        .relight_ms = 1500,
    },
    .seeker = {
        .speed = 2200,
        .chase_speed = 4600,
        .least_linger_ms = 2000,
        .most_linger_ms = 4000,
        .sweep = 3,
        .hunch_meter = HUNDREDTHS(15),
        .hunch_percent = {25, 40, 55},
        .hunch_range = 5,
        .uneasy_leg_ms = 1500,
        .stare_meter = HUNDREDTHS(5),
        .stare_ms = 300,
        .qualm_meter = HUNDREDTHS(2),
        .comb_percent = 85,
        .give_up_meter = HUNDREDTHS(80),
        .whistle_ms = 10000,
    },
    .guard = {
        .speed = 2000,
        .investigate_speed = 2600,
        .sprint_speed = 5000,
        .pause_ms = 1000,
        .search_ms = 2400,
        .curious_meter = HUNDREDTHS(50),
        .investigate_ms = 10000,
        .sweep = 2,
        .recoil_ms = 600,
        .ammo = 2,
    },
    .ghost = {
        .cold_speed = 2500,
        .trail_speed = 4400,
        .rage_speed = 6000,
        .flee_speed = 6000,
        .sense_range = 24,
        .dread_range = 14,
        .hearing_factor = 2,
        .trail_rooms = 2,
        .circle_percent = 80,
        .still_ms = 2000,
        .shuffle_ms = 6000,
        .pressure_step = 300,
        .most_pressure = 1200,
        .pressure_decay = 20,
        .flight_ms = {3000, 2000, 1000, 500},
        .forget_ms = 60000,
        .touch_range = 3,
        .withdraw_ms = 1000,
    },
    .score = {
        .per_loot = 250,
        .at_par = 1000,
        .most_for_time = 1500,
        .per_second_survived = 15,
        .never_spotted = 750,
        .percent = {75, 100, 150},
    },
}};
/* clang-format on */

const struct rules *rules_of_version(int32_t version)
{
    return version >= 1 && version <= RULES_NEWEST ? &versions[version - 1] : NULL;
}

const struct rules *rules_newest(void)
{
    return &versions[RULES_NEWEST - 1];
}
