/* The screens that hold a round still: briefing, hints, pause, overview and quitting. */
#include <stdlib.h>

#include "app/help.h"
#include "app/table.h"
#include "view/overview.h"

enum { BRIEFING_WIDTH = 62, NOTE_WIDTH = 52, PAN_TILES = 8 };

static keycode show_note(struct table *table, const char *title, const char *text,
                         const struct key_hints *keys)
{
    struct panel panel = {.title = title,
                          .width = NOTE_WIDTH,
                          .write = panel_write_prose,
                          .subject = text,
                          .keys = keys};

    panel.avoided_row = camera_cell(&table->monitor.camera, table->bout.story.frame->player.at).y;
    return shell_panel(table->shell, table_backdrop(table), panel);
}

static void write_expanded(struct pen *pen, const struct table *table, enum ink ink,
                           const char *text)
{
    char *expanded = table_expand(table, text);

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
    const struct table *table = subject;
    const struct level *level = table->level;
    const struct bout *bout = &table->bout;

    if (*level->brief)
        write_expanded(pen, table, INK_TEXT, level->brief);
    if (bout->story.hint >= 0)
        write_expanded(pen, table, INK_GOOD, level->hints[bout->story.hint].text);
    write_goal(pen, level);
    write_hunters(pen, level);
    pen_print(pen, INK_FAINT, "Playing  %s%s",
              difficulty_names[bout->round->world->setup.difficulty],
              bout->attempt.clock == PACE_TURNS ? ", by turns" : "");
    if (bout->attempt.speed != FULL_SPEED)
        pen_print(pen, INK_FAINT, ", at %d%% speed", bout->attempt.speed);
    if (*level->author)
        pen_prose(pen, INK_FAINT, "\nMap by   %s", level->author);
}

enum phase table_brief(struct table *table)
{
    struct shell *shell = table->shell;
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = table->level->name,
                          .width = BRIEFING_WIDTH,
                          .write = write_briefing,
                          .subject = table,
                          .keys = &keys};

    shell_hint(shell, &keys, ACTION_CONFIRM, "start");
    shell_hint(shell, &keys, ACTION_HELP, "help");
    shell_hint(shell, &keys, ACTION_QUIT, "leave");

    enum action action = shell_action(shell, shell_panel(shell, table_backdrop(table), panel));
    if (action == ACTION_HELP)
        help_run(shell, table_backdrop(table));
    if (action == ACTION_CONFIRM)
        return PHASE_ACTION;
    return action_goes_back(action) ? PHASE_LEAVE : PHASE_BRIEFING;
}

enum phase table_get_ready(struct table *table)
{
    struct shell *shell = table->shell;
    bool may_lift_fog = shell->options->watched || shell->options->designer;
    struct key_hints keys = {.count = 0};

    shell_hint(shell, &keys, ACTION_CONFIRM, "play");
    if (may_lift_fog)
        key_hints_add(&keys, "Tab", "designer's view");
    shell_hint(shell, &keys, ACTION_QUIT, "quit");
    monitor_refresh(&table->monitor);
    table_draw(table, &keys);

    keycode key = shell_ask(shell);
    enum action action = shell_action(shell, key);
    if (key == KEYCODE_TAB && may_lift_fog)
        table_set_x_ray(table, !table->monitor.x_ray);
    if (action == ACTION_CONFIRM || action == ACTION_PAUSE) {
        table_notify(table, "");
        return PHASE_ACTION;
    }
    return action == ACTION_QUIT ? PHASE_QUIT : PHASE_READY;
}

/* The player was moving when this came up, so steps must not close it. */
enum phase table_show_hint(struct table *table)
{
    struct shell *shell = table->shell;
    struct story *story = &table->bout.story;
    struct key_hints keys = {.count = 0};
    char *text = table_expand(table, table->level->hints[story->hint].text);

    shell_hint(shell, &keys, ACTION_CONFIRM, "go on");

    enum action action = shell_action(shell, show_note(table, "Hint (paused)", text, &keys));
    free(text);
    if (action != ACTION_CONFIRM && action != ACTION_STOP && !action_goes_back(action))
        return PHASE_HINT;
    table->hints_read[story->hint] = true;
    story->hint_tick = LONG_AGO_TICK;
    return action == ACTION_QUIT ? PHASE_QUIT : PHASE_ACTION;
}

