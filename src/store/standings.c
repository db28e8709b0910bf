#include "store/standings.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "format/progress.h"
#include "store/input.h"
#include "store/missions.h"
#include "store/results_list.h"
#include "store/store_io.h"
#include "store/store_write.h"

/* What a tally in the progress file goes by. */
struct tally_key {
    char text[LABEL_SIZE];
};

static struct tally_key key_of_mission(const char *name)
{
    struct tally_key key;

    snprintf(key.text, sizeof key.text, "%s", name);
    return key;
}

static struct tally_key key_of_hash(const char *kind, uint64_t hash)
{
    struct tally_key key;

    snprintf(key.text, sizeof key.text, "%s/%016" PRIx64, kind, hash);
    return key;
}

static struct tally_key key_of_round(const struct summary *summary)
{
    if (summary->attempt.campaign_map)
        return key_of_hash("campaign", summary->attempt.campaign_map);
    return summary->attempt.origin == ORIGIN_MISSION ? key_of_mission(summary->attempt.name)
                                                     : key_of_hash("map", summary->map_hash);
}

uint64_t campaign_map_id(const struct campaign *campaign, int32_t index)
{
    const char *const parts[] = {campaign->name, campaign->author, campaign->maps[index].file};
    uint64_t hash = HASH_START;

    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_bytes(hash, parts[i], strlen(parts[i]) + 1);
    return hash;
}

struct attempt campaign_attempt(const struct campaign *campaign, int32_t index,
                                const struct level *level)
{
    struct attempt attempt = input_attempt(campaign->maps[index].file, level);

    attempt.campaign_map = campaign_map_id(campaign, index);
    return attempt;
}

static enum stored_state parse_progress(struct span bytes, void *result, struct report *report)
{
    return progress_parse(bytes, result, report);
}

static int32_t medals_earned(const struct summary *summary)
{
    return summary_is_scored(summary) ? summary->score.medals : 0;
}

static bool is_counted(const struct summary *summary)
{
    const struct attempt *attempt = &summary->attempt;

    if (summary->status == STATUS_PLAYING || attempt->unscored == UNSCORED_DESIGNER ||
        summary->setup.omniscient)
        return false;
    if (attempt->origin == ORIGIN_MISSION || attempt->campaign_map)
        return true;
    return attempt->origin != ORIGIN_HOUSE && summary_is_scored(summary);
}

bool standings_count_round(struct home *home, const struct summary *summary, int32_t *medals_before)
{
    if (!is_counted(summary))
        return true;

    char *path = store_path(home, "progress");
    struct tally_key key = key_of_round(summary);
    struct progress progress = {0};
    struct text file = {0};
    bool kept = store_read(home, path, parse_progress, &progress) != FINDING_UNTOUCHABLE;

    *medals_before = progress_tally(&progress, key.text)->medals;
    progress_count(&progress, key.text, summary->status == STATUS_WON, medals_earned(summary));
    progress_write(&progress, &file);
    kept = kept && store_write(home, "your progress", path, text_span(&file));
    progress_free(&progress);
    text_free(&file);
    free(path);
    return kept;
}

/* Whether `a` says more of how a map stands today. */
static bool is_more_telling(const struct summary *a, const struct summary *b)
{
    if (a->rules_version != b->rules_version)
        return a->rules_version > b->rules_version;
    if (attempt_is_assisted(&a->attempt) != attempt_is_assisted(&b->attempt))
        return attempt_is_assisted(&b->attempt);
    /* Two maps of one name are an old and a new drawing of it. */
    return a->when > b->when;
}

/* A score proves a win and its medals, even if the progress file was lost. */
static void add_score(struct standing *standing, const struct summary *score)
{
    if (!standing->has_best || is_more_telling(score, &standing->best))
        standing->best = *score;
    standing->has_best = true;
    standing->wins = int_max(standing->wins, 1);
    standing->rounds = int_max(standing->rounds, 1);
    standing->medals |= medals_earned(score);
}

/* Frees the keys. */
static struct standing *standings_for(struct home *home, struct tally_key *keys, int32_t count)
{
    struct standing *standings = alloc_zeroed((size_t)count, sizeof *standings);
    char *path = store_path(home, "progress");
    struct progress progress = {0};

    store_read(home, path, parse_progress, &progress);

    struct listing scores = results_scores(home);
    for (int32_t i = 0; i < count; i++) {
        const struct tally *tally = progress_tally(&progress, keys[i].text);
        standings[i] = (struct standing){
            .rounds = tally->rounds, .wins = tally->wins, .medals = tally->medals};
    }
    for (int32_t s = 0; s < scores.count; s++) {
        struct tally_key key = key_of_round(&scores.entries[s].summary);
        for (int32_t i = 0; i < count; i++)
            if (strcmp(keys[i].text, key.text) == 0)
                add_score(&standings[i], &scores.entries[s].summary);
    }
    listing_free(&scores);
    progress_free(&progress);
    free(path);
    free(keys);
    return standings;
}

struct standing *results_standings(struct home *home)
{
    struct tally_key *keys = alloc_zeroed((size_t)mission_count, sizeof *keys);

    for (int32_t i = 0; i < mission_count; i++)
        keys[i] = key_of_mission(missions[i].name);
    return standings_for(home, keys, mission_count);
}

struct standing *results_campaign_standings(struct home *home, const struct campaign *campaign)
{
    struct tally_key *keys = alloc_zeroed((size_t)campaign->map_count, sizeof *keys);

    for (int32_t i = 0; i < campaign->map_count; i++) {
        keys[i] = key_of_hash("campaign", campaign_map_id(campaign, i));
    }
    return standings_for(home, keys, campaign->map_count);
}
