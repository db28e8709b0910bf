#include "app/play/play_state.h"

#include <stdlib.h>
#include <string.h>

enum { NOTICE_TICKS = 50, BANNER_TICKS = 120 };

void play_notify(struct play_state *play, const char *notice)
{
    text_truncate(&play->notice, 0);
    text_add(&play->notice, notice);
    play->notice_tick = session_frame(&play->session)->tick;
}

static void draw_scene(struct play_state *play, const struct key_hints *keys)
{
    const struct session *session = &play->session;
    int32_t notice_age = session_frame(session)->tick - play->notice_tick;
    struct hud hud = {
        .memory = &play->session.memory,
        .full_health = session->rules->player.health[session->setup.difficulty],
        .notice = play->notice.length > 0 && notice_age >= 0 && notice_age < NOTICE_TICKS
                      ? text_string(&play->notice)
                      : NULL,
        .keys = keys,
    };

    scene_cache_draw(&play->cache, play->ui, &hud);
}

void play_draw(struct play_state *play, const struct key_hints *keys)
{
    const struct round_memory *memory = &play->session.memory;
    struct canvas *canvas = ui_begin(play->ui);

    draw_scene(play, keys);
    if (memory->hint >= 0 && memory->hint_tick > 0 &&
        memory->frame->tick - memory->hint_tick < BANNER_TICKS) {
        char *hint = play_expand(play, play->level->hints[memory->hint].text);
        hud_draw_banner(canvas, hint, camera_cell(&play->cache.camera, memory->frame->player.at).y);
        free(hint);
    }
}

static void draw_still(void *subject)
{
    struct play_state *play = subject;

    scene_cache_refresh(&play->cache);
    draw_scene(play, &(struct key_hints){.count = 0});
}

struct backdrop play_backdrop(struct play_state *play)
{
    return (struct backdrop){draw_still, play};
}

char *play_expand(const struct play_state *play, const char *text)
{
    struct text out = {0};

    while (*text) {
        size_t length = *text == '{' ? strcspn(text, "}") : 0;
        int32_t action = length > 0 && text[length]
                             ? span_lookup((struct span){text + 1, length - 1}, action_names)
                             : -1;
        keycode key = action < 0 ? KEYCODE_NONE : play->ui->settings.bindings.keys[action][0];
        if (key == KEYCODE_NONE) {
            text_add_char(&out, *text++);
        } else {
            text_printf(&out, "[%s]", key_cap(key).text);
            text += length + 1;
        }
    }
    return text_release(&out);
}

bool play_save(struct play_state *play, enum urgency urgency)
{
    enum save_result result = session_save(&play->session, play->ui->home, urgency);
    struct text trouble = {0};

    if (result == SAVE_NEEDLESS)
        return false;
    ui_take_messages(play->ui, &trouble);
    if (trouble.length > 0) {
        text_truncate(&trouble, strcspn(trouble.data, "\n"));
        play_notify(play, trouble.data);
    }
    text_free(&trouble);
    play->ui->failed |= result == SAVE_FAILED && urgency == SAVE_NOW;
    return result == SAVE_DONE;
}

void play_set_x_ray(struct play_state *play, bool on)
{
    play->cache.x_ray = on;
    if (on)
        attempt_unscore(&play->session.attempt, UNSCORED_DESIGNER);
}
