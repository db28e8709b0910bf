#include "view/hud_message.h"

#include "view/news.h"

enum { SEGMENTS = 10, POCKET_RANGE = 8 };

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
    pen->x += 2;
}

static void write_progress(struct pen *pen, const char *label, int32_t tenths)
{
    pen_print(pen, INK_GOOD, "%s ", label);
    pen_repeat(pen, INK_GOOD, '=', tenths);
    pen_repeat(pen, INK_FAINT, '.', SEGMENTS - tenths);
    pen->x += 2;
}

/* Writes a sentence if there is one, and leaves a gap after it. */
static void write_news(struct pen *pen, enum ink ink, const struct round_memory *memory,
                       void (*news)(const struct round_memory *, struct text *))
{
    struct text text = {0};

    news(memory, &text);
    if (text.length > 0)
        pen_print(pen, ink, "%s  ", text.data);
    text_free(&text);
}

static void write_activity(struct pen *pen, const struct hud *hud)
{
    const struct frame_player *player = &hud->memory->frame->player;

    if (hud->notice)
        pen_print(pen, INK_BRIGHT, "%s  ", hud->notice);
    else if (player->looting > 0)
        write_progress(pen, "Taking", player->looting);
    else if (player->forging > 0)
        write_progress(pen, "Forging", player->forging);
    else if (player->painting > 0)
        write_progress(pen, "Painting", player->painting);
    else
        write_news(pen, INK_TEXT, hud->memory, news_of_player);
}

/* Tells of a watcher in sight and nearby who has something to steal. */
static void news_of_pockets(const struct round_memory *memory, struct text *out)
{
    const struct frame *frame = memory->frame;

    for (int32_t id = 0; id < frame->enemy_count && out->length == 0; id++) {
        const struct frame_enemy *enemy = &frame->enemies[id];
        enum carried carries = memory->level->enemies[id].carries;
        if (carries != CARRIES_NOTHING && !enemy->robbed && enemy->presence == PRESENCE_SEEN &&
            point_within(enemy->at, frame->player.at, POCKET_RANGE)) {
            news_add_name(memory->level, id, out);
            text_add(out, carries == CARRIES_KEY ? " has a key." : " has a purse.");
        }
    }
}

/* What is said when there is no news. */
static void write_situation(struct pen *pen, const struct round_memory *memory)
{
    const struct frame_player *player = &memory->frame->player;

    if (player->hidden)
        pen_write(pen, INK_GOOD, "hidden  ");
    else if (point_exists(player->keyhole))
        pen_write(pen, INK_GOOD, "at the keyhole  ");
    else if (player->lit || player->flashlight)
        pen_write(pen, INK_WARY, "in the light  ");
    else
        pen_write(pen, INK_FAINT, "in the dark  ");
    write_news(pen, INK_FAINT, memory, news_of_pockets);
}

/* A line that has no place in the scene, as its speaker is out of sight. */
static void write_speech(struct pen *pen, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const char *line = round_memory_speech(memory);

    if (!line || scene_speech_box(scene).width > 0)
        return;

    const struct orders *speaker = &memory->level->enemies[memory->speech.event.who];
    const char *name = speaker->title ? speaker->title : enemy_title(speaker->kind);
    int32_t room = pen->box.width - pen->x - text_columns(line);
    if (room >= text_columns(name) + 4)
        pen_print(pen, ink_of_enemy(speaker->kind), "%s: \"%s\"", name, line);
    else if (room >= 0 || pen->x == 0)
        pen_write(pen, ink_of_enemy(speaker->kind), line);
}

/* It goes at the right, over the end of a long message. */
static void write_use(struct pen *pen, const struct hud *hud)
{
    static const char *const labels[USE_KIND_COUNT] = {
        [USE_PICK_POCKET] = "pick pocket", [USE_FORGE] = "forge copy", [USE_DOUSE] = "douse lamp",
        [USE_SHUT] = "shut door",          [USE_OPEN] = "open door",   [USE_UNLOCK] = "unlock",
        [USE_LOCKED] = "needs a key",
    };
    enum use_kind kind = frame_use(hud->memory->level, hud->memory->frame).kind;

    if (!hud->use_key || hud->notice || !labels[kind])
        return;
    pen_align_right(pen, text_columns(hud->use_key) + 3 + text_columns(labels[kind]));
    pen_print(pen, INK_ACCENT, "  %s", hud->use_key);
    pen_print(pen, kind == USE_LOCKED ? INK_FAINT : INK_TEXT, " %s", labels[kind]);
}

static bool is_free(const struct pen *pen)
{
    enum { LEAST_MESSAGE = 24 };

    return pen->box.width - pen->x >= LEAST_MESSAGE;
}

/* The most pressing comes first, and the rest follow while there is room. A notice and the house's
 * news are brief, so they go before the reason for tension where both would not fit. */
void hud_write_message(struct pen *pen, const struct hud *hud, const struct scene *scene)
{
    int32_t threat = worst_threat(hud->memory);
    bool is_wide = pen->box.width >= HUD_WIDE_COLUMNS - 2;

    if (threat >= 0 && is_wide)
        write_reason(pen, hud->memory, threat);
    if (hud->notice)
        write_activity(pen, hud);
    if (is_free(pen))
        write_news(pen, INK_WARY, hud->memory, news_of_house);
    if (threat >= 0 && !is_wide && is_free(pen))
        write_reason(pen, hud->memory, threat);
    if (!hud->notice && is_free(pen))
        write_activity(pen, hud);
    write_speech(pen, scene);
    if (pen->x == 0)
        write_situation(pen, hud->memory);
    write_use(pen, hud);
}
