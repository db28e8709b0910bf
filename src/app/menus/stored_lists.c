#include "app/menus/stored_lists.h"

#include <stdio.h>
#include <time.h>

#include "app/play/play.h"
#include "app/play/replay_viewer.h"
#include "store/board.h"
#include "store/results.h"
#include "store/saves.h"

static void add_entry(struct menu *menu, int32_t index, const char *label,
                      const struct summary *summary)
{
    const char *const results[STATUS_COUNT] = {
        "", "won", summary->party.mode == MODE_HIDE ? "lost" : "caught"};
    time_t when = (time_t)summary->when;
    struct tm local;
    char date[32] = "";
    char result[16];
    char detail[96];

    if (summary->when > 0 && localtime_r(&when, &local))
        strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    if (summary_is_scored(summary))
        snprintf(result, sizeof result, "%d", summary->score.total);
    else
        snprintf(result, sizeof result, "%s",
                 results[status_for_player(summary->status, summary->party, summary->viewer)]);
    snprintf(detail, sizeof detail, "%6s %6s  %-6s  %s", result,
             clock_face(summary->ticks / TICKS_PER_SECOND).text,
             difficulty_names[summary->setup.difficulty], date);
    menu_add(menu, index, label, detail,
             summary->attempt.unscored == UNSCORED_NO ? "" : "This round is not scored.");
}

static void list_by_date(struct menu *menu, const struct listing *listing)
{
    menu_clear(menu);
    for (int32_t i = 0; i < listing->count; i++)
        add_entry(menu, i, listing->entries[i].summary.attempt.label, &listing->entries[i].summary);
}

void stored_lists_saves(struct ui *ui)
{
    struct listing saves = saves_list(ui->home);
    struct menu menu = {.title = "Saved rounds"};

    list_by_date(&menu, &saves);

    int32_t chosen = saves.count > 1 ? ui_choose(ui, &menu, "continue") : saves.count - 1;
    menu_clear(&menu);
    if (chosen >= 0)
        play_saved(ui, saves.entries[chosen].path);
    listing_free(&saves);
}

static void watch(struct ui *ui, const char *path)
{
    struct replay replay;

    if (results_open(ui->home, path, &replay)) {
        replay_viewer_show(ui, &replay);
        replay_free(&replay);
    }
}

void stored_lists_replays(struct ui *ui)
{
    struct listing replays = results_replays(ui->home);
    struct menu menu = {.title = "Replays of the latest rounds",
                        .if_empty = "No rounds yet. Each one that you finish is kept here."};

    list_by_date(&menu, &replays);
    ui_show_messages(ui);
    for (int32_t chosen = 0; (chosen = ui_choose(ui, &menu, "watch")) >= 0;) {
        watch(ui, replays.entries[chosen].path);
        ui_show_messages(ui);
    }
    menu_clear(&menu);
    listing_free(&replays);
}

static void name_contest(const struct summary *summary, struct text *out)
{
    text_add(out, summary->attempt.label);
    if (attempt_is_assisted(&summary->attempt))
        text_add(out, " (assisted)");
    if (summary->rules_version != rules_newest()->version)
        text_printf(out, " (rules %d)", summary->rules_version);
}

static void list_scores(struct menu *menu, const struct listing *scores, bool is_shared)
{
    for (int32_t i = 0, rank = 1; i < scores->count; i++, rank++) {
        const struct summary *summary = &scores->entries[i].summary;
        struct text label = {0};
        name_contest(summary, &label);
        if (is_shared && (i == 0 || !results_compete(summary, &scores->entries[i - 1].summary))) {
            menu_add_heading(menu, text_string(&label));
            rank = 1;
        }
        if (is_shared) {
            text_truncate(&label, 0);
            text_printf(&label, "%2d. %s", rank, summary->player);
        }
        add_entry(menu, i, text_string(&label), summary);
        text_free(&label);
    }
}

/* The list is read again each time, as a race may change it. */
void stored_lists_scores(struct ui *ui)
{
    bool is_shared = ui->options->is_guest;
    struct menu menu = {.title = is_shared ? "Scoreboard" : "Best scores",
                        .if_empty = "No scores yet. Win a round, and its replay is kept here."};

    for (struct choice choice = {0}; choice.value >= 0;) {
        struct listing scores = is_shared ? board_list(ui->home) : results_scores(ui->home);
        list_scores(&menu, &scores, is_shared);
        ui_show_messages(ui);
        choice = ui_choose_or(ui, &menu, "watch", "race it");
        if (choice.value >= 0 &&
            board_would_spoil(ui->home, &scores.entries[choice.value].summary.attempt))
            ui_tell(ui, NO_BACKDROP, "Not yet",
                    "That is today's house. Finish a round there first, won or lost.");
        else if (choice.value >= 0)
            (choice.is_other ? play_against_score : watch)(ui, scores.entries[choice.value].path);
        menu_clear(&menu);
        listing_free(&scores);
    }
}
