/* Reads a campaign.txt: a story's name and text, and its maps in order. footpad-map(5) describes
 * it, and store/campaign_folder.h reads one from disk. */
#ifndef FOOTPAD_MAPFILE_CAMPAIGN_H
#define FOOTPAD_MAPFILE_CAMPAIGN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/report.h"

#define CAMPAIGN_FILE "campaign.txt"

enum { CAMPAIGN_MOST_MAPS = 256, CAMPAIGN_MOST_BYTES = 1 << 20 };

struct campaign_map {
    char *file; /* relative to the folder, with no ".." and no control character */
    struct place place;
};

/* Its strings are UTF-8 with no control characters. Each is empty if the file does not give it. */
struct campaign {
    char *name, *author, *brief, *ending;
    struct campaign_map *maps; /* at least one, and no file twice */
    int32_t map_count;
};

/* False if the report has gained an error. Free the campaign either way. */
bool campaign_parse(struct span bytes, struct campaign *campaign, struct report *report);
void campaign_free(struct campaign *campaign);

#endif
