#include "cli/scores.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/columns.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "store/board.h"
#include "store/results.h"

static const struct flag flag_files = {
    .name = "files", .help = "add each score's file, for 'footpad replay' to show"};

struct columns {
    int32_t label, player; /* widths; 0 for a column that is left out */
    bool files;
};

static struct columns measure(const struct listing *scores, bool players, bool files)
{
    struct columns columns = {sizeof "map" - 1, players ? sizeof "player" - 1 : 0, files};

    for (int32_t i = 0; i < scores->count; i++) {
        const struct summary *score = &scores->entries[i].summary;
        columns.label = int_max(columns.label, columns_of(span_of(score->attempt.label)));
        if (players)
            columns.player = int_max(columns.player, columns_of(span_of(score->player)));
    }
    return columns;
}

static void add_cell(const char *text, int32_t width, struct text *out)
{
    if (width > 0)
        text_printf(out, "%s%*s  ", text, width - columns_of(span_of(text)), "");
}

static void add_heading(struct columns columns, struct text *out)
{
    add_cell("map", columns.label, out);
    add_cell("player", columns.player, out);
    text_add(out, " score     time  level   date\n");
}

static void add_notes(const struct summary *score, struct text *out)
{
    const char *lead = "  ";

    for (enum medal medal = MEDAL_UNSEEN; medal < MEDAL_COUNT; medal++) {
        if (score->score.medals & medal_bit(medal)) {
            text_printf(out, "%s%s", lead, medal_names[medal]);
            lead = ",";
        }
    }
    if (score->attempt.clock == PACE_TURNS)
        text_add(out, "  turns");
    else if (score->attempt.speed != FULL_SPEED)
        text_printf(out, "  speed %d%%", score->attempt.speed);
    if (score->rules_version != rules_newest()->version)
        text_printf(out, "  rules %d", score->rules_version);
}

static void add_row(const struct entry *entry, struct columns columns, struct text *out)
{
    const struct summary *score = &entry->summary;
    int32_t seconds = score->ticks / TICKS_PER_SECOND;
    time_t when = (time_t)score->when;
    struct tm date = {0};

    gmtime_r(&when, &date);
    add_cell(score->attempt.label, columns.label, out);
    add_cell(score->player, columns.player, out);
    text_printf(out, "%6d  %2d:%02d.%d  %-6s  %04d-%02d-%02d", score->score.total, seconds / 60,
                seconds % 60, score->ticks % TICKS_PER_SECOND * TICK_MS / 100,
                difficulty_names[score->setup.difficulty], date.tm_year + 1900, date.tm_mon + 1,
                date.tm_mday);
    add_notes(score, out);
    if (columns.files) {
        text_add(out, "  ");
        unicode_add_harmless(out, span_of(entry->path));
    }
    text_add_char(out, '\n');
}

static void add_table(const struct listing *scores, struct columns columns, struct text *out)
{
    for (int32_t i = 0; i < scores->count; i++) {
        bool assisted = attempt_is_assisted(&scores->entries[i].summary.attempt);
        if (i == 0 || assisted != attempt_is_assisted(&scores->entries[i - 1].summary.attempt)) {
            if (assisted)
                text_printf(out, "%sBy turns, or slowed:\n", i ? "\n" : "");
            add_heading(columns, out);
        }
        add_row(&scores->entries[i], columns, out);
    }
}

void scores_print(struct home *home, bool files)
{
    struct listing scores = home->board ? board_list(home) : results_scores(home);
    struct text out = {0};

    for (char *message = home_take_message(home); message; message = home_take_message(home)) {
        complain("%s", message);
        free(message);
    }
    if (scores.count == 0)
        text_add(&out, "No scores yet. Win a round to set one.\n");
    add_table(&scores, measure(&scores, home->board != NULL, files), &out);
    print_text(&out);
    listing_free(&scores);
}

static enum exit_status run(const struct call *call)
{
    struct home home;

    home_init(&home);
    scores_print(&home, call_has(call, &flag_files));
    home_free(&home);
    return EXIT_DONE;
}

const struct subcommand scores_command = {
    .name = "scores",
    .operands = "",
    .summary = "Print your best result on each map",
    .details = "Rounds played with --clock turns, with --speed under 100, or paused at every\n"
               "step, are listed apart.",
    .example = "footpad scores --files",
    .flags = {&flag_files},
    .run = run,
};
