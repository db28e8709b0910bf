/* How the player stands on each mission and each map of a campaign: rounds, wins, medals and best.
 * These go by name, so they outlast a change to the map or the rules. Medals on other maps go by
 * the map's hash. */
#ifndef FOOTPAD_STORE_STANDINGS_H
#define FOOTPAD_STORE_STANDINGS_H

#include <stdbool.h>
#include <stdint.h>

#include "mapfile/campaign.h"
#include "store/home.h"

struct standing {
    int32_t rounds, wins; /* a win after a rewind counts here */
    int32_t medals;       /* a bit for each that any scored win has earned */
    bool has_best;
    struct summary best; /* under the newest rules, and unassisted if there is such a score */
};

/* One for each of `missions`, or for each map of the campaign. The caller frees the array. */
struct standing *results_standings(struct home *home);
struct standing *results_campaign_standings(struct home *home, const struct campaign *campaign);

/* An attempt at one map of a campaign. The campaign is known by its name and author, and the map by
 * its file's name, so the folder may be moved and its maps reordered or redrawn. */
struct attempt campaign_attempt(const struct campaign *campaign, int32_t index,
                                const struct level *level);

/* The `campaign_map` of that attempt. */
uint64_t campaign_map_id(const struct campaign *campaign, int32_t index);

/* For results_keep, which holds the lock. False if the round should have been counted and was not.
 */
bool standings_count_round(struct home *home, const struct summary *summary,
                           int32_t *medals_before);

#endif
