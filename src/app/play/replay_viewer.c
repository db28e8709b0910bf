#include "app/play/replay_viewer.h"

#include <stdio.h>

#include "app/play/scene_cache.h"
#include "app/session/replay_session.h"
#include "app/tick_timer.h"
#include "base/alloc.h"
#include "os/clock.h"
#include "view/page.h"
#include "view/timeline.h"

enum {
    SEEK_TICKS = 5 * TICKS_PER_SECOND,
    NORMAL_SPEED = 2,
    ROOM_FOR_KEYS = 60,
    KEYS_PANEL_WIDTH = 36
};

static const int32_t speeds[] = {25, 50, 100, 200, 400, 800};

struct viewer {
    struct ui *ui;
    struct session *session;
    struct scene_cache cache;
    struct tick_timer timer;
    struct timeline timeline;
    int32_t tick, last_tick;
    int32_t speed;
    int32_t full_health;
    bool paused;
};

static const char *state_of(const struct viewer *viewer)
{
    static const char *const endings[STATUS_COUNT] = {"ends", "won", "lost"};
    const struct frame *frame = session_frame(viewer->session);

    if (!viewer->paused)
        return "";
    if (frame->tick != viewer->last_tick)
        return "paused";
    return endings[status_for_player(frame->status, frame->party, frame->viewer)];
}

/* It takes the row that has the keys in play. */
static void draw_controls(struct canvas *canvas, const struct viewer *viewer)
{
    struct pen pen = pen_on_bar(canvas, -1, PAPER_PANEL);
    bool is_roomy = canvas->width >= ROOM_FOR_KEYS;
    struct pen measure = pen_in(NULL, pen.box, PAPER_PANEL);
    struct key_hints keys = {.count = 0};

    if (is_roomy)
        key_hints_add(&keys, "Space", viewer->paused ? "play " : "pause");
    ui_hint(viewer->ui, &keys, ACTION_HELP, "keys");
    if (is_roomy)
        ui_hint(viewer->ui, &keys, ACTION_QUIT, "leave");
    page_write_keys(&measure, &keys);
    pen_print(&pen, INK_ACCENT, "%3d%%  ", speeds[viewer->speed]);
    pen_print(&pen, INK_BRIGHT, "%-7s", state_of(viewer));
    timeline_write(&pen, &viewer->timeline, viewer->tick, pen.box.width - pen.x - measure.x);
    pen.x += 2;
    page_write_keys(&pen, &keys);
}

static void draw(void *subject)
{
    struct viewer *viewer = subject;
    const struct frame *frame = session_frame(viewer->session);
    struct canvas *canvas = &viewer->ui->canvas;
    char position[48];
    struct hud hud = {.memory = &viewer->session->memory,
                      .rules = viewer->session->rules,
                      .full_health = viewer->full_health,
                      .keys = &(struct key_hints){.count = 0},
                      .title = position};

    snprintf(position, sizeof position, "Replay %s.%02d of %s",
             clock_face(frame->tick / TICKS_PER_SECOND).text,
             viewer->paused ? frame->tick % TICKS_PER_SECOND * TICK_MS / 10 : 0,
             clock_face(viewer->last_tick / TICKS_PER_SECOND).text);
    if (viewer->paused)
        scene_cache_refresh(&viewer->cache);
    scene_cache_draw(&viewer->cache, viewer->ui, &hud);
    draw_controls(canvas, viewer);
    canvas->cursor = camera_cell(&viewer->cache.camera, frame->player.at);
}

static void write_keys(struct pen *pen, const void *unused)
{
    static const char *const rows[][2] = {
        {"Space", "Play or pause"},      {"Left Right", "Five seconds back or on"},
        {", .", "One tick back or on"},  {"Home End", "The start or the end"},
        {"Up Down", "Faster or slower"}, {"Tab", "The hunters' minds"},
        {"Esc", "Leave the replay"},
    };

    (void)unused;
    for (size_t i = 0; i < COUNT_OF(rows); i++, pen_newline(pen)) {
        pen_print(pen, INK_ACCENT, "%-12s", rows[i][0]);
        pen_write(pen, INK_TEXT, rows[i][1]);
    }
    pen_prose(pen, INK_FAINT, "\nOn the timeline, = is suspicion and ! is a full meter.");
}