static void write_pause(struct pen *pen, const void *subject)
{
    const struct table *table = subject;
    const struct story *story = &table->bout.story;

    if (story->hint >= 0)
        write_expanded(pen, table, INK_GOOD, table->level->hints[story->hint].text);
    write_goal(pen, table->level);
    write_hunters(pen, table->level);
}

enum phase table_pause(struct table *table)
{
    struct shell *shell = table->shell;
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = "Paused",
                          .width = NOTE_WIDTH,
                          .write = write_pause,
                          .subject = table,
                          .keys = &keys};

    shell_hint(shell, &keys, ACTION_PAUSE, "resume");
    shell_hint(shell, &keys, ACTION_OVERVIEW, "overview");
    shell_hint(shell, &keys, ACTION_HELP, "help");
    key_hints_add(&keys, "0", "restart");
    shell_hint(shell, &keys, ACTION_QUIT, "quit");
    panel.avoided_row = camera_cell(&table->monitor.camera, table->bout.story.frame->player.at).y;

    keycode key = shell_panel(shell, table_backdrop(table), panel);
    enum action action = shell_action(shell, key);
    if (action == ACTION_PAUSE || action == ACTION_CONFIRM)
        return PHASE_ACTION;
    if (action == ACTION_QUIT)
        return PHASE_QUIT;
    if (action == ACTION_OVERVIEW)
        table_overview(table);
    else if (action == ACTION_HELP)
        help_run(shell, table_backdrop(table));
    else if (key == '0')
        return PHASE_RETRY;
    return PHASE_PAUSE;
}

enum phase table_stall(struct table *table)
{
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "any key", "go on");
    table_save(table, SAVE_MEANWHILE);

    keycode key =
        show_note(table, "Paused", "The link stalled, so the game stopped for you.", &keys);
    if (key == KEYCODE_NONE)
        return PHASE_STALL;
    return shell_action(table->shell, key) == ACTION_QUIT ? PHASE_QUIT : PHASE_ACTION;
}

enum phase table_confirm_quit(struct table *table)
{
    struct shell *shell = table->shell;
    bool has_title = shell->options->opening == OPENING_TITLE;
    struct key_hints keys = {.count = 0};

    shell_hint(shell, &keys, ACTION_CONFIRM, "save and quit");
    if (has_title)
        key_hints_add(&keys, "t", "title screen");
    key_hints_add(&keys, "Esc", "back");

    keycode key = show_note(table, "Quit?",
                            "The round will be saved, and you can go on with it next time.", &keys);
    shell->leaving |= shell_action(shell, key) == ACTION_CONFIRM;
    return key == 't' && has_title ? PHASE_LEAVE : PHASE_PAUSE;
}

void table_overview(struct table *table)
{
    struct shell *shell = table->shell;
    const struct grid *grid = &table->level->grid;
    struct point centre = table->bout.story.frame->player.at;
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "arrows", "look around");
    shell_hint(shell, &keys, ACTION_OVERVIEW, "back");
    while (!shell_interrupted(shell)) {
        struct canvas *canvas = shell_begin(shell);
        struct pen pen = pen_on_bar(canvas, 0, PAPER_PANEL);
        pen_print(&pen, INK_BRIGHT, "Overview (paused)  %s", table->level->name);
        pen = pen_on_bar(canvas, -1, PAPER_PANEL);
        pen_keys(&pen, &keys);
        overview_draw(canvas, box_inset(canvas_box(canvas), 0, 1), &table->bout.story, centre);

        keycode key = shell_ask(shell);
        enum action action = shell_action(shell, key);
        if (action_is_step(action)) {
            centre.x =
                int_clamp(centre.x + 2 * PAN_TILES * dir_offsets[action].x, 0, grid->width - 1);
            centre.y = int_clamp(centre.y + PAN_TILES * dir_offsets[action].y, 0, grid->height - 1);
        } else if (key != KEYCODE_NONE) {
            return;
        }
    }
}
