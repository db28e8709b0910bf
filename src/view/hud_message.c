#include "view/hud_message.h"

#include "game/pockets.h"
#include "view/news.h"

enum { SEGMENTS = 10 };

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
    else if (enemy->state == STATE_HIGH_AGGRESSION)
        pen_write(pen, INK_DANGER, "dread: you lingered. Move on!");
    else
        pen_write(pen, INK_GHOST, "dread: the Ghost is near");
    pen->x += 2;
}

/* The first thing on the line is written even if it must be cut short. */
static bool has_room(const struct pen *pen, int32_t columns)
{
    return pen->x == 0 || pen->x + columns <= pen->box.width;
}

static void write_progress(struct pen *pen, const char *label, int32_t tenths)
{
    if (!has_room(pen, text_columns(label) + 1 + SEGMENTS))
        return;
    pen_print(pen, INK_GOOD, "%s ", label);
    pen_repeat(pen, INK_GOOD, '=', tenths);
    pen_repeat(pen, INK_FAINT, '.', SEGMENTS - tenths);
    pen->x += 2;
}

/* Writes a sentence if there is one and it fits, and leaves a gap after it. */
static void write_news(struct pen *pen, enum ink ink, const struct round_memory *memory,
                       void (*news)(const struct round_memory *, struct text *))
{
    struct text text = {0};

    news(memory, &text);
    if (text.length > 0 && has_room(pen, text_columns(text.data)))
        pen_print(pen, ink, "%s  ", text.data);
    text_free(&text);
}

/* A Ghost's reach, or else a wound that is fresh. A Guard's aim is drawn in the scene. */
static void news_of_blow(const struct round_memory *memory, struct text *out)
{
    enum { WOUND_NEWS_TICKS = 3 * TICKS_PER_SECOND / 2 };
    const struct frame *frame = memory->frame;
    const struct event *wound = &memory->wound.event;

    for (int32_t id = 0; id < frame->enemy_count; id++) {
        if (memory->level->enemies[id].kind == ENEMY_GHOST && frame->enemies[id].striking &&
            frame->enemies[id].quarry == frame->viewer) {
            text_add(out, "It reaches! Light it!");
            return;
        }
    }
    if (round_memory_age(memory, &memory->wound) >= WOUND_NEWS_TICKS || wound->type != EVENT_HIT ||
        wound->who == BY_PLAYER)
        return;
    news_add_name(memory->level, wound->who, out);
    text_add(out, memory->level->enemies[wound->who].kind == ENEMY_GHOST ? " touched you."
                                                                         : " hit you.");
}

static void write_activity(struct pen *pen, const struct round_memory *memory)
{
    const struct frame_player *player = &memory->frame->player;

    if (player->looting > 0)
        write_progress(pen, "Taking", player->looting);
    else if (player->forging > 0)
        write_progress(pen, "Forging", player->forging);
    else if (player->painting > 0)
        write_progress(pen, "Painting", player->painting);
    else
        write_news(pen, INK_TEXT, memory, news_of_player);
}

/* Tells of a watcher in sight and nearby who has something to steal. */
static void news_of_pockets(const struct round_memory *memory, struct text *out)
{
    const struct frame *frame = memory->frame;

    for (int32_t id = 0; id < frame->enemy_count && out->length == 0; id++) {
        const struct frame_enemy *enemy = &frame->enemies[id];
        enum carried carries = memory->level->enemies[id].carries;
        if (carries != CARRIES_NOTHING && !enemy->robbed && enemy->presence == PRESENCE_SEEN &&
            point_within(enemy->at, frame->player.at, POCKET_SHOWN_RANGE)) {
            news_add_name(memory->level, id, out);
            text_add(out, carries == CARRIES_KEY ? " has a key." : " has a purse.");
        }
    }
}

