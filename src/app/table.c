#include "app/table.h"

#include <stdlib.h>
#include <string.h>

enum { NOTICE_TICKS = 50, BANNER_TICKS = 120 };

void table_notify(struct table *table, const char *notice)
{
    text_truncate(&table->notice, 0);
    text_add(&table->notice, notice);
    table->notice_tick = table->bout.round->world->tick;
}

static void draw_scene(struct table *table, const struct key_hints *keys)
{
    const struct world *world = table->bout.round->world;
    int32_t notice_age = world->tick - table->notice_tick;
    struct hud hud = {
        .story = &table->bout.story,
        .full_health = standard_rules.player.health[world->setup.difficulty],
        .notice = table->notice.length > 0 && notice_age >= 0 && notice_age < NOTICE_TICKS
                      ? text_string(&table->notice)
                      : NULL,
        .keys = keys,
    };

    monitor_draw(&table->monitor, table->shell, &hud);
}

void table_draw(struct table *table, const struct key_hints *keys)
{
    const struct story *story = &table->bout.story;
    struct canvas *canvas = shell_begin(table->shell);

    draw_scene(table, keys);
    if (story->hint >= 0 && story->hint_tick > 0 &&
        story->frame->tick - story->hint_tick < BANNER_TICKS) {
        char *hint = table_expand(table, table->level->hints[story->hint].text);
        hud_draw_banner(canvas, hint,
                        camera_cell(&table->monitor.camera, story->frame->player.at).y);
        free(hint);
    }
}

static void draw_still(void *subject)
{
    struct table *table = subject;

    monitor_refresh(&table->monitor);
    draw_scene(table, &(struct key_hints){.count = 0});
}

struct backdrop table_backdrop(struct table *table)
{
    return (struct backdrop){draw_still, table};
}

char *table_expand(const struct table *table, const char *text)
{
    struct text out = {0};

    while (*text) {
        size_t length = *text == '{' ? strcspn(text, "}") : 0;
        int32_t action = length > 0 && text[length]
                             ? span_lookup((struct span){text + 1, length - 1}, action_names)
                             : -1;
        keycode key = action < 0 ? KEYCODE_NONE : table->shell->settings.bindings.keys[action][0];
        if (key == KEYCODE_NONE) {
            text_add_char(&out, *text++);
        } else {
            text_printf(&out, "[%s]", key_cap(key).text);
            text += length + 1;
        }
    }
    return text_release(&out);
}

bool table_save(struct table *table, enum urgency urgency)
{
    struct bout *bout = &table->bout;
    struct text trouble = {0};

    if (round_is_over(bout->round) ||
        (bout->round->world->tick == 0 && bout->round->tape.count == 0))
        return false;

    bool saved = slot_save(table->shell->home, &bout->slot, &bout->attempt, bout->round,
                           &bout->recording, urgency);
    shell_take_messages(table->shell, &trouble);
    if (trouble.length > 0) {
        text_truncate(&trouble, strcspn(trouble.data, "\n"));
        table_notify(table, trouble.data);
    }
    text_free(&trouble);
    table->shell->failed |= !saved && urgency == SAVE_NOW;
    return saved;
}

void table_set_x_ray(struct table *table, bool on)
{
    table->monitor.x_ray = on;
    if (on)
        attempt_unscore(&table->bout.attempt, UNSCORED_DESIGNER);
}
