#include "store/board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/columns.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/folder.h"
#include "store/bulletin.h"
#include "store/gallery.h"
#include "store/missions.h"
#include "store/names.h"
#include "store/results_list.h"
#include "store/store_io.h"

#define STRUCK ".struck"

static bool is_today(const char *date)
{
    time_t now = (time_t)clock_calendar();
    struct tm utc = {0};
    char today[16] = "";

    gmtime_r(&now, &utc);
    strftime(today, sizeof today, "%Y-%m-%d", &utc);
    return strcmp(date, today) == 0;
}

/* Whether the score has passed another player's to lead its board. */
static bool takes_lead(struct home *home, const struct summary *summary)
{
    char *own = results_board_path(home, summary);
    char *folder = path_folder(own);
    struct listing scores = store_list(home, folder, STORED_SCORE);
    bool leads = scores.count > 1;

    for (int32_t i = 0; i < scores.count; i++)
        leads &= strcmp(scores.entries[i].path, own) == 0 ||
                 summary_beats(summary, &scores.entries[i].summary);
    listing_free(&scores);
    free(folder);
    free(own);
    return leads;
}

static void note_win(struct home *home, const struct summary *summary, bool is_new_best)
{
    const struct attempt *attempt = &summary->attempt;
    struct span file = span_of(attempt->name);
    char *name = string_printf("%.*s", (int)span_cut(&file, ".").length, attempt->name);

    bulletin_post(home->host, home->id,
                  is_new_best && takes_lead(home, summary) ? DEED_RECORD : DEED_WON,
                  summary->score.total, attempt);
    if (attempt->origin == ORIGIN_FILE)
        gallery_note_win(home, name, summary->map_hash);
    free(name);
}

/* An author's losses on a map of their own are part of making it. */
static bool is_on_draft(const struct home *home, const struct attempt *attempt)
{
    char *path = string_printf("%s/maps/%s", home->state, attempt->name);
    bool is_draft = attempt->origin == ORIGIN_FILE && file_exists(path);

    free(path);
    return is_draft;
}

void board_note_round(struct home *home, const struct summary *summary, bool is_new_best)
{
    const struct attempt *attempt = &summary->attempt;

    if (attempt->origin == ORIGIN_DAILY && summary->status != STATUS_PLAYING &&
        is_today(attempt->name))
        player_mark(home->host, home->id, MARK_DAILY, attempt->name);
    if (summary_is_scored(summary))
        note_win(home, summary, is_new_best);
    else if (summary->status == STATUS_LOST && !is_on_draft(home, attempt) &&
             !player_is_marked(home->host, home->id, MARK_PRIVATE))
        bulletin_post(home->host, home->id, DEED_CAUGHT, 0, attempt);
}

static void mark_if_redrawn(const struct gallery *gallery, struct summary *summary)
{
    struct attempt *attempt = &summary->attempt;
    const struct exhibit *exhibit =
        attempt->origin == ORIGIN_FILE ? gallery_find(gallery, attempt->name) : NULL;

    if (!exhibit || exhibit->version == 1)
        return;

    struct span rest = span_of(attempt->label);
    struct span start = columns_take(&rest, LABEL_SIZE / 2);
    char *label =
        exhibit->hash == summary->map_hash
            ? string_printf("%.*s (version %d)", (int)start.length, start.at, exhibit->version)
            : string_printf("%.*s (old version)", (int)start.length, start.at);
    stored_set_text(attempt->label, sizeof attempt->label, span_of(label));
    free(label);
}

static void name_player(const struct names *names, const char *path, struct summary *summary)
{
    struct span file = span_of(path_name(path));
    const char *name = names_of(names, player_id_of(span_cut(&file, ".")).text);

    if (name)
        memcpy(summary->player, name, sizeof summary->player);
}

void board_sign(const struct home *home, const char *path, struct replay *replay)
{
    if (!home->host)
        return;

    struct names names = names_read(home->host);
    struct gallery gallery = gallery_read(home->host);
    const struct attempt *attempt = &replay->summary.attempt;
    const struct exhibit *exhibit =
        attempt->origin == ORIGIN_FILE ? gallery_find(&gallery, attempt->name) : NULL;
    const char *author = exhibit ? names_of(&names, exhibit->author.text) : NULL;
    name_player(&names, path, &replay->summary);
    if (author) {
        free(replay->level->author);
        replay->level->author = alloc_string(author);
    }
    gallery_free(&gallery);
    names_free(&names);
}

struct listing board_list(struct home *home)
{
    struct listing scores = results_board(home);
    struct names names = names_read(home->host);
    struct gallery gallery = gallery_read(home->host);

    for (int32_t i = 0; i < scores.count; i++) {
        struct summary *summary = &scores.entries[i].summary;
        name_player(&names, scores.entries[i].path, summary);
        summary->attempt = attempt_as_listed(summary->attempt);
        mark_if_redrawn(&gallery, summary);
    }
    gallery_free(&gallery);
    names_free(&names);
    return scores;
}

bool board_would_spoil(struct home *home, const struct attempt *attempt)
{
    if (!home->host || attempt->origin != ORIGIN_DAILY || !is_today(attempt->name))
        return false;

    char *played = player_read_mark(home->host, home->id, MARK_DAILY);
    bool spoils = !is_today(played);
    free(played);
    return spoils;
}

static bool peek(const char *path, struct summary *summary)
{
    struct text bytes = {0};
    struct report report;

    report_init(&report, path);

    bool is_sound = file_read_start(path, SUMMARY_PEEK_BYTES, &bytes) &&
                    summary_peek(text_span(&bytes), STORED_SCORE, summary, &report) == STORED_SOUND;
    report_free(&report);
    text_free(&bytes);
    return is_sound;
}

static bool is_on(const struct attempt *attempt, const char *map)
{
    char *file = string_printf("%s.map", map);
    bool matches = strcmp(attempt->name, map) == 0 || strcmp(attempt->name, file) == 0 ||
                   span_is(span_of(attempt->label), map);

    free(file);
    if (attempt->origin == ORIGIN_MISSION)
        return matches ||
               (mission_find(map) >= 0 && mission_find(map) == mission_find(attempt->name));
    return matches || (attempt->origin == ORIGIN_DAILY && strcmp(map, "daily") == 0 &&
                       is_today(attempt->name));
}

/* Of two scores by one player in one contest, the better is kept. */
static bool move_score(const char *from, const struct summary *summary, const char *to)
{
    struct summary other;

    return peek(to, &other) && !summary_beats(summary, &other) ? unlink(from) == 0
                                                               : rename(from, to) == 0;
}

static int32_t move_scores(const char *host, const char *id, const char *map, bool strikes)
{
    char *board = string_printf("%s/board", host);
    struct paths contests = folder_list(board, "");
    int32_t moved = 0;

    for (int32_t i = 0; i < contests.count; i++) {
        char *from = string_printf("%s/%s.score%s", contests.at[i], id, strikes ? "" : STRUCK);
        char *to = string_printf("%s/%s.score%s", contests.at[i], id, strikes ? STRUCK : "");
        struct summary summary;
        if (peek(from, &summary) && is_on(&summary.attempt, map) &&
            move_score(from, &summary, to)) {
            moved++;
            if (strikes)
                bulletin_retract(host, id, summary.attempt.name);
        }
        free(to);
        free(from);
    }
    paths_free(&contests);
    free(board);
    return moved;
}

int32_t board_strike(const char *host, const char *id, const char *map)
{
    return move_scores(host, id, map, true);
}

int32_t board_unstrike(const char *host, const char *id, const char *map)
{
    return move_scores(host, id, map, false);
}