/* The thief hides the floor, so it is named to one who has stopped on it with the wrong paint. */
static void news_of_floor(const struct round_memory *memory, struct text *out)
{
    const struct frame_player *player = &memory->frame->player;
    enum surface floor = grid_surface(&memory->level->grid, player->at);

    if (player->moving || player->hidden || floor == memory->paint || memory->level->kit.no_paint)
        return;
    text_printf(out, "on %s", surface_names[floor]);
    if (memory->paint != SURFACE_COUNT)
        text_printf(out, ", painted for %s", surface_names[memory->paint]);
}

static void news_of_capture(const struct round_memory *memory, struct text *out)
{
    capture_cause_name_culprit(memory->level, memory->frame->culprit, out);
    text_add_char(out, '.');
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
    write_news(pen, INK_FAINT, memory, news_of_floor);
    write_news(pen, INK_FAINT, memory, news_of_pockets);
}

/* A line that has no place in the scene, as its speaker is out of sight or a chase needs the floor.
 */
static void write_speech(struct pen *pen, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const char *line = round_memory_speech(memory);

    if (!line || scene_speech_box(scene).width > 0)
        return;

    const struct orders *speaker = &memory->level->enemies[memory->speech.event.who];
    const char *name = enemy_short_name(memory->level, memory->speech.event.who);
    int32_t room = pen->box.width - pen->x - text_columns(line);
    struct text words = {0};
    if (room < text_columns(name) + 4)
        name = enemy_title(speaker->kind);
    if (room >= text_columns(name) + 4)
        text_printf(&words, "%s: \"%s\"", name, line);
    else if (pen->x == 0)
        text_add(&words, line);
    naming_capitalise(&words, 0);
    pen_write(pen, ink_of_enemy(speaker->kind), text_string(&words));
    text_free(&words);
}

/* It goes at the right, and the pen's box then ends short of it. */
static void write_use(struct pen *pen, const struct round_memory *memory, const char *key)
{
    static const char *const labels[USE_KIND_COUNT] = {
        [USE_PICK_POCKET] = "pick pocket", [USE_FORGE] = "forge copy", [USE_DOUSE] = "douse lamp",
        [USE_SHUT] = "shut door",          [USE_OPEN] = "open door",   [USE_UNLOCK] = "unlock",
        [USE_LOCKED] = "needs a key",
    };
    enum use_kind kind = frame_use(memory->level, memory->frame).kind;
    struct pen right = *pen;

    if (!labels[kind])
        return;
    pen_align_right(&right, text_columns(key) + 1 + text_columns(labels[kind]));
    pen->box.width = right.x - 2;
    pen_write(&right, INK_ACCENT, key);
    pen_print(&right, kind == USE_LOCKED ? INK_FAINT : INK_TEXT, " %s", labels[kind]);
}

/* What will soonest be gone comes first, and the rest follow while there is room. The last
 * frame of a round tells only how it ended. */
void hud_write_message(struct pen *pen, const struct scene *scene, const char *notice,
                       const char *use_key)
{
    const struct round_memory *memory = scene->memory;
    int32_t threat = worst_threat(memory);
    bool is_alone = memory->frame->party.count <= 1;
    bool is_lost = is_alone && memory->frame->culprit >= 0;
    bool is_over = is_lost || (is_alone && memory->frame->status == STATUS_WON);

    if (!notice && use_key)
        write_use(pen, memory, use_key);
    if (!is_over && scene->marked < 0) /* the replay of a capture is too late for warnings */
        write_news(pen, INK_DANGER, memory, news_of_blow);
    if (notice && has_room(pen, text_columns(notice)))
        pen_print(pen, INK_BRIGHT, "%s  ", notice);
    if (is_lost)
        write_news(pen, INK_DANGER, memory, news_of_capture);
    if (is_over)
        return;
    write_news(pen, INK_WARY, memory, news_of_find);
    if (threat >= 0 && has_room(pen, text_columns("seen: close, moving x3, camo 90%")))
        write_reason(pen, memory, threat);
    write_news(pen, INK_WARY, memory, news_of_alarm);
    write_activity(pen, memory);
    write_speech(pen, scene);
    if (pen->x == 0)
        write_situation(pen, memory);
}
