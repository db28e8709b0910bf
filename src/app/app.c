#include "app/app.h"

#include "app/career/career.h"
#include "app/editor/editor.h"
#include "app/hosted/identity.h"
#include "app/hosted/watch_screen.h"
#include "app/menus/house_picker.h"
#include "app/menus/playlist_picker.h"
#include "app/menus/stored_lists.h"
#include "app/menus/title.h"
#include "app/play/play.h"
#include "app/play/replay_viewer.h"
#include "app/table/table_picker.h"
#include "os/clock.h"
#include "store/config.h"
#include "store/dailies.h"
#include "store/missions.h"

static void apply_overrides(struct settings *settings, const struct overrides *overrides)
{
    if (overrides->has_difficulty)
        settings->difficulty = overrides->difficulty;
    if (overrides->has_speed)
        settings->speed = overrides->speed;
    if (overrides->has_clock)
        settings->clock = overrides->clock;
    if (overrides->has_colors)
        settings->colors = overrides->colors;
}

static void open_first_screen(struct ui *ui)
{
    const struct app_options *options = ui->options;

    if (ui->home->host)
        identity_settle(ui);
    ui_show_messages(ui);
    switch (options->opening) {
    case OPENING_TITLE:
        title_run(ui);
        break;
    case OPENING_LEVEL:
        if (options->rival)
            play_against(ui, options->level, options->attempt, options->rival);
        else
            play_level(ui, options->level, options->attempt);
        break;
    case OPENING_CAMPAIGN:
        playlist_picker_campaign(ui, options->campaign, options->campaign_folder);
        break;
    case OPENING_DAILY:
        house_picker_daily(ui);
        break;
    case OPENING_CAREER:
        career_run(ui);
        break;
    case OPENING_SCORES:
        stored_lists_scores(ui);
        break;
    case OPENING_WATCH:
        watch_screen_run(ui, options->followed);
        break;
    case OPENING_REPLAY:
        replay_viewer_show(ui, options->replay);
        break;
    case OPENING_TABLE:
        if (!table_picker_sit(ui, options->table, options->mode, options->level, options->attempt))
            title_run(ui);
        break;
    case OPENING_EDITOR:
        if (!editor_run(ui, options->edited, options->edited, options->new_size))
            ui->failed = true;
        break;
    }
}

static void add_daily_result(struct ui *ui)
{
    struct daily_record record = dailies_record(ui->home);

    if (record.tries > 0) {
        text_add(ui->farewell,
                 "Your daily house, to pass on (x is a try, $ the win, and letters are medals):\n");
        daily_write_result(&record, dailies_today(), ui->farewell);
        text_add_char(ui->farewell, '\n');
    }
}

bool app_run(const struct app_options *options, struct text *farewell)
{
    struct ui ui = {.options = options,
                    .home = options->home,
                    .farewell = farewell,
                    .last_key_us = clock_now_us()};

    ui.rules = options->overrides.rules ? options->overrides.rules : rules_newest();
    ui.settings = home_load_settings(ui.home);
    apply_overrides(&ui.settings, &options->overrides);
    ui.term = term_open((struct term_options){ui.settings.colors, !options->is_guest}, farewell);
    if (!ui.term) {
        if (farewell->length > 0 && farewell->data[farewell->length - 1] != '\n')
            text_add_char(farewell, '\n');
        level_free(options->level);
        return false;
    }
    file_watch_init(&ui.watch, options->watched);
    ui.missions = mission_campaign();
    ui.company = company_join(ui.home);
    open_first_screen(&ui);
    company_leave(ui.company);
    if (ui.has_played_daily)
        add_daily_result(&ui);
    campaign_free(&ui.missions);
    ui_take_messages(&ui, NULL);
    term_close(ui.term);
    canvas_free(&ui.canvas);
    return !ui.failed;
}
