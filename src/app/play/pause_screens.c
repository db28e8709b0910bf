#include "app/play/pause_screens.h"

#include <stdlib.h>

#include "app/help.h"
#include "view/overview.h"

enum { BRIEFING_WIDTH = 62, NOTE_WIDTH = 52, PAN_TILES = 8 };

static keycode show_note(struct play_state *play, const char *title, const char *text,
                         const struct key_hints *keys)
{
    struct panel panel = {.title = title,
                          .width = NOTE_WIDTH,
                          .write = panel_write_prose,
                          .subject = text,
                          .keys = keys};

    panel.avoided_row = camera_cell(&play->cache.camera, play->session.memory.frame->player.at).y;
    return ui_panel(play->ui, play_backdrop(play), panel);
}

static void write_expanded(struct pen *pen, const struct play_state *play, enum ink ink,
                           const char *text)
{
    char *expanded = play_expand(play, text);

    pen_prose(pen, ink, "%s\n\n", expanded);
    free(expanded);
}

static void write_goal(struct pen *pen, const struct level *level)
{
    pen_write(pen, INK_FAINT, "Goal     ");
    if (level->goal == GOAL_SURVIVE)
        pen_print(pen, INK_LOOT, "Last for %s", clock_face(level->survive_seconds).text);
    else if (level_loot_needed(level) > 0)
        pen_print(pen, INK_LOOT, "Take %d $ and reach EX", level_loot_needed(level));
    else
        pen_write(pen, INK_LOOT, "Reach EX");
    if (level->headstart_seconds > 0)
        pen_print(pen, INK_TEXT, ", after a head start of %s",
                  clock_face(level->headstart_seconds).text);
    else if (level->goal != GOAL_SURVIVE)
        pen_print(pen, INK_TEXT, ", par %s", clock_face(level->par_seconds).text);
    pen_newline(pen);
}

static void write_hunters(struct pen *pen, const struct level *level)
{
    pen_print(pen, INK_FAINT, "Against  %s", level->enemy_count ? "" : "nobody");
    for (enum enemy_kind kind = ENEMY_SEEKER; kind < ENEMY_KIND_COUNT; kind++) {
        int32_t count = level_count_enemies(level, kind);
        if (count > 0)
            pen_print(pen, ink_of_enemy(kind), "%d %s%s (%c)  ", count, enemy_title(kind),
                      count > 1 ? "s" : "", enemy_letters[kind]);
    }
    pen_newline(pen);
}

static void write_briefing(struct pen *pen, const void *subject)
{
    const struct play_state *play = subject;
    const struct level *level = play->level;
    const struct session *session = &play->session;

    if (*level->brief)
        write_expanded(pen, play, INK_TEXT, level->brief);
    if (session->memory.hint >= 0)
        write_expanded(pen, play, INK_GOOD, level->hints[session->memory.hint].text);
    write_goal(pen, level);
    write_hunters(pen, level);
    pen_print(pen, INK_FAINT, "Playing  %s%s", difficulty_names[session->setup.difficulty],
              session->attempt.clock == PACE_TURNS ? ", by turns" : "");
    if (session->attempt.speed != FULL_SPEED)
        pen_print(pen, INK_FAINT, ", at %d%% speed", session->attempt.speed);
    if (*level->author)
        pen_prose(pen, INK_FAINT, "\nMap by   %s", level->author);
}

enum phase play_brief(struct play_state *play)
{
    struct ui *ui = play->ui;
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = play->level->name,
                          .width = BRIEFING_WIDTH,
                          .write = write_briefing,
                          .subject = play,
                          .keys = &keys};

    ui_hint(ui, &keys, ACTION_CONFIRM, "start");
    ui_hint(ui, &keys, ACTION_HELP, "help");
    ui_hint(ui, &keys, ACTION_QUIT, "leave");

    enum action action = ui_action(ui, ui_panel(ui, play_backdrop(play), panel));
    if (action == ACTION_HELP)
        help_run(ui, play_backdrop(play));
    if (action == ACTION_CONFIRM)
        return PHASE_ACTION;
    return action_goes_back(action) ? PHASE_LEAVE : PHASE_BRIEFING;
}

enum phase play_get_ready(struct play_state *play)
{
    struct ui *ui = play->ui;
    bool may_lift_fog = ui->options->watched || ui->options->designer;
    struct key_hints keys = {.count = 0};

    ui_hint(ui, &keys, ACTION_CONFIRM, "play");
    if (may_lift_fog)
        key_hints_add(&keys, "Tab", "designer's view");
    ui_hint(ui, &keys, ACTION_QUIT, "quit");
    scene_cache_refresh(&play->cache);
    play_draw(play, &keys);

    keycode key = ui_ask(ui);
    enum action action = ui_action(ui, key);
    if (key == KEYCODE_TAB && may_lift_fog)
        play_set_x_ray(play, !play->cache.x_ray);
    if (action == ACTION_CONFIRM || action == ACTION_PAUSE) {
        play_notify(play, "");
        return PHASE_ACTION;
    }
    return action == ACTION_QUIT ? PHASE_QUIT : PHASE_READY;
}

