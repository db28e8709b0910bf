#include "store/results.h"

#include <stdlib.h>
#include <unistd.h>

#include "os/file.h"
#include "os/folder.h"
#include "os/lock.h"
#include "store/board.h"
#include "store/dailies.h"
#include "store/store_io.h"
#include "store/store_write.h"

static enum stored_state parse_replay(struct span bytes, void *result, struct report *report)
{
    return replay_parse(bytes, result, report);
}

bool results_open(struct home *home, const char *path, struct replay *replay)
{
    *replay = (struct replay){0};
    if (!store_open(home, path, parse_replay, replay))
        return false;
    board_sign(home, path, replay);
    return true;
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

bool results_keep_replay(struct home *home, struct span file)
{
    char *lock_path = store_path(home, "replays.lock");
    /* The seats of one table may share an account, and all finish at once. */
    int lock =
        lock_path && folder_make(home->state) ? lock_take(lock_path, true) : LOCK_UNAVAILABLE;
    char *path = next_replay_path(home);
    bool kept = store_write(home, "the replay", path, file);
    struct listing latest = results_replays(home);

    for (int32_t i = MOST_REPLAYS; i < latest.count; i++)
        unlink(latest.entries[i].path);
    lock_release(lock_path, lock);
    listing_free(&latest);
    free(lock_path);
    free(path);
    return kept;
}

static bool keep_replay(struct home *home, const struct ending *ending)
{
    struct text file = {0};

    replay_write(&ending->summary, ending->round, ending->recording, &file);

    bool kept = results_keep_replay(home, text_span(&file));
    text_free(&file);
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

/* What matters most comes first, in case room runs out. */
static struct outcome keep_all(struct home *home, const struct ending *ending)
{
    const struct summary *summary = &ending->summary;
    int32_t medals_before = 0;
    bool kept = standings_count_round(home, summary, &medals_before);
    struct outcome outcome = {.kept = true, .best_before = -1};

    if (summary_is_scored(summary)) {
        outcome = keep_best(home, results_score_path(home, summary), ending);
        if (home->board && outcome.kept && summary->attempt.origin != ORIGIN_HOUSE)
            kept &= keep_best(home, results_board_path(home, summary), ending).kept;
    }
    kept &= dailies_count_end(home, summary, &outcome.daily);
    kept &= keep_replay(home, ending);
    if (home->host)
        board_note_round(home, summary, outcome.new_best);
    outcome.kept &= kept;
    outcome.medals_before = medals_before;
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
