#include "app/play/replay_viewer.h"

#include <stdio.h>

#include "app/play/scene_cache.h"
#include "app/play/session.h"
#include "app/tick_timer.h"
#include "base/alloc.h"
#include "os/clock.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, NORMAL_GEAR = 2 };

static const int32_t gears[] = {25, 50, 100, 200, 400, 800};

void replay_cursor_init(struct replay_cursor *cursor, const struct sight_rules *sight,
                        const struct recording *recording)
{
    playhead_init(&cursor->playhead, recording);
    round_memory_init(&cursor->memory, recording->level, sight);
    round_memory_add(&cursor->memory, cursor->playhead.frame);
}

void replay_cursor_free(struct replay_cursor *cursor)
{
    round_memory_free(&cursor->memory);
    playhead_free(&cursor->playhead);
}

void replay_cursor_seek(struct replay_cursor *cursor, int32_t tick)
{
    if (tick < cursor->playhead.frame->tick) {
        const struct recording *recording = cursor->playhead.recording;
        struct sight_rules sight = cursor->memory.vision.rules;
        replay_cursor_free(cursor);
        replay_cursor_init(cursor, &sight, recording);
    }
    round_memory_follow(&cursor->memory, &cursor->playhead, tick);
}

struct showing {
    struct ui *ui;
    struct replay_cursor cursor;
    struct scene_cache cache;
    struct tick_timer timer;
    int32_t tick, last_tick;
    int32_t gear;
    int32_t full_health;
    bool paused;
};

static void draw(struct showing *showing)
{
    static const char *const endings[STATUS_COUNT] = {"ends", "won", "lost"};
    const struct frame *frame = showing->cursor.memory.frame;
    struct canvas *canvas = ui_begin(showing->ui);
    struct key_hints keys = {.count = 0};
    char position[48];

    key_hints_add(&keys, "Space", showing->paused ? "play" : "pause");
    key_hints_add(&keys, "Left Right", "seek");
    key_hints_add(&keys, "Tab", "minds");
    key_hints_add(&keys, "q", "leave");
    key_hints_add(&keys, "Up Down", "speed");
    key_hints_add(&keys, ", .", "step");
    if (showing->paused)
        scene_cache_refresh(&showing->cache);
    scene_cache_draw(&showing->cache, showing->ui,
                     &(struct hud){&showing->cursor.memory, showing->full_health, NULL, &keys});
    snprintf(position, sizeof position, "Replay %s.%02d of %s",
             clock_face(frame->tick / TICKS_PER_SECOND).text,
             showing->paused ? frame->tick % TICKS_PER_SECOND * TICK_MS / 10 : 0,
             clock_face(showing->last_tick / TICKS_PER_SECOND).text);

    struct pen pen = pen_in(canvas, box_row(canvas_box(canvas), 1), PAPER_PANEL);
    pen_print(&pen, INK_ACCENT, " %s  %d%% ", position, gears[showing->gear]);
    if (showing->paused)
        pen_print(&pen, INK_BRIGHT, " %s ",
                  frame->tick == showing->last_tick ? endings[frame->status] : "paused");
    scene_cache_show(&showing->cache, showing->ui);
}

static void take_key(struct showing *showing, keycode key)
{
    enum action action = ui_action(showing->ui, key);

    if (key == ',' || key == '.') {
        showing->tick += key == ',' ? -1 : 1;
        showing->paused = true;
    } else if (key == KEYCODE_HOME || key == KEYCODE_END) {
        showing->tick = key == KEYCODE_HOME ? 0 : showing->last_tick;
    } else if (key == KEYCODE_TAB) {
        showing->cache.x_ray = !showing->cache.x_ray;
    } else if (key == ' ' || action == ACTION_PAUSE || action == ACTION_CONFIRM) {
        showing->tick = showing->paused && showing->tick == showing->last_tick ? 0 : showing->tick;
        showing->paused = !showing->paused;
    } else {
        showing->tick += SEEK_TICKS * ((action == ACTION_E) - (action == ACTION_W));
        showing->gear += (action == ACTION_N || key == '+') - (action == ACTION_S || key == '-');
        showing->gear = int_clamp(showing->gear, 0, (int32_t)COUNT_OF(gears) - 1);
    }
    scene_cache_refresh(&showing->cache);
    showing->timer = tick_timer_start(gears[showing->gear], clock_now_us());
}

void replay_viewer_run(struct ui *ui, const struct sight_rules *sight,
                       const struct recording *recording)
{
    struct showing showing = {.ui = ui,
                              .last_tick = recording->last->tick,
                              .gear = NORMAL_GEAR,
                              .timer = tick_timer_start(gears[NORMAL_GEAR], clock_now_us())};

    replay_cursor_init(&showing.cursor, sight, recording);
    scene_cache_init(&showing.cache);
    showing.full_health = showing.cursor.memory.frame->player.health;
    while (!ui_interrupted(ui)) {
        showing.tick = int_clamp(showing.tick, 0, showing.last_tick);
        showing.paused |= showing.tick == showing.last_tick || ui_too_small(ui);
        replay_cursor_seek(&showing.cursor, showing.tick);
        draw(&showing);

        struct input input = ui_wait(ui, showing.paused ? TERM_FOREVER : showing.timer.next_us);
        if (input.type == INPUT_KEY &&
            (input.key == KEYCODE_ESCAPE || ui_action(ui, input.key) == ACTION_QUIT))
            break;
        if (input.type == INPUT_KEY)
            take_key(&showing, input.key);
        else if (input.type == INPUT_TIMEOUT)
            showing.tick += tick_timer_take(&showing.timer, clock_now_us());
        showing.paused |= input.type == INPUT_RESUMED;
    }
    scene_cache_free(&showing.cache);
    replay_cursor_free(&showing.cursor);
}
