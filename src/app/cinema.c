#include "app/cinema.h"

#include <stdio.h>

#include "app/bout.h"
#include "app/metronome.h"
#include "app/monitor.h"
#include "base/alloc.h"
#include "sys/clock.h"

enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, NORMAL_GEAR = 2 };

static const int32_t gears[] = {25, 50, 100, 200, 400, 800};

void projector_init(struct projector *projector, const struct sight_rules *sight,
                    const struct recording *recording)
{
    playhead_init(&projector->playhead, recording);
    story_init(&projector->story, recording->level, sight);
    story_tell(&projector->story, projector->playhead.frame);
}

void projector_free(struct projector *projector)
{
    story_free(&projector->story);
    playhead_free(&projector->playhead);
}

void projector_seek(struct projector *projector, int32_t tick)
{
    if (tick < projector->playhead.frame->tick) {
        const struct recording *recording = projector->playhead.recording;
        struct sight_rules sight = projector->story.vision.rules;
        projector_free(projector);
        projector_init(projector, &sight, recording);
    }
    story_follow(&projector->story, &projector->playhead, tick);
}

struct showing {
    struct shell *shell;
    struct projector projector;
    struct monitor monitor;
    struct metronome metronome;
    int32_t tick, last_tick;
    int32_t gear;
    int32_t full_health;
    bool paused;
};

static void draw(struct showing *showing)
{
    static const char *const endings[STATUS_COUNT] = {"ends", "won", "lost"};
    const struct frame *frame = showing->projector.story.frame;
    struct canvas *canvas = shell_begin(showing->shell);
    struct key_hints keys = {.count = 0};
    char position[48];

    key_hints_add(&keys, "Space", showing->paused ? "play" : "pause");
    key_hints_add(&keys, "Left Right", "seek");
    key_hints_add(&keys, "Tab", "minds");
    key_hints_add(&keys, "q", "leave");
    key_hints_add(&keys, "Up Down", "speed");
    key_hints_add(&keys, ", .", "step");
    if (showing->paused)
        monitor_refresh(&showing->monitor);
    monitor_draw(&showing->monitor, showing->shell,
                 &(struct hud){&showing->projector.story, showing->full_health, NULL, &keys});
    snprintf(position, sizeof position, "Replay %s.%02d of %s",
             clock_face(frame->tick / TICKS_PER_SECOND).text,
             showing->paused ? frame->tick % TICKS_PER_SECOND * TICK_MS / 10 : 0,
             clock_face(showing->last_tick / TICKS_PER_SECOND).text);

    struct pen pen = pen_in(canvas, box_row(canvas_box(canvas), 1), PAPER_PANEL);
    pen_print(&pen, INK_ACCENT, " %s  %d%% ", position, gears[showing->gear]);
    if (showing->paused)
        pen_print(&pen, INK_BRIGHT, " %s ",
                  frame->tick == showing->last_tick ? endings[frame->status] : "paused");
    monitor_show(&showing->monitor, showing->shell);
}

static void take_key(struct showing *showing, keycode key)
{
    enum action action = shell_action(showing->shell, key);

    if (key == ',' || key == '.') {
        showing->tick += key == ',' ? -1 : 1;
        showing->paused = true;
    } else if (key == KEYCODE_HOME || key == KEYCODE_END) {
        showing->tick = key == KEYCODE_HOME ? 0 : showing->last_tick;
    } else if (key == KEYCODE_TAB) {
        showing->monitor.x_ray = !showing->monitor.x_ray;
    } else if (key == ' ' || action == ACTION_PAUSE || action == ACTION_CONFIRM) {
        showing->tick = showing->paused && showing->tick == showing->last_tick ? 0 : showing->tick;
        showing->paused = !showing->paused;
    } else {
        showing->tick += SEEK_TICKS * ((action == ACTION_E) - (action == ACTION_W));
        showing->gear += (action == ACTION_N || key == '+') - (action == ACTION_S || key == '-');
        showing->gear = int_clamp(showing->gear, 0, (int32_t)COUNT_OF(gears) - 1);
    }
    monitor_refresh(&showing->monitor);
    showing->metronome = metronome_start(gears[showing->gear], clock_now_us());
}

void cinema_run(struct shell *shell, const struct sight_rules *sight,
                const struct recording *recording)
{
    struct showing showing = {.shell = shell,
                              .last_tick = recording->last->tick,
                              .gear = NORMAL_GEAR,
                              .metronome = metronome_start(gears[NORMAL_GEAR], clock_now_us())};

    projector_init(&showing.projector, sight, recording);
    monitor_init(&showing.monitor);
    showing.full_health = showing.projector.story.frame->player.health;
    while (!shell_interrupted(shell)) {
        showing.tick = int_clamp(showing.tick, 0, showing.last_tick);
        showing.paused |= showing.tick == showing.last_tick || shell_too_small(shell);
        projector_seek(&showing.projector, showing.tick);
        draw(&showing);

        struct input input =
            shell_wait(shell, showing.paused ? TERM_FOREVER : showing.metronome.next_us);
        if (input.type == INPUT_KEY &&
            (input.key == KEYCODE_ESCAPE || shell_action(shell, input.key) == ACTION_QUIT))
            break;
        if (input.type == INPUT_KEY)
            take_key(&showing, input.key);
        else if (input.type == INPUT_TIMEOUT)
            showing.tick += metronome_take(&showing.metronome, clock_now_us());
        showing.paused |= input.type == INPUT_RESUMED;
    }
    monitor_free(&showing.monitor);
    projector_free(&showing.projector);
}
