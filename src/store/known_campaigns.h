/* The campaigns that the game can find unaided: those in the maps folder, and those that have been
 * opened. A save names no folder, as it may be passed on, so this is how it finds its campaign. */
#ifndef FOOTPAD_STORE_KNOWN_CAMPAIGNS_H
#define FOOTPAD_STORE_KNOWN_CAMPAIGNS_H

#include <stdbool.h>
#include <stdint.h>

#include "mapfile/campaign.h"
#include "os/folder.h"
#include "store/home.h"

/* The folders of the campaigns in the player's maps folder, or the host's. */
struct paths known_campaigns_in_maps(const struct home *home);

void known_campaigns_remember(struct home *home, const struct campaign *campaign,
                              const char *folder);

/* {0} is none. */
struct found_campaign {
    struct campaign campaign;
    char *folder;
    int32_t index; /* of the map that was asked for */
};

/* By an attempt's `campaign_map`, among those remembered. */
bool known_campaigns_find(const struct home *home, uint64_t campaign_map,
                          struct found_campaign *found);
void found_campaign_free(struct found_campaign *found);

#endif
