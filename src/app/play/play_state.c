#include "app/play/play_state.h"

#include <stdlib.h>
#include <string.h>

#include "app/hint_text.h"
#include "base/alloc.h"

enum { NOTICE_TICKS = 50, BANNER_TICKS = 120, REWIND_TICKS = 10 * TICKS_PER_SECOND };

void play_state_init(struct play_state *play, struct ui *ui)
{
    *play = (struct play_state){.ui = ui, .pending = ACTION_NONE};
    scene_cache_init(&play->cache);
    play->cache.x_ray = play->is_trial = ui->options->designer;
}

void play_state_free(struct play_state *play)
{
    if (!play->is_trial)
        company_set_activity(play->ui->company, ACTIVITY_MENUS, "");
    session_close(&play->session);
    scene_cache_free(&play->cache);
    text_free(&play->notice);
    free(play->hints_read);
    free(play->notes_read);
}

static bool *new_flags(int32_t count, bool value)
{
    bool *flags = alloc_zeroed((size_t)count, sizeof *flags);

    for (int32_t i = 0; i < count; i++)
        flags[i] = value;
    return flags;
}

void play_reset_hints(struct play_state *play, const struct level *level, bool are_read)
{
    free(play->hints_read);
    free(play->notes_read);
    play->hints_read = new_flags(level->hint_count, are_read || play->cache.x_ray);
    play->notes_read = new_flags(level->grid.fixture_count, are_read || play->cache.x_ray);
}

/* The briefing has the hint for the start, and a resumed round has been past those it reached. */
void play_reset_screen(struct play_state *play)
{
    for (int32_t i = 0; i < play->session.level->hint_count; i++)
        play->hints_read[i] |= play->session.memory.hints_reached[i];
    play_notify(play, "");
    play_set_x_ray(play, play->cache.x_ray);
    play->cache.camera = (struct camera){0};
    if (!play->is_trial)
        company_show_round(play->ui->company, &play->session);
    scene_cache_refresh(&play->cache);
}

/* A round that was paused often is listed as one by turns, but goes on by the clock. */
bool play_is_by_turns(const struct play_state *play)
{
    const struct attempt *attempt = &play->session.attempt;

    return play->ui->settings.clock == PACE_TURNS ||
           (attempt->clock == PACE_TURNS && attempt->pauses <= FREE_PAUSES);
}

void play_notify(struct play_state *play, const char *notice)
{
    text_truncate(&play->notice, 0);
    text_add(&play->notice, notice);
    play->notice_tick = session_frame(&play->session)->tick;
}

/* The first on the tile that is unread, or else the last; or -1. */
static int32_t hint_on_tile(const struct play_state *play, struct point tile)
{
    const struct level *level = play->session.level;
    int32_t found = -1;

    for (int32_t i = 0; i < level->hint_count && (found < 0 || play->hints_read[found]); i++)
        if (level->hints[i].exact && point_equal(level->hints[i].at, tile))
            found = i;
    return found;
}

struct reading play_reading(const struct play_state *play)
{
    const struct level *level = play->session.level;
    struct point at = session_frame(&play->session)->player.at;
    int32_t note = grid_has(&level->grid, at, FIXTURE_NOTE) ? grid_fixture(&level->grid, at) : -1;
    int32_t exact = hint_on_tile(play, at);
    int32_t hint = exact >= 0 ? exact : play->session.memory.hint;

    if (note >= 0 && level->grid.fixtures[note].text && (exact < 0 || play->hints_read[exact]))
        return (struct reading){"A note (paused)", level->grid.fixtures[note].text,
                                &play->notes_read[note], true};
    if (hint >= 0 && (exact >= 0 || !level->hints[hint].exact))
        return (struct reading){"Hint (paused)", level->hints[hint].text, &play->hints_read[hint],
                                exact >= 0};
    return (struct reading){.title = "", .text = ""};
}

void play_mark_read(struct play_state *play)
{
    struct reading reading = play_reading(play);

    if (reading.is_read)
        *reading.is_read = true;
    if (!reading.is_underfoot)
        play->session.memory.hint_tick = LONG_AGO_TICK;
}

/* The tile that the camera follows. */
static struct point focus_of(const struct play_state *play)
{
    return point_exists(play->cache.focus) ? play->cache.focus
                                           : session_frame(&play->session)->player.at;
}

static void draw_scene(struct play_state *play, const struct key_hints *keys)
{
    const struct session *session = &play->session;
    int32_t notice_age = session_frame(session)->tick - play->notice_tick;
    struct point focus = focus_of(play);
    char *title = play->cache.x_ray
                      ? string_printf("%d:%d  %s", focus.x, focus.y, session->level->name)
                      : NULL;
    struct key_name use_key = key_cap(play->ui->settings.bindings.keys[ACTION_USE][0]);
    struct hud hud = {
        .memory = &session->memory,
        .rules = session->rules,
        .full_health = session_full_health(session),
        .notice = play->notice.length > 0 && notice_age >= 0 && notice_age < NOTICE_TICKS
                      ? text_string(&play->notice)
                      : NULL,
        .keys = keys,
        .title = title,
        .use_key = *use_key.text ? use_key.text : NULL,
    };

    scene_cache_draw(&play->cache, play->ui, &hud);
    free(title);
}

void play_draw(struct play_state *play, const struct key_hints *keys)
{
    const struct round_memory *memory = &play->session.memory;
    struct canvas *canvas = &play->ui->canvas;
    struct reading reading = play_reading(play);
    bool is_fresh = *reading.text && memory->hint_tick > 0 &&
                    memory->frame->tick - memory->hint_tick < BANNER_TICKS;

    draw_scene(play, keys);
    /* In a chase the floor is needed, and the advice is too late. */
    if ((reading.is_underfoot || is_fresh) && !round_memory_is_chase(memory)) {
        char *hint = hint_text_expand(&play->ui->settings.bindings, reading.text);
        hud_draw_banner(canvas, &play->session.level->grid, hint,
                        camera_cell(&play->cache.camera, focus_of(play)).y);
        free(hint);
    }

    struct point cell = camera_cell(&play->cache.camera, focus_of(play));
    canvas->cursor = cell;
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

keycode play_panel(struct play_state *play, struct panel panel)
{
    draw_still(play); /* which places the camera */
    panel.avoided_row = camera_cell(&play->cache.camera, focus_of(play)).y;
    return ui_panel(play->ui, play_backdrop(play), panel);
}

bool play_save(struct play_state *play, enum urgency urgency)
{
    enum save_result result =
        play->is_trial ? SAVE_NEEDLESS : session_save(&play->session, play->ui->home, urgency);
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

static bool can_rewind(const struct play_state *play)
{
    const struct frame *frame = session_frame(&play->session);

    return session_can_rewind(&play->session) && frame->status != STATUS_WON && frame->tick > 0;
}

void play_hint_at_rewind(const struct play_state *play, struct key_hints *keys)
{
    if (can_rewind(play))
        key_hints_add(keys, "z", "rewind 10 s, unscored");
}

bool play_take_rewind_key(struct play_state *play, keycode key)
{
    if (key_shortcut(key) != 'z' || !can_rewind(play))
        return false;
    session_seek(&play->session, session_frame(&play->session)->tick - REWIND_TICKS);
    play_notify(play, "Ten seconds back. This round is no longer scored.");
    return true;
}

void play_set_x_ray(struct play_state *play, bool on)
{
    play->cache.x_ray = on;
    if (on)
        attempt_unscore(&play->session.attempt, UNSCORED_DESIGNER);
}
