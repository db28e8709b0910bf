#include "view/hud.h"

#include "base/hash.h"
#include "view/camera.h"
#include "view/look.h"
#include "view/speech.h"

enum {
    SEGMENTS = 10,
    GAUGE_WIDTH = 5,
    WIDE = 76,
    SPEECH_TICKS = 80,
    NEWS_TICKS = 40,
    GOOD_BLEND = 65,
    POOR_BLEND = 40
};

static void write_goal(struct pen *pen, const struct level *level, const struct frame *frame)
{
    int32_t head_start = frame_head_start(level, frame);
    int32_t ticks_left =
        (level->headstart_seconds + level->survive_seconds) * TICKS_PER_SECOND - frame->tick;

    if (head_start > 0)
        pen_print(pen, INK_GOOD, "Head start %s  ",
                  clock_face((head_start - 1) / TICKS_PER_SECOND + 1).text);
    if (level->goal == GOAL_SURVIVE && head_start == 0)
        pen_print(
            pen, INK_LOOT, "Survive %s",
            clock_face(int_max(ticks_left + TICKS_PER_SECOND - 1, 0) / TICKS_PER_SECOND).text);
    else if (level->goal == GOAL_SURVIVE)
        pen_write(pen, INK_LOOT, "Hide");
    else if (frame->player.loot < level_loot_needed(level))
        pen_print(pen, INK_LOOT, "Loot %d/%d", frame->player.loot, level_loot_needed(level));
    else if (frame_alarmed(level, frame))
        pen_write(pen, INK_DANGER, "Exit barred");
    else
        pen_write(pen, INK_GOOD, "Reach EX");
}

static void write_status(struct pen *pen, const struct hud *hud)
{
    const struct level *level = hud->memory->level;
    const struct frame *frame = hud->memory->frame;

    pen_write(pen, INK_TEXT, "  ");
    write_goal(pen, level, frame);
    pen_write(pen, INK_LOOT, frame->player.keys ? "  Key" : "");
    pen_print(pen, INK_TEXT, "  Pebbles %d  Health ", frame->player.pebbles);
    pen_repeat(pen, frame->player.health > 1 ? INK_GOOD : INK_DANGER, '+',
               int_min(frame->player.health, SEGMENTS));
    pen_repeat(pen, INK_FAINT, '.', hud->full_health - frame->player.health);
    if (level->goal == GOAL_SURVIVE)
        return;
    pen_print(pen, INK_TEXT, "  %s", clock_face(frame->tick / TICKS_PER_SECOND).text);
    pen_print(pen, INK_FAINT, "/%s", clock_face(level->par_seconds).text);
}

static void draw_top(struct canvas *canvas, const struct hud *hud)
{
    struct pen pen = pen_on_bar(canvas, 0, PAPER_PANEL);
    struct pen measure = pen_in(NULL, pen.box, PAPER_PANEL);

    write_status(&measure, hud);
    pen_write(&pen, INK_BRIGHT, hud->memory->level->name);
    pen_align_right(&pen, measure.x);
    write_status(&pen, hud);
}

static void write_gauge(struct pen *pen, const char *label, int32_t value, enum ink ink)
{
    int32_t filled = (value * GAUGE_WIDTH + GAUGE_FULL - 1) / GAUGE_FULL;

    pen_print(pen, INK_TEXT, "%s ", label);
    pen_repeat(pen, filled > 1 ? ink : INK_DANGER, '=', filled);
    pen_repeat(pen, INK_FAINT, '.', GAUGE_WIDTH - filled);
}

static enum ink ink_of_blend(int32_t blend)
{
    if (blend >= GOOD_BLEND)
        return INK_GOOD;
    return blend >= POOR_BLEND ? INK_WARY : INK_DANGER;
}

