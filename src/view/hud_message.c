#include "view/hud_message.h"

#include "game/target.h"

enum { SEGMENTS = 10, NEWS_TICKS = 40 };

/* The enemy that is raising the tension most, or -1: a watcher that has the player in view, or a
 * Ghost that is near or raging. */
static int32_t worst_threat(const struct round_memory *memory)
{
    const struct frame *frame = memory->frame;
    int32_t worst = -1;

    for (int32_t id = 0; id < frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &frame->enemies[id];
        bool threatens = enemy_kind_watches(memory->level->enemies[id].kind)
                             ? enemy->in_view
                             : enemy->meter >= HUNDREDTHS(10) && enemy->state != STATE_FLEEING;
        if (threatens && (worst < 0 || enemy->meter > frame->enemies[worst].meter))
            worst = id;
    }
    return worst;
}

static void write_reason(struct pen *pen, const struct round_memory *memory, int32_t id)
{
    const struct frame_player *player = &memory->frame->player;
    const struct frame_enemy *enemy = &memory->frame->enemies[id];
    enum ink ink = enemy->meter >= HUNDREDTHS(70) ? INK_DANGER : INK_WARY;
    const char *light = player->lit ? "lit" : "close";

    if (enemy_kind_watches(memory->level->enemies[id].kind))
        pen_print(pen, ink, "seen: %s, %s, camo %d%%", player->flashlight ? "beam" : light,
                  player->moving ? "moving x3" : "still", player->blend);
    else if (enemy->striking)
        pen_write(pen, INK_DANGER, "dread: it reaches! Light it!");
    else if (enemy->state == STATE_HIGH_AGGRESSION)
        pen_write(pen, INK_DANGER, "dread: you kept still. Move!");
    else
        pen_write(pen, INK_GHOST, "dread: the Ghost is near");
}

static const char *news_of(const struct event *event)
{
    static const char *const pickups[FIXTURE_KIND_COUNT] = {
        [FIXTURE_LOOT] = "Loot taken.",
        [FIXTURE_KEY] = "A key. It fits every lock here.",
        [FIXTURE_BATTERY] = "A fresh battery.",
        [FIXTURE_PEBBLE] = "A pebble.",
    };
    static const char *const messages[EVENT_TYPE_COUNT] = {
        [EVENT_NOISE] = "No Guard came for the pebble.",
        [EVENT_DOOR] = "Unlocked.",
        [EVENT_LAMP] = "The lamp is out.",
        [EVENT_PAINTED] = "Painted to match the floor.",
        [EVENT_WASHED] = "The water takes your paint.",
        [EVENT_BATTERY_FLAT] = "The battery is flat.",
        [EVENT_HEAD_START_OVER] = "Ready or not, here they come.",
    };

    return event->type == EVENT_TAKE ? pickups[event->detail] : messages[event->type];
}

static void write_progress(struct pen *pen, const char *label, int32_t tenths)
{
    pen_print(pen, INK_GOOD, "%s ", label);
    pen_repeat(pen, INK_GOOD, '=', tenths);
    pen_repeat(pen, INK_FAINT, '.', SEGMENTS - tenths);
}

static void write_exposure(struct pen *pen, const struct frame_player *player)
{
    pen_write(pen, player->lit ? INK_WARY : INK_FAINT,
              player->lit ? "in the light" : "in the dark");
}

/* What the player is doing, or has just done. False if there is nothing to say. */
static bool write_activity(struct pen *pen, const struct hud *hud, bool with_news)
{
    const struct round_memory *memory = hud->memory;
    const struct frame_player *player = &memory->frame->player;
    int32_t start = pen->x;

    if (hud->notice)
        pen_write(pen, INK_BRIGHT, hud->notice);
    else if (player->looting > 0)
        write_progress(pen, "Taking", player->looting);
    else if (player->painting > 0)
        write_progress(pen, "Painting", player->painting);
    else if (with_news && round_memory_age(memory, &memory->news) < NEWS_TICKS &&
             news_of(&memory->news.event))
        pen_write(pen, INK_TEXT, news_of(&memory->news.event));
    return pen->x > start;
}

static const char *use_label(const struct round_memory *memory)
{
    const struct frame_player *player = &memory->frame->player;
    struct terrain terrain = frame_terrain(memory->level, memory->frame);
    int32_t id = target_of_use(terrain, player->at, player->facing);

    if (id < 0)
        return NULL;
    if (terrain.grid->fixtures[id].kind == FIXTURE_LAMP)
        return "douse lamp";
    return terrain.states[id] == FIXTURE_CHANGED ? "shut door" : "open door";
}

/* It goes at the right, over the end of a long message. */
static void write_use(struct pen *pen, const struct hud *hud)
{
    const char *label = hud->use_key && !hud->notice ? use_label(hud->memory) : NULL;

    if (!label)
        return;
    pen_align_right(pen, text_columns(hud->use_key) + 3 + text_columns(label));
    pen_print(pen, INK_ACCENT, "  %s", hud->use_key);
    pen_print(pen, INK_TEXT, " %s", label);
}

/* A line that has no place in the scene, as its speaker is out of sight. */
static bool write_speech(struct pen *pen, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const char *line = round_memory_speech(memory);

    if (!line || scene_speech_box(scene).width > 0)
        return false;

    enum enemy_kind kind = memory->level->enemies[memory->speech.event.who].kind;
    int32_t room = pen->box.width - pen->x - text_columns(line);
    if (room >= text_columns(enemy_title(kind)) + 4)
        pen_print(pen, ink_of_enemy(kind), "%s: \"%s\"", enemy_title(kind), line);
    else if (room >= 0 || pen->x == 0)
        pen_write(pen, ink_of_enemy(kind), line);
    return true;
}

static void leave_gap(struct pen *pen, bool after_something)
{
    pen->x += after_something ? 2 : 0;
}

void hud_write_message(struct pen *pen, const struct hud *hud, const struct scene *scene)
{
    int32_t threat = worst_threat(hud->memory);
    bool is_narrow = pen->box.width < HUD_WIDE_COLUMNS - 2;

    if (threat >= 0 && !(is_narrow && hud->notice)) {
        write_reason(pen, hud->memory, threat);
        leave_gap(pen, true);
    }
    leave_gap(pen, write_activity(pen, hud, threat < 0));
    leave_gap(pen, write_speech(pen, scene));
    if (pen->x == 0)
        write_exposure(pen, &hud->memory->frame->player);
    write_use(pen, hud);
}
