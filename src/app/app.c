#include "app/app.h"

#include "app/cinema.h"
#include "app/houses.h"
#include "app/lists.h"
#include "app/options.h"
#include "app/picker.h"
#include "app/play.h"
#include "app/title.h"
#include "sys/clock.h"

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

static void open_first_screen(struct shell *shell)
{
    const struct app_options *options = shell->options;

    shell_show_messages(shell);
    if (options->is_guest && !shell->settings.name[0])
        options_ask_name(shell);
    switch (options->opening) {
    case OPENING_TITLE:
        title_run(shell);
        break;
    case OPENING_LEVEL:
        play_level(shell, options->level, options->attempt);
        break;
    case OPENING_DAILY:
        houses_daily(shell);
        break;
    case OPENING_SCORES:
        lists_scores(shell);
        break;
    case OPENING_REPLAY:
        cinema_run(shell, &options->replay->sight, &options->replay->recording);
        break;
    }
}

bool app_run(const struct app_options *options, struct text *farewell)
{
    struct shell shell = {.options = options,
                          .home = options->home,
                          .farewell = farewell,
                          .last_key_us = clock_now_us()};

    shell.settings = home_load_settings(shell.home);
    apply_overrides(&shell.settings, &options->overrides);
    shell.term =
        term_open((struct term_options){shell.settings.colors, !options->is_guest}, farewell);
    if (!shell.term) {
        if (farewell->length > 0 && farewell->data[farewell->length - 1] != '\n')
            text_add_char(farewell, '\n');
        level_free(options->level);
        return false;
    }
    watch_init(&shell.watch, options->watched);
    open_first_screen(&shell);
    shell_take_messages(&shell, NULL);
    term_close(shell.term);
    canvas_free(&shell.canvas);
    return !shell.failed;
}