static void draw_gauges(struct canvas *canvas, const struct round_memory *memory)
{
    const struct frame_player *player = &memory->frame->player;
    struct pen pen = pen_on_bar(canvas, -3, PAPER_PANEL);
    fixed tension = frame_tension(memory->frame);
    int32_t segments = int_min(tension / (FIXED_ONE / SEGMENTS), SEGMENTS);
    bool wide = pen.box.width >= WIDE;
    bool exposed = player->lit || player->flashlight;
    const char *light = player->lit ? "LIT" : "dark";

    pen_write(&pen, INK_TEXT, "Tension ");
    pen_repeat(&pen, ink_of_tension(tension), '|', segments);
    pen_repeat(&pen, INK_FAINT, '.', SEGMENTS - segments);
    pen_print(&pen, INK_TEXT, "%sCamo ", wide ? "   " : "  ");
    pen_print(&pen, ink_of_blend(player->blend), "%2d%%", player->blend);
    if (wide) {
        pen_print(&pen, exposed ? INK_WARY : INK_FAINT, "   %-4s",
                  player->flashlight ? "BEAM" : light);
        pen_print(&pen, player->moving ? INK_WARY : INK_FAINT, " %s",
                  player->moving ? "moving" : "still");
    }
    pen_align_right(&pen, text_columns("Battery =====  Breath ====="));
    write_gauge(&pen, "Battery", player->battery, player->flashlight ? INK_BEAM : INK_TEXT);
    write_gauge(&pen, "  Breath", player->breath, INK_TEXT);
}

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

/* What the player is doing, or has just done. */
static void write_activity(struct pen *pen, const struct hud *hud)
{
    const struct round_memory *memory = hud->memory;
    const struct frame_player *player = &memory->frame->player;

    if (hud->notice)
        pen_write(pen, INK_BRIGHT, hud->notice);
    else if (player->looting > 0)
        write_progress(pen, "Taking", player->looting);
    else if (player->painting > 0)
        write_progress(pen, "Painting", player->painting);
    else if (round_memory_age(memory, &memory->news) < NEWS_TICKS && news_of(&memory->news.event))
        pen_write(pen, INK_TEXT, news_of(&memory->news.event));
}

/* Goes at the right, if there is room. */
static void write_speech(struct pen *pen, const struct round_memory *memory)
{
    const struct dated_event *speech = &memory->speech;

    if (round_memory_age(memory, speech) >= SPEECH_TICKS)
        return;

    enum enemy_kind kind = memory->level->enemies[speech->event.who].kind;
    uint64_t pick = hash_number(hash_number(HASH_START, speech->tick), speech->event.at.x) >> 32;
    const char *line = speech_line(kind, (enum cue)speech->event.detail, (uint32_t)pick);
    int32_t columns = text_columns(enemy_title(kind)) + text_columns(line) + 4;
    if (pen->x + 2 + columns <= pen->box.width) {
        pen_align_right(pen, columns);
        pen_print(pen, ink_of_enemy(kind), "%s: \"%s\"", enemy_title(kind), line);
    }
}

static void draw_message(struct canvas *canvas, const struct hud *hud)
{
    const struct frame_player *player = &hud->memory->frame->player;
    struct pen pen = pen_on_bar(canvas, -2, PAPER_NIGHT);
    int32_t threat = worst_threat(hud->memory);

    if (threat >= 0) {
        write_reason(&pen, hud->memory, threat);
        pen.x += 2;
    }
    if (threat < 0 || hud->notice || player->looting > 0 || player->painting > 0)
        write_activity(&pen, hud);
    else
        pen.x -= 2;
    write_speech(&pen, hud->memory);
}

void hud_draw(struct canvas *canvas, const struct hud *hud)
{
    struct pen pen = pen_on_bar(canvas, -1, PAPER_NIGHT);

    pen_keys(&pen, hud->keys);
    draw_top(canvas, hud);
    draw_gauges(canvas, hud->memory);
    draw_message(canvas, hud);
}

void hud_draw_banner(struct canvas *canvas, const char *text, int32_t player_row)
{
    enum { MOST_ROWS = 3 };
    struct pen pen = pen_in(NULL, box_inset(canvas_box(canvas), 1, 0), PAPER_PANEL);

    pen_prose(&pen, INK_BRIGHT, "%s", text);

    struct box box = {0, 1, canvas->width, int_min(pen.y + 1, MOST_ROWS)};
    if (player_row < canvas->height / 2)
        box.y = canvas->height - (HUD_ROWS - 1) - box.height;
    box_fill(canvas, box, PAPER_PANEL);
    pen = pen_in(canvas, box_inset(box, 1, 0), PAPER_PANEL);
    pen_prose(&pen, INK_BRIGHT, "%s", text);
}
