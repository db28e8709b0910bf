#include "forge/twist.h"

#include <stddef.h>

const char *const twist_names[TWIST_COUNT + 1] = {"none",     "party",    "power-cut",
                                                  "haunting", "paranoid", NULL};

static const struct twist_info twists[TWIST_COUNT] = {
    [TWIST_NONE] = {.opening = "The {owner} {absence}.",
                    .lamp_percent = 100,
                    .pace_percent = 100,
                    .value_percent = 100},
    [TWIST_PARTY] = {.title = "a dinner party",
                     .opening = "The {owner} is giving a dinner in the {party}. The guests are "
                                "slow, and their purses are full.",
                     .guests = 3,
                     .lamp_percent = 130,
                     .pace_percent = 100,
                     .value_percent = 100},
    [TWIST_POWER_CUT] = {.title = "a power cut",
                         .opening =
                             "The power is off, and the {owner} has hired a Guard for the night. "
                             "You will need your own light.",
                         .extra_enemy = 'G',
                         .pace_percent = 110,
                         .value_percent = 100,
                         .batteries = 2},
    [TWIST_HAUNTING] =
        {.title = "a haunting",
         .opening = "The {owner} has fled, for {ghost} is walking again. Do not stand still.",
         .extra_enemy = 'W',
         .lamp_percent = 70,
         .pace_percent = 100,
         .value_percent = 125,
         .batteries = 2},
    [TWIST_PARANOID] =
        {.title = "a paranoid owner",
         .opening =
             "The {owner} has dreamed of thieves, and has posted a sentry and lit every lamp.",
         .extra_enemy = 'P',
         .lamp_percent = 160,
         .pace_percent = 115,
         .value_percent = 150,
         .trusts_nobody = true},
};

const struct twist_info *twist_info(enum twist twist)
{
    return &twists[twist];
}
