/* A campaign on disk: a folder that holds a campaign.txt. Nothing outside that folder is read, even
 * by way of a symbolic link, and nothing but plain files. */
#ifndef FOOTPAD_STORE_CAMPAIGN_FOLDER_H
#define FOOTPAD_STORE_CAMPAIGN_FOLDER_H

#include <stdbool.h>
#include <stdint.h>

#include "mapfile/campaign.h"

/* If the path is a campaign's folder or its campaign.txt, the folder as a new string; else NULL. */
char *campaign_folder_of(const char *path);

/* The path of a file of the campaign, for messages, as a new string. */
char *campaign_path(const char *folder, const char *file);

/* Reads campaign.txt, and makes sure that each map is there. A campaign with no name takes its
 * folder's. False if the report, which should be named for campaign.txt, has gained an error. Free
 * the campaign either way. */
bool campaign_open(const char *folder, struct campaign *campaign, struct report *report);

/* Adds the bytes of one of its maps to `out`, or reports why not. */
bool campaign_read_map(const char *folder, const char *file, struct text *out,
                       struct report *report);

#endif