static void show_keys(struct viewer *viewer)
{
    struct key_hints keys = {.count = 0};

    viewer->paused = true;
    key_hints_add(&keys, "Esc", "back");
    ui_panel(viewer->ui, (struct backdrop){draw, viewer},
             (struct panel){.title = "Watching a replay",
                            .width = KEYS_PANEL_WIDTH,
                            .write = write_keys,
                            .keys = &keys});
}

static struct timeline timeline_of(const struct recording *recording)
{
    struct timeline timeline = {.last_tick = recording->last->tick};
    struct playhead playhead;

    playhead_init(&playhead, recording);
    while (playhead_step(&playhead))
        timeline_add(&timeline, playhead.frame);
    playhead_free(&playhead);
    return timeline;
}

static void take_key(struct viewer *viewer, keycode key)
{
    enum action action = ui_action(viewer->ui, key);

    key = key_shortcut(key);
    if (key == ',' || key == '.') {
        viewer->tick += key == ',' ? -1 : 1;
        viewer->paused = true;
    } else if (key == KEYCODE_HOME || key == KEYCODE_END) {
        viewer->tick = key == KEYCODE_HOME ? 0 : viewer->last_tick;
    } else if (action == ACTION_HELP) {
        show_keys(viewer);
    } else if (key == KEYCODE_TAB) {
        viewer->cache.x_ray = !viewer->cache.x_ray;
    } else if (key == ' ' || action == ACTION_PAUSE || action == ACTION_CONFIRM) {
        viewer->tick = viewer->paused && viewer->tick == viewer->last_tick ? 0 : viewer->tick;
        viewer->paused = !viewer->paused;
    } else {
        viewer->tick += SEEK_TICKS * ((action == ACTION_E) - (action == ACTION_W));
        viewer->speed += (action == ACTION_N || key == '+') - (action == ACTION_S || key == '-');
        viewer->speed = int_clamp(viewer->speed, 0, (int32_t)COUNT_OF(speeds) - 1);
    }
    scene_cache_refresh(&viewer->cache);
    viewer->timer = tick_timer_start(speeds[viewer->speed], clock_now_us());
}

static void run(struct ui *ui, struct session *session)
{
    struct viewer viewer = {.ui = ui,
                            .session = session,
                            .timeline = timeline_of(session->recording),
                            .last_tick = session->recording->last->tick,
                            .speed = NORMAL_SPEED,
                            .timer = tick_timer_start(speeds[NORMAL_SPEED], clock_now_us())};

    scene_cache_init(&viewer.cache);
    viewer.full_health = session_frame(session)->player.health;
    while (!ui_interrupted(ui)) {
        viewer.tick = int_clamp(viewer.tick, 0, viewer.last_tick);
        viewer.paused |= viewer.tick == viewer.last_tick || ui_too_small(ui);
        session_seek(session, viewer.tick);
        draw(&viewer);
        scene_cache_show(&viewer.cache, ui);

        struct input input = ui_wait(ui, viewer.paused ? TERM_FOREVER : viewer.timer.next_us);
        if (input.type == INPUT_KEY &&
            (input.key == KEYCODE_ESCAPE || ui_action(ui, input.key) == ACTION_QUIT))
            break;
        if (input.type == INPUT_KEY)
            take_key(&viewer, input.key);
        else if (input.type == INPUT_TIMEOUT)
            viewer.tick += tick_timer_take(&viewer.timer, clock_now_us());
        viewer.paused |= input.type == INPUT_RESUMED;
    }
    scene_cache_free(&viewer.cache);
}

void replay_viewer_show(struct ui *ui, const struct replay *replay)
{
    struct session session;

    replay_session_open(&session, replay);
    run(ui, &session);
    session_close(&session);
}

void replay_viewer_show_again(struct ui *ui, const struct session *played)
{
    struct session session;

    replay_session_open_on(&session, played);
    run(ui, &session);
    session_close(&session);
}
