#include "store/results_list.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/store_io.h"

enum { SECONDS_PER_DAY = 86400 };

/* Scores compete if this is the same for both. */
static char *contest_name(const struct summary *summary)
{
    return string_printf("%s-%016" PRIx64 "-r%d%s", origin_names[summary->attempt.origin],
                         summary->map_hash, summary->rules_version,
                         attempt_is_assisted(&summary->attempt) ? "-assisted" : "");
}

char *results_score_path(const struct home *home, const struct summary *summary)
{
    char *contest = contest_name(summary);
    char *path = store_path(home, "scores/%s.score", contest);

    free(contest);
    return path;
}

char *results_board_path(const struct home *home, const struct summary *summary)
{
    char *contest = contest_name(summary);
    char *path = string_printf("%s/%s/%s.score", home->board, contest, home->id);

    free(contest);
    return path;
}

static int highest_number_first(const void *a, const void *b)
{
    return strcmp(((const struct entry *)b)->path, ((const struct entry *)a)->path);
}

struct listing results_replays(struct home *home)
{
    char *folder = store_path(home, "replays");
    struct listing listing = store_list(home, folder, STORED_REPLAY);

    listing_sort(&listing, highest_number_first);
    free(folder);
    return listing;
}

/* 0 for scores that compete. */
static int compare_contests(const struct summary *a, const struct summary *b)
{
    static const int ranks[ORIGIN_COUNT] = {
        [ORIGIN_MISSION] = 0, [ORIGIN_DAILY] = 1, [ORIGIN_FILE] = 2, [ORIGIN_HOUSE] = 3};
    int order = attempt_is_assisted(&a->attempt) - attempt_is_assisted(&b->attempt);

    if (order == 0)
        order = ranks[a->attempt.origin] - ranks[b->attempt.origin];
    if (order == 0)
        order = int_sign(strcmp(a->attempt.name, b->attempt.name)) *
                (a->attempt.origin == ORIGIN_DAILY ? -1 : 1);
    if (order == 0)
        order = b->rules_version - a->rules_version;
    return order ? order : (a->map_hash > b->map_hash) - (a->map_hash < b->map_hash);
}

bool results_compete(const struct summary *a, const struct summary *b)
{
    return compare_contests(a, b) == 0;
}

/* Of equal scores, the earlier stands higher. */
static int compare_scores(const void *a, const void *b)
{
    const struct summary *first = &((const struct entry *)a)->summary;
    const struct summary *second = &((const struct entry *)b)->summary;
    int order = compare_contests(first, second);

    if (order == 0)
        order = summary_beats(second, first) - summary_beats(first, second);
    return order ? order : entry_newest_first(b, a);
}

struct listing results_scores(struct home *home)
{
    char *folder = store_path(home, "scores");
    struct listing listing = store_list(home, folder, STORED_SCORE);

    listing_sort(&listing, compare_scores);
    free(folder);
    return listing;
}

static void add_leaders(struct home *home, const char *folder, struct listing *board)
{
    struct listing contest = store_list(home, folder, STORED_SCORE);
    char *own = string_printf("%s.score", home->id);

    listing_sort(&contest, compare_scores);
    for (int32_t i = 0; i < contest.count; i++) {
        struct entry *entry = &contest.entries[i];
        if (i < BOARD_PLACES || strcmp(path_name(entry->path), own) == 0) {
            listing_add(board, *entry);
            entry->path = NULL;
        }
    }
    listing_free(&contest);
    free(own);
}

static bool is_old_daily(const char *folder)
{
    return span_starts(span_of(path_name(folder)), origin_names[ORIGIN_DAILY]) &&
           file_facts(folder).changed < clock_calendar() - BOARD_DAYS * SECONDS_PER_DAY;
}

struct listing results_board(struct home *home)
{
    struct paths folders = home->board ? folder_list(home->board, "") : (struct paths){0};
    struct listing board = {0};

    for (int32_t i = 0; i < folders.count; i++)
        if (!is_old_daily(folders.at[i]))
            add_leaders(home, folders.at[i], &board);
    listing_sort(&board, compare_scores);
    paths_free(&folders);
    return board;
}
