#include "store/results.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/alloc.h"
#include "format/progress.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/lock.h"
#include "store/missions.h"
#include "store/store_io.h"
#include "store/store_write.h"

static enum stored_state parse_replay(struct span bytes, void *result, struct report *report)
{
    return replay_parse(bytes, result, report);
}

bool results_open(struct home *home, const char *path, struct replay *replay)
{
    *replay = (struct replay){0};
    return store_open(home, path, parse_replay, replay);
}

struct ending {
    struct summary summary;
    const struct round *round;
    const struct recording *recording;
};

/* Replays are numbered, so that their order does not hang on the clock. */
static char *next_replay_path(const struct home *home)
{
    char *folder = store_path(home, "replays");
    struct paths paths = folder ? folder_list(folder, "") : (struct paths){0};
    int32_t highest = 0;

    for (int32_t i = 0; i < paths.count; i++) {
        struct span name = span_of(path_name(paths.at[i]));
        span_int32(span_cut(&name, "."), highest, INT32_MAX - 1, &highest);
    }
    paths_free(&paths);
    free(folder);
    return store_path(home, "replays/%06d.replay", highest + 1);
}

static bool keep_replay(struct home *home, const struct ending *ending)
{
    char *path = next_replay_path(home);
    struct text file = {0};

    replay_write(&ending->summary, ending->round, ending->recording, &file);

    bool kept = store_write(home, "the replay", path, text_span(&file));
    struct listing latest = results_replays(home);
    for (int32_t i = MOST_REPLAYS; i < latest.count; i++)
        unlink(latest.entries[i].path);
    listing_free(&latest);
    text_free(&file);
    free(path);
    return kept;
}

/* Frees the path. */
static struct outcome keep_best(struct home *home, char *path, const struct ending *ending)
{
    struct replay old = {0};
    enum finding finding = store_read(home, path, parse_replay, &old);
    struct text file = {0};
    struct outcome outcome = {
        .kept = finding != FINDING_UNTOUCHABLE,
        .new_best = finding == FINDING_ABSENT ||
                    (finding == FINDING_SOUND && summary_beats(&ending->summary, &old.summary)),
        .best_before = finding == FINDING_SOUND ? old.summary.score.total : -1,
    };

    replay_free(&old);
    if (outcome.new_best) {
        replay_write_score(&ending->summary, ending->round, ending->recording, &file);
        outcome.kept = store_write(home, "the score", path, text_span(&file));
    }
    text_free(&file);
    free(path);
    return outcome;
}

static enum stored_state parse_progress(struct span bytes, void *result, struct report *report)
{
    return progress_parse(bytes, result, report);
}

static bool keep_progress(struct home *home, const struct summary *summary)
{
    char *path = store_path(home, "progress");
    struct progress progress = {0};
    struct text file = {0};
    bool kept = store_read(home, path, parse_progress, &progress) != FINDING_UNTOUCHABLE;

    progress_count(&progress, summary->attempt.name, summary->status == STATUS_WON);
    progress_write(&progress, &file);
    kept = kept && store_write(home, "your progress", path, text_span(&file));
    progress_free(&progress);
    text_free(&file);
    free(path);
    return kept;
}

static bool counts_as_progress(const struct summary *summary)
{
    return summary->attempt.origin == ORIGIN_MISSION && summary->status != STATUS_PLAYING &&
           summary->attempt.unscored != UNSCORED_DESIGNER && !summary->setup.omniscient;
}

/* What matters most comes first, in case room runs out. */
static struct outcome keep_all(struct home *home, const struct ending *ending)
{
    const struct summary *summary = &ending->summary;
    bool kept = !counts_as_progress(summary) || keep_progress(home, summary);
    struct outcome outcome = {.kept = true, .best_before = -1};

    if (summary_is_scored(summary)) {
        outcome = keep_best(home, results_score_path(home, summary), ending);
        if (home->board && outcome.kept && summary->attempt.origin != ORIGIN_HOUSE)
            kept &= keep_best(home, results_board_path(home, summary), ending).kept;
    }
    kept &= keep_replay(home, ending);
    outcome.kept &= kept;
    return outcome;
}

struct outcome results_keep(struct home *home, const struct attempt *attempt,
                            const struct round *round, const struct recording *recording)
{
    const struct ending ending = {store_summary(home, attempt, round), round, recording};
    char *path = store_path(home, "results.lock");
    /* Another game of this player's may be finishing too. */
    int lock = path && folder_make(home->state) ? lock_take(path, true) : LOCK_UNAVAILABLE;
    struct outcome outcome = keep_all(home, &ending);

    lock_release(path, lock);
    free(path);
    return outcome;
}

/* Whether `a` says more of how a mission stands today. */
static bool is_more_telling(const struct summary *a, const struct summary *b)
{
    if (a->rules_version != b->rules_version)
        return a->rules_version > b->rules_version;
    if (attempt_is_assisted(&a->attempt) != attempt_is_assisted(&b->attempt))
        return attempt_is_assisted(&b->attempt);
    /* Two maps of one name are an old and a new drawing of the mission. */
    return a->when > b->when;
}

static void add_bests(struct home *home, struct standing *standings)
{
    struct listing scores = results_scores(home);

    for (int32_t i = 0; i < scores.count; i++) {
        const struct summary *score = &scores.entries[i].summary;
        int32_t mission =
            score->attempt.origin == ORIGIN_MISSION ? mission_find(score->attempt.name) : -1;
        if (mission < 0)
            continue;

        struct standing *standing = &standings[mission];
        if (!standing->has_best || is_more_telling(score, &standing->best))
            standing->best = *score;
        /* A score proves a win, even if the progress file was lost. */
        standing->has_best = true;
        standing->wins = int_max(standing->wins, 1);
        standing->rounds = int_max(standing->rounds, 1);
    }
    listing_free(&scores);
}

struct standing *results_standings(struct home *home)
{
    struct standing *standings = alloc_zeroed((size_t)mission_count, sizeof *standings);
    char *path = store_path(home, "progress");
    struct progress progress = {0};

    store_read(home, path, parse_progress, &progress);
    for (int32_t i = 0; i < mission_count; i++) {
        const struct tally *tally = progress_tally(&progress, missions[i].name);
        standings[i].rounds = tally->rounds;
        standings[i].wins = tally->wins;
    }
    add_bests(home, standings);
    progress_free(&progress);
    free(path);
    return standings;
}