/* The player was moving when this came up, so steps must not close it. */
enum phase play_show_hint(struct play_state *play)
{
    struct ui *ui = play->ui;
    struct round_memory *memory = &play->session.memory;
    struct key_hints keys = {.count = 0};
    char *text = play_expand(play, play->level->hints[memory->hint].text);

    ui_hint(ui, &keys, ACTION_CONFIRM, "go on");

    enum action action = ui_action(ui, show_note(play, "Hint (paused)", text, &keys));
    free(text);
    if (action != ACTION_CONFIRM && action != ACTION_STOP && !action_goes_back(action))
        return PHASE_HINT;
    play->hints_read[memory->hint] = true;
    memory->hint_tick = LONG_AGO_TICK;
    return action == ACTION_QUIT ? PHASE_QUIT : PHASE_ACTION;
}

static void write_pause(struct pen *pen, const void *subject)
{
    const struct play_state *play = subject;
    const struct round_memory *memory = &play->session.memory;

    if (memory->hint >= 0)
        write_expanded(pen, play, INK_GOOD, play->level->hints[memory->hint].text);
    write_goal(pen, play->level);
    write_hunters(pen, play->level);
}

enum phase play_pause(struct play_state *play)
{
    struct ui *ui = play->ui;
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = "Paused",
                          .width = NOTE_WIDTH,
                          .write = write_pause,
                          .subject = play,
                          .keys = &keys};

    ui_hint(ui, &keys, ACTION_PAUSE, "resume");
    ui_hint(ui, &keys, ACTION_OVERVIEW, "overview");
    ui_hint(ui, &keys, ACTION_HELP, "help");
    key_hints_add(&keys, "0", "restart");
    ui_hint(ui, &keys, ACTION_QUIT, "quit");
    panel.avoided_row = camera_cell(&play->cache.camera, play->session.memory.frame->player.at).y;

    keycode key = ui_panel(ui, play_backdrop(play), panel);
    enum action action = ui_action(ui, key);
    if (action == ACTION_PAUSE || action == ACTION_CONFIRM)
        return PHASE_ACTION;
    if (action == ACTION_QUIT)
        return PHASE_QUIT;
    if (action == ACTION_OVERVIEW)
        play_overview(play);
    else if (action == ACTION_HELP)
        help_run(ui, play_backdrop(play));
    else if (key == '0')
        return PHASE_RETRY;
    return PHASE_PAUSE;
}

enum phase play_stall(struct play_state *play)
{
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "any key", "go on");
    play_save(play, SAVE_MEANWHILE);

    keycode key =
        show_note(play, "Paused", "The link stalled, so the game stopped for you.", &keys);
    if (key == KEYCODE_NONE)
        return PHASE_STALL;
    return ui_action(play->ui, key) == ACTION_QUIT ? PHASE_QUIT : PHASE_ACTION;
}

enum phase play_confirm_quit(struct play_state *play)
{
    struct ui *ui = play->ui;
    bool has_title = ui->options->opening == OPENING_TITLE;
    struct key_hints keys = {.count = 0};

    ui_hint(ui, &keys, ACTION_CONFIRM, "save and quit");
    if (has_title)
        key_hints_add(&keys, "t", "title screen");
    key_hints_add(&keys, "Esc", "back");

    keycode key = show_note(play, "Quit?",
                            "The round will be saved, and you can go on with it next time.", &keys);
    ui->leaving |= ui_action(ui, key) == ACTION_CONFIRM;
    return key == 't' && has_title ? PHASE_LEAVE : PHASE_PAUSE;
}

void play_overview(struct play_state *play)
{
    struct ui *ui = play->ui;
    const struct grid *grid = &play->level->grid;
    struct point centre = play->session.memory.frame->player.at;
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "arrows", "look around");
    ui_hint(ui, &keys, ACTION_OVERVIEW, "back");
    while (!ui_interrupted(ui)) {
        struct canvas *canvas = ui_begin(ui);
        struct pen pen = pen_on_bar(canvas, 0, PAPER_PANEL);
        pen_print(&pen, INK_BRIGHT, "Overview (paused)  %s", play->level->name);
        pen = pen_on_bar(canvas, -1, PAPER_PANEL);
        pen_keys(&pen, &keys);
        overview_draw(canvas, box_inset(canvas_box(canvas), 0, 1), &play->session.memory, centre);

        keycode key = ui_ask(ui);
        enum action action = ui_action(ui, key);
        if (action_is_step(action)) {
            centre.x =
                int_clamp(centre.x + 2 * PAN_TILES * dir_offsets[action].x, 0, grid->width - 1);
            centre.y = int_clamp(centre.y + PAN_TILES * dir_offsets[action].y, 0, grid->height - 1);
        } else if (key != KEYCODE_NONE) {
            return;
        }
    }
}
