#include "app/play/look_around.h"

#include "view/overview.h"
#include "view/page.h"

enum { LEAP_TILES = 8 };

static struct point pan(const struct grid *grid, struct point from, enum action step, int32_t tiles)
{
    return (struct point){int_clamp(from.x + tiles * dir_offsets[step].x, 0, grid->width - 1),
                          int_clamp(from.y + tiles * dir_offsets[step].y, 0, grid->height - 1)};
}

static void run_overview(struct play_state *play)
{
    struct ui *ui = play->ui;
    const struct level *level = play->session.level;
    struct point centre = session_frame(&play->session)->player.at;
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "arrows", "look around");
    ui_hint(ui, &keys, ACTION_OVERVIEW, "back");
    while (!ui_interrupted(ui)) {
        struct canvas *canvas = ui_begin(ui);
        struct box box = page_draw(canvas, "Overview (paused)", level->name, &keys);
        overview_draw(canvas, box, &play->session.memory, centre);

        keycode key = ui_ask(ui);
        enum action action = ui_action(ui, key);
        if (action_is_step(action))
            centre = pan(&level->grid, centre, action, LEAP_TILES);
        else if (key != KEYCODE_NONE)
            return;
    }
}

static void draw_survey(struct play_state *play, const struct key_hints *keys)
{
    struct canvas *canvas = &play->ui->canvas;

    scene_cache_refresh(&play->cache);
    play_draw(play, keys);

    struct point cell = camera_cell(&play->cache.camera, play->cache.focus);
    for (int32_t x = cell.x; x < cell.x + TILE_COLUMNS; x++) {
        struct cell *marked = &canvas->cells[cell.y * canvas->width + x];
        marked->ink = INK_ACCENT;
        marked->paper = PAPER_BODY;
    }
}

static void run_survey(struct play_state *play)
{
    struct ui *ui = play->ui;
    struct key_hints keys = {.count = 0};
    int32_t tiles = 1;

    key_hints_add(&keys, "arrows", "pan");
    ui_hint(ui, &keys, ACTION_OVERVIEW, "back");
    ui_hint(ui, &keys, ACTION_RUN, "fast or slow");
    play->cache.focus = session_frame(&play->session)->player.at;
    while (!ui_interrupted(ui)) {
        draw_survey(play, &keys);

        keycode key = ui_ask(ui);
        enum action action = ui_action(ui, key);
        if (action_is_step(action))
            play->cache.focus = pan(&play->session.level->grid, play->cache.focus, action, tiles);
        else if (action == ACTION_RUN)
            tiles = tiles == 1 ? LEAP_TILES : 1;
        else if (key != KEYCODE_NONE)
            break;
    }
    play->cache.focus = NOWHERE;
    scene_cache_refresh(&play->cache);
}

void play_look_around(struct play_state *play)
{
    if (play->cache.x_ray)
        run_survey(play);
    else
        run_overview(play);
}
