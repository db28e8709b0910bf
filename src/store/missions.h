/* The missions in maps/, compiled in so that the game runs from anywhere. Those that were released
 * with earlier rules are kept in maps/rulesN/. A mission has the same name and index in all. */
#ifndef FOOTPAD_STORE_MISSIONS_H
#define FOOTPAD_STORE_MISSIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rules.h"
#include "game/level.h"
#include "mapfile/campaign.h"

struct mission {
    const char *name; /* "01-name" */
    const char *map;
};

extern const struct mission missions[];
extern const int32_t mission_count;

extern const struct mission rules1_missions[];
extern const int32_t rules1_mission_count;

/* maps/campaign.txt, which lists `missions` in order. Free the result with campaign_free. */
extern const char *const mission_campaign_text;
struct campaign mission_campaign(void);

/* The index of the mission called "01-name", "01-name.map", "name", "01" or "1"; or -1. */
int32_t mission_find(const char *name);

/* Never NULL: the tests load every mission. */
struct level *mission_open(int32_t mission);

/* The same for the missions that belong to a version of the rules, which may be fewer. The last two
 * give NULL for one that came later. */
int32_t mission_count_under(const struct rules *rules);
const char *mission_text_under(int32_t mission, const struct rules *rules);
struct level *mission_open_under(int32_t mission, const struct rules *rules);

/* Whether the level plays the same as the mission did in any release. */
bool mission_is_level(int32_t mission, const struct level *level);

#endif
