/* How the app is to start, as the command line or a host asks. */
#ifndef FOOTPAD_APP_OPTIONS_H
#define FOOTPAD_APP_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "app/tick_timer.h"
#include "format/replay.h"
#include "mapfile/campaign.h"
#include "store/home.h"
#include "store/names.h"

enum opening {
    OPENING_TITLE,
    OPENING_LEVEL,
    OPENING_CAMPAIGN,
    OPENING_DAILY,
    OPENING_CAREER,
    OPENING_SCORES,
    OPENING_REPLAY,
    OPENING_WATCH,
    OPENING_EDITOR,
    OPENING_TABLE,
};

/* What the command line says in place of the settings, for this run alone. */
struct overrides {
    bool has_difficulty, has_seed, has_speed, has_clock, has_colors;
    enum difficulty difficulty;
    uint32_t seed;
    int32_t speed;
    enum pace clock;
    enum colors colors;
    const struct rules *rules; /* for new rounds; NULL for the newest */
};

struct app_options {
    struct home *home;
    enum opening opening;
    struct level *level;             /* for OPENING_LEVEL; the app frees it */
    struct attempt attempt;          /* and which map that is */
    const struct replay *rival;      /* and a round of it to race, or NULL */
    const struct campaign *campaign; /* for OPENING_CAMPAIGN */
    const char *campaign_folder;
    const struct replay *replay;  /* for OPENING_REPLAY */
    const char *edited;           /* for OPENING_EDITOR: the map's file */
    struct point new_size;        /* and its size if it is new, or {0} */
    const struct named *followed; /* for OPENING_WATCH */
    const char *table; /* for OPENING_TABLE, with `level` and `attempt` in case it is new */
    enum mode mode;
    struct overrides overrides;
    bool omniscient;
    bool designer;
    const char *watched; /* the level's file, to reload whenever it is saved; or NULL */
    const char *record;  /* a file for the latest round's replay, or NULL */

    /* A guest on a host is asked for a name, can name no path, and cannot suspend. */
    bool is_guest;
    int32_t idle_seconds; /* with no key for this long, the game saves and ends; 0 for never */
    struct timekeeping *timekeeping; /* or NULL; it gains every tick played by the clock */
};

#endif
