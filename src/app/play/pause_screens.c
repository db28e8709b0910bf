#include "app/play/pause_screens.h"

#include "app/help.h"
#include "app/hint_text.h"
#include "app/play/briefing.h"
#include "app/play/look_around.h"
#include "view/describe.h"

enum {
    NOTE_WIDTH = 54,
    REPEATING_US = 300000, /* a step this soon after the last key was meant for the round */
};

static keycode show_words(struct play_state *play, const char *title, const char *text,
                          const struct key_hints *keys)
{
    return play_panel(play, (struct panel){.title = title,
                                           .width = NOTE_WIDTH,
                                           .write = panel_write_prose,
                                           .subject = text,
                                           .keys = keys});
}

/* An unscored round can go back from here too, as one rewind may not get out of the chase. */
enum phase play_get_ready(struct play_state *play)
{
    struct ui *ui = play->ui;
    bool may_lift_fog = ui->options->watched || ui->options->designer;
    bool is_unscored = play->session.attempt.unscored != UNSCORED_NO;
    struct key_hints keys = {.count = 0};

    ui_hint(ui, &keys, ACTION_CONFIRM, "play");
    if (may_lift_fog)
        key_hints_add(&keys, "Tab", "designer's view");
    ui_hint(ui, &keys, ACTION_OVERVIEW, "look around");
    ui_hint(ui, &keys, ACTION_QUIT, "quit");
    if (is_unscored)
        play_hint_at_rewind(play, &keys);
    scene_cache_refresh(&play->cache);
    play_draw(play, &keys);

    keycode key = ui_ask(ui);
    enum action action = ui_action(ui, key);
    if (is_unscored && play_take_rewind_key(play, key))
        return PHASE_READY;
    if (key == KEYCODE_TAB && may_lift_fog)
        play_set_x_ray(play, !play->cache.x_ray);
    if (action == ACTION_OVERVIEW)
        play_look_around(play);
    if (action == ACTION_CONFIRM || action == ACTION_PAUSE) {
        play_notify(play, "");
        return PHASE_ACTION;
    }
    return action == ACTION_QUIT ? PHASE_QUIT : PHASE_READY;
}

static void write_hint(struct pen *pen, const void *subject)
{
    const struct play_state *play = subject;

    hint_text_write(pen, INK_TEXT, &play->ui->settings.bindings, play_reading(play).text);
}

/* The player was moving when this came up, so a step closes it only if it names that step, and the
 * key was not being held. */
enum phase play_show_hint(struct play_state *play)
{
    struct ui *ui = play->ui;
    struct key_hints keys = {.count = 0};
    int64_t key_before_us = ui->last_key_us;
    struct panel panel = {.title = play_reading(play).title,
                          .width = NOTE_WIDTH,
                          .write = write_hint,
                          .subject = play,
                          .keys = &keys};

    ui_hint(ui, &keys, ACTION_CONFIRM, "go on");

    enum action action = ui_action(ui, play_panel(play, panel));
    if (hint_text_names(&ui->settings.bindings, play_reading(play).text, action) &&
        !(action_is_step(action) && ui->last_key_us - key_before_us < REPEATING_US))
        play->pending = action;
    else if (action != ACTION_CONFIRM && action != ACTION_STOP && !action_goes_back(action))
        return PHASE_HINT;
    play_mark_read(play);
    return action == ACTION_QUIT ? PHASE_QUIT : PHASE_ACTION;
}

/* A move closes it and is made, so that asking costs one key. */
enum phase play_describe(struct play_state *play)
{
    struct key_hints keys = {.count = 0};
    struct text words = {0};

    ui_hint(play->ui, &keys, ACTION_CONFIRM, "go on");
    describe_surroundings(&play->session.memory, &words);

    keycode key = show_words(play, "Around you", text_string(&words), &keys);
    enum action action = bindings_action(&play->ui->settings.bindings, key);
    text_free(&words);
    if (action_is_move(action) || action == ACTION_QUIT)
        play->pending = action;
    return PHASE_ACTION;
}

/* By the clock, the player says when the round goes on. */
static enum phase after_reading(const struct play_state *play)
{
    return play_is_by_turns(play) ? PHASE_ACTION : PHASE_PAUSE;
}

enum phase play_show_overview(struct play_state *play)
{
    play_look_around(play);
    return after_reading(play);
}

enum phase play_show_help(struct play_state *play)
{
    help_run(play->ui, play_backdrop(play));
    return after_reading(play);
}

enum phase play_pause(struct play_state *play)
{
    struct ui *ui = play->ui;
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = "Paused",
                          .width = NOTE_WIDTH,
                          .write = briefing_write_reminder,
                          .subject = play,
                          .keys = &keys};

    ui_hint(ui, &keys, ACTION_PAUSE, "resume");
    ui_hint(ui, &keys, ACTION_OVERVIEW, "overview");
    ui_hint(ui, &keys, ACTION_HELP, "help");
    if (!play->is_only_try)
        key_hints_add(&keys, "0", "restart");
    if (ui->company)
        key_hints_add(&keys, "Tab",
                      company_is_private(ui->company) ? "allow watchers" : "refuse watchers");
    ui_hint(ui, &keys, ACTION_QUIT, "quit");

    keycode key = play_panel(play, panel);
    enum action action = ui_action(ui, key);
    if (action == ACTION_OVERVIEW)
        play_look_around(play);
    else if (action == ACTION_HELP)
        help_run(ui, play_backdrop(play));
    else if (action == ACTION_QUIT)
        return PHASE_QUIT;
    else if (key == '0' && !play->is_only_try)
        return PHASE_RETRY;
    else if (key == KEYCODE_TAB)
        company_set_private(ui->company, !company_is_private(ui->company));
    else if (action_is_move(action) &&
             hint_text_names(&ui->settings.bindings, play_reading(play).text, action))
        play->pending = action;
    return action == ACTION_PAUSE || action == ACTION_CONFIRM || play->pending != ACTION_NONE
               ? PHASE_ACTION
               : PHASE_PAUSE;
}

enum phase play_stall(struct play_state *play)
{
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "any key", "go on");
    play_save(play, SAVE_MEANWHILE);

    keycode key =
        show_words(play, "Paused", "The link stalled, so the game stopped for you.", &keys);
    if (key == KEYCODE_NONE)
        return PHASE_STALL;
    return ui_action(play->ui, key) == ACTION_QUIT ? PHASE_QUIT : PHASE_ACTION;
}

enum phase play_confirm_quit(struct play_state *play)
{
    struct ui *ui = play->ui;
    bool has_menu = ui->options->opening == OPENING_TITLE;
    struct key_hints keys = {.count = 0};

    ui_hint(ui, &keys, ACTION_CONFIRM, play->is_trial ? "quit" : "save and quit");
    if (has_menu)
        key_hints_add(&keys, "t", "title screen");
    key_hints_add(&keys, "Esc", "back");

    keycode key =
        show_words(play, "Quit?",
                   play->is_trial ? "A designer's round is not saved."
                                  : "The round will be saved, and you can go on with it next time.",
                   &keys);
    ui->leaving |= ui_action(ui, key) == ACTION_CONFIRM;
    return key_shortcut(key) == 't' && has_menu ? PHASE_LEAVE : PHASE_PAUSE;
}
