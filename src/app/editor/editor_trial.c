#include "app/editor/editor_trial.h"

#include <stdlib.h>

#include "app/editor/editor_screen.h"
#include "app/hosted/labour.h"
#include "app/play/trial.h"
#include "base/alloc.h"
#include "lint/bot_trial.h"

static const char *outcome_of(enum status status)
{
    return status == STATUS_WON ? "won" : status == STATUS_PLAYING ? "stopped" : "lost";
}

/* The level borrows all but its start from the survey's. */
static void play_from(struct editor *editor, struct point start)
{
    struct level level = *editor->survey.level;

    level.start = start;
    editor_claim_terminal(editor, false);

    struct trial trial = play_trial(editor->ui, &level);
    editor_claim_terminal(editor, true);
    editor_say(editor, "Back in the editor. You %s after %s.", outcome_of(trial.status),
               clock_face(trial.ticks / TICKS_PER_SECOND).text);
}

void editor_play_from_cursor(struct editor *editor)
{
    const struct map_survey *survey = &editor->survey;
    struct point cursor = editor_gesture(editor)->cursor;

    editor_refresh(editor);
    if (survey->level && grid_walkable(&survey->level->grid, cursor) &&
        grid_tile(&survey->level->grid, cursor) != TILE_DOOR && !survey_enemy_at(survey, cursor))
        play_from(editor, cursor);
    else
        editor_play_from_start(editor);
}

void editor_play_from_start(struct editor *editor)
{
    editor_refresh(editor);
    if (editor->survey.has_start)
        play_from(editor, editor->survey.level->start);
    else
        editor_say(editor, "The map has no start. Type @ where the player begins.");
}

static void show_progress(void *context, int32_t percent)
{
    struct editor *editor = context;

    editor_say(editor, "The bot is searching, and has used %d%% of its patience. Esc stops it.",
               percent);
    ui_begin(editor->ui);
    editor_draw(editor);
    ui_show(editor->ui);
}

/* Esc stops the search. Any other key waits for its end. */
static bool is_cancelled(void *context)
{
    struct editor *editor = context;
    struct input input = ui_wait(editor->ui, 0);
    bool is_escape = input.type == INPUT_KEY && input.key == KEYCODE_ESCAPE;

    if (is_escape)
        editor->typed_ahead_count = 0;
    else if (input.type == INPUT_KEY &&
             editor->typed_ahead_count < (int32_t)COUNT_OF(editor->typed_ahead))
        editor->typed_ahead[editor->typed_ahead_count++] = input;
    return is_escape || ui_interrupted(editor->ui);
}

/* The offer stands on the status row, where it hides none of the run. */
static void offer_par(struct editor *editor, const struct bot_run *run)
{
    editor->offered_par = bot_trial_par(run->ticks);
    editor->run = trail_of_run(editor->survey.round, &run->commands);
    editor_say(editor, "The bot won in %s, %s. Enter sets the par to %s.",
               clock_face(run->ticks / TICKS_PER_SECOND).text, run->spotted ? "spotted" : "unseen",
               clock_face(editor->offered_par).text);
}

void editor_set_par(struct editor *editor, int32_t seconds)
{
    struct clock_face par = clock_face(seconds);
    struct trail_mark *run = editor->run;

    editor->run = NULL; /* a refresh would drop it, though no par changes the way */
    workspace_answer(&editor->workspace, (struct map_field){MAP_FIELD_SETTING, "par", NOWHERE},
                     par.text);
    editor_refresh(editor);
    editor->run = run;
    editor_say(editor, "The par is %s. The bot's way shows until the map changes.", par.text);
}

void editor_solve(struct editor *editor)
{
    const struct map_survey *survey = &editor->survey;

    editor_refresh(editor);
    if (survey->report.errors > 0) {
        editor_say(editor, "The bot needs a map with no errors. j lists them.");
        return;
    }
    free(editor->run);
    editor->run = NULL;
    show_progress(editor, 0);

    struct bot_run run =
        labour_solve(editor->ui, &(struct bot_task){.level = survey->level,
                                                    .rules = editor->ui->rules,
                                                    .setup = survey->round->world->setup,
                                                    .bot = BOT_SEARCH,
                                                    .is_cancelled = is_cancelled,
                                                    .progress = show_progress,
                                                    .context = editor});
    if (run.won)
        offer_par(editor, &run);
    else
        editor_say(editor,
                   "The bot has not found a way to win. h shows where the watch is closest.");
    command_log_free(&run.commands);
}
