#include "app/playlist.h"

#include <stdlib.h>

#include "store/campaign_folder.h"
#include "store/input.h"
#include "store/missions.h"

struct playlist playlist_of_missions(const struct campaign *built_in, const struct rules *rules)
{
    return (struct playlist){.campaign = built_in,
                             .rules = rules,
                             .name = "Missions",
                             .count = mission_count_under(rules)};
}

struct playlist playlist_of_campaign(const struct campaign *campaign, const char *folder,
                                     const struct rules *rules)
{
    return (struct playlist){.campaign = campaign,
                             .folder = folder,
                             .rules = rules,
                             .name = campaign->name,
                             .count = campaign->map_count};
}

struct level *playlist_fit(struct level *level, const struct rules *rules, struct report *report)
{
    if (!level || map_fit_rules(level, rules, report))
        return level;
    level_free(level);
    return NULL;
}

struct level *playlist_open(const struct playlist *playlist, int32_t index, struct text *faults)
{
    if (!playlist->folder)
        return mission_open_under(index, playlist->rules);

    const char *file = playlist->campaign->maps[index].file;
    char *path = campaign_path(playlist->folder, file);
    struct level *level = NULL;
    struct text bytes = {0};
    struct report report;

    report_init(&report, path);
    if (campaign_read_map(playlist->folder, file, &bytes, &report))
        level = playlist_fit(map_parse(text_span(&bytes), MAP_TO_PLAY, &report), playlist->rules,
                             &report);
    if (!level && faults)
        report_write(&report, faults);
    report_free(&report);
    text_free(&bytes);
    free(path);
    return level;
}

struct attempt playlist_attempt(const struct playlist *playlist, int32_t index,
                                const struct level *level)
{
    if (playlist->folder)
        return campaign_attempt(playlist->campaign, index, level);
    return attempt_new(ORIGIN_MISSION, missions[index].name, level->name);
}

struct standing *playlist_standings(const struct playlist *playlist, struct home *home)
{
    return playlist->folder ? results_campaign_standings(home, playlist->campaign)
                            : results_standings(home);
}

int32_t playlist_count_won(const struct playlist *playlist, const struct standing *standings)
{
    int32_t won = 0;

    for (int32_t i = 0; i < playlist->count; i++)
        won += standings[i].wins > 0;
    return won;
}

int32_t playlist_next(const struct playlist *playlist, const struct standing *standings)
{
    int32_t next = 0;

    while (next + 1 < playlist->count && standings[next].wins > 0)
        next++;
    return next;
}
