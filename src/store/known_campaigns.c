#include "store/known_campaigns.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "os/file.h"
#include "store/campaign_folder.h"
#include "store/standings.h"
#include "store/store_io.h"
#include "store/store_write.h"

#define SUFFIX ".folder"

enum { LONGEST_PATH = 4096 };

struct paths known_campaigns_in_maps(const struct home *home)
{
    struct paths paths = home->maps ? folder_list(home->maps, "") : (struct paths){0};
    int32_t kept = 0;

    for (int32_t i = 0; i < paths.count; i++) {
        char *folder = path_name(paths.at[i])[0] != '.' ? campaign_folder_of(paths.at[i]) : NULL;
        free(paths.at[i]);
        if (folder)
            paths.at[kept++] = folder;
    }
    paths.count = kept;
    return paths;
}

void known_campaigns_remember(struct home *home, const struct campaign *campaign,
                              const char *folder)
{
    uint64_t hash = hash_bytes(hash_bytes(HASH_START, campaign->name, strlen(campaign->name) + 1),
                               campaign->author, strlen(campaign->author));
    char *path = store_path(home, "campaigns/%016" PRIx64 SUFFIX, hash);
    char *real = realpath(folder, NULL);

    if (path && real)
        store_write(home, "the campaign's place", path, span_of(real));
    free(real);
    free(path);
}

static bool open_if_it_has(const char *folder, uint64_t campaign_map, struct found_campaign *found)
{
    struct report report;

    report_init(&report, CAMPAIGN_FILE);

    bool opened = campaign_open(folder, &found->campaign, &report);
    report_free(&report);
    for (int32_t i = 0; opened && i < found->campaign.map_count; i++) {
        if (campaign_map_id(&found->campaign, i) == campaign_map) {
            found->folder = string_printf("%s", folder);
            found->index = i;
            return true;
        }
    }
    found_campaign_free(found);
    return false;
}

bool known_campaigns_find(const struct home *home, uint64_t campaign_map,
                          struct found_campaign *found)
{
    char *list = store_path(home, "campaigns");
    struct paths notes = list ? folder_list(list, SUFFIX) : (struct paths){0};

    *found = (struct found_campaign){0};
    for (int32_t i = 0; i < notes.count && !found->folder; i++) {
        struct text folder = {0};
        if (file_read_start(notes.at[i], LONGEST_PATH, &folder))
            open_if_it_has(text_string(&folder), campaign_map, found);
        text_free(&folder);
    }
    paths_free(&notes);
    free(list);
    return found->folder != NULL;
}

void found_campaign_free(struct found_campaign *found)
{
    campaign_free(&found->campaign);
    free(found->folder);
    *found = (struct found_campaign){0};
}
