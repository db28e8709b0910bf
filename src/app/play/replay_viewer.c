#include "app/play/replay_viewer.h"

#include <stdio.h>

#include "app/play/scene_cache.h"
#include "app/session/replay_session.h"
#include "app/tick_timer.h"
#include "base/alloc.h"
#include "os/clock.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, NORMAL_SPEED = 2 };

static const int32_t speeds[] = {25, 50, 100, 200, 400, 800};

struct viewer {
    struct ui *ui;
    struct session *session;
    struct scene_cache cache;
    struct tick_timer timer;
    int32_t tick, last_tick;
    int32_t speed;
    int32_t full_health;
    bool paused;
};

static void draw(struct viewer *viewer)
{
    static const char *const endings[STATUS_COUNT] = {"ends", "won", "lost"};
    const struct frame *frame = session_frame(viewer->session);
    struct canvas *canvas = ui_begin(viewer->ui);
    struct key_hints keys = {.count = 0};
    char position[48];

    key_hints_add(&keys, "Space", viewer->paused ? "play" : "pause");
    key_hints_add(&keys, "Left Right", "seek");
    key_hints_add(&keys, "Tab", "minds");
    key_hints_add(&keys, "q", "leave");
    key_hints_add(&keys, "Up Down", "speed");
    key_hints_add(&keys, ", .", "step");
    if (viewer->paused)
        scene_cache_refresh(&viewer->cache);
    scene_cache_draw(&viewer->cache, viewer->ui,
                     &(struct hud){.memory = &viewer->session->memory,
                                   .full_health = viewer->full_health,
                                   .keys = &keys});
    snprintf(position, sizeof position, "Replay %s.%02d of %s",
             clock_face(frame->tick / TICKS_PER_SECOND).text,
             viewer->paused ? frame->tick % TICKS_PER_SECOND * TICK_MS / 10 : 0,
             clock_face(viewer->last_tick / TICKS_PER_SECOND).text);

    struct pen pen = pen_in(canvas, box_row(canvas_box(canvas), 1), PAPER_PANEL);
    pen_print(&pen, INK_ACCENT, " %s  %d%% ", position, speeds[viewer->speed]);
    if (viewer->paused)
        pen_print(&pen, INK_BRIGHT, " %s ",
                  frame->tick == viewer->last_tick ? endings[frame->status] : "paused");
    scene_cache_show(&viewer->cache, viewer->ui);
}

static void take_key(struct viewer *viewer, keycode key)
{
    enum action action = ui_action(viewer->ui, key);

    if (key == ',' || key == '.') {
        viewer->tick += key == ',' ? -1 : 1;
        viewer->paused = true;
    } else if (key == KEYCODE_HOME || key == KEYCODE_END) {
        viewer->tick = key == KEYCODE_HOME ? 0 : viewer->last_tick;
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
