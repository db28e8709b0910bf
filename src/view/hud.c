#include "view/hud.h"

#include "view/hud_message.h"
#include "view/hud_party.h"

enum { SEGMENTS = 10, GAUGE_WIDTH = 5, GOOD_BLEND = 65, POOR_BLEND = 40, WIDEST = 100 };
enum { LEAST_KEY_COLUMNS = 16, RESERVES_COLUMNS = sizeof "Battery =====Breath =====" - 1 };

enum { ALARM_COLUMN = sizeof "Tension ..........  Camo 90% carpet  " - 1 };

/* How much a row leaves out, to fit. */
enum brevity { IN_FULL, NO_PAR, BRIEF, TERSE, BAREST };

static void write_count(struct pen *pen, const char *label, int32_t taken, int32_t needed)
{
    pen_write(pen, INK_LOOT, label);
    pen_write_number(pen, INK_LOOT, taken);
    pen_write(pen, INK_LOOT, "/");
    pen_write_number(pen, INK_LOOT, needed);
}

static void write_time(struct pen *pen, enum ink ink, const char *label, int32_t seconds)
{
    pen_write(pen, ink, label);
    pen_write(pen, ink, clock_face(seconds).text);
}

static void write_goal(struct pen *pen, const struct level *level, const struct frame *frame)
{
    int32_t head_start = frame_head_start(level, frame);
    int32_t ticks_left =
        (level->headstart_seconds + level->survive_seconds) * TICKS_PER_SECOND - frame->tick;

    if (head_start > 0)
        pen_print(pen, INK_GOOD, "Head start %s  ",
                  clock_face((head_start - 1) / TICKS_PER_SECOND + 1).text);
    if (level->goal == GOAL_SURVIVE && head_start == 0)
        write_time(pen, INK_LOOT, "Survive ",
                   int_max(ticks_left + TICKS_PER_SECOND - 1, 0) / TICKS_PER_SECOND);
    else if (level->goal == GOAL_SURVIVE)
        pen_write(pen, INK_LOOT, "Hide");
    else if (frame->player.prizes < level_prizes_needed(level))
        write_count(pen, "Prize ", frame->player.prizes, level_prizes_needed(level));
    else if (frame->player.loot < level_loot_needed(level))
        write_count(pen, "Loot ", frame->player.loot, level_loot_needed(level));
    else if (frame_alarmed(level, frame))
        pen_write(pen, INK_DANGER, "Exit barred");
    else
        pen_write(pen, INK_GOOD, "Reach EX");
}

static void write_keys(struct pen *pen, const struct level *level, int32_t keys,
                       enum brevity brevity)
{
    if (keys == EVERY_KEY)
        pen_write(pen, INK_LOOT, brevity >= TERSE ? " k" : "  Pick");
    if (keys == 0 || keys == EVERY_KEY)
        return;
    pen_write(pen, (keys & key_bit(0)) ? INK_LOOT : INK_FAINT, brevity >= TERSE ? " k" : "  Key");
    pen_write(pen, INK_TEXT, keys != key_bit(0) && brevity < TERSE ? " " : "");
    for (int32_t key = 1; key < MOST_KEYS; key++) {
        if (keys & key_bit(key) && level->key_names[key]) {
            struct look look = look_of_key(level, key);
            pen_repeat(pen, look.ink, (grapheme)look.right, 1);
        }
    }
}

static void write_status(struct pen *pen, const struct hud *hud, enum brevity brevity)
{
    const struct level *level = hud->memory->level;
    const struct frame *frame = hud->memory->frame;
    const struct frame_player *player = &frame->player;

    pen_write(pen, INK_TEXT, "  ");
    if (frame->party.mode == MODE_HIDE) {
        hud_party_write_status(pen, level, frame);
        return;
    }
    write_goal(pen, level, frame);
    if (brevity < BAREST && (player->purse > 0 || level->goal == GOAL_PRIZE)) {
        pen_write(pen, INK_FAINT, brevity >= TERSE ? " $" : "  Purse ");
        pen_write_number(pen, INK_LOOT, player->purse);
    }
    write_keys(pen, level, player->keys, brevity);
    pen_write(pen, INK_FAINT, brevity < BRIEF ? "  Pebbles " : "  o");
    pen_write_number(pen, INK_TEXT, player->pebbles);
    pen_write(pen, INK_FAINT, brevity >= TERSE ? " " : "  Health ");
    pen_repeat(pen, player->health > 1 ? INK_GOOD : INK_DANGER, '+',
               int_min(player->health, SEGMENTS));
    pen_repeat(pen, INK_FAINT, '.', int_min(hud->full_health, SEGMENTS) - player->health);
    if (level->goal == GOAL_SURVIVE)
        return;
    write_time(pen, INK_TEXT, "  ", frame->tick / TICKS_PER_SECOND);
    if (brevity == IN_FULL)
        write_time(pen, INK_FAINT, "/", level->par_seconds);
}

static int32_t status_columns(const struct hud *hud, enum brevity brevity)
{
    struct pen measure = pen_in(NULL, (struct box){0}, PAPER_PANEL);

    write_status(&measure, hud, brevity);
    return measure.x;
}

static const char *room_name(const struct round_memory *memory)
{
    const char *name = level_room_name(memory->level, memory->frame->player.at);

    return name ? name : "";
}

/* Where both names do not fit, the room's is the one that shows. */
static void write_top(struct pen *pen, const struct hud *hud)
{
    const char *title = hud->title ? hud->title : hud->memory->level->name;
    const char *room = hud->title ? "" : room_name(hud->memory);
    int32_t needed = text_columns(*room ? room : title);
    enum brevity brevity = IN_FULL;
    int32_t columns = status_columns(hud, brevity);

    while (brevity < BAREST && needed + columns > pen->box.width)
        columns = status_columns(hud, ++brevity);
    if (*room && text_columns(title) + 2 + needed + columns <= pen->box.width) {
        pen_write(pen, INK_ACCENT, title);
        pen->x += 2;
    }
    pen_write_within(pen, *room ? INK_TEXT : INK_ACCENT, *room ? room : title,
                     pen->box.width - columns - pen->x);
    pen_align_right(pen, columns);
    write_status(pen, hud, brevity);
}

static void write_tension(struct pen *pen, const struct frame *frame)
{
    fixed tension = frame_tension(frame);
    int32_t segments = int_min(tension / (FIXED_ONE / SEGMENTS), SEGMENTS);

    pen_write(pen, INK_FAINT, "Tension ");
    pen_repeat(pen, ink_of_tension(tension), '|', segments);
    pen_repeat(pen, INK_FAINT, '.', SEGMENTS - segments);
}

/* A change is picked out for a moment. */
static void write_alarm(struct pen *pen, const struct hud *hud, enum brevity brevity)
{
    enum { CHANGE_TICKS = 3 * TICKS_PER_SECOND };
    static const enum ink inks[ALARM_COUNT] = {INK_GOOD, INK_WARY, INK_DANGER};
    const struct round_memory *memory = hud->memory;
    enum alarm alarm = memory->frame->alarm;

    if (!level_has_alarm(memory->level, hud->rules))
        return;
    pen_write(pen, INK_FAINT, brevity >= TERSE ? "" : "House ");
    pen->paper = round_memory_age(memory, &memory->alarm) < CHANGE_TICKS ? PAPER_BODY : PAPER_PANEL;
    pen_write(pen, inks[alarm], alarm_names[alarm]);
    pen->paper = PAPER_PANEL;
}

static enum ink ink_of_blend(int32_t blend)
{
    if (blend >= GOOD_BLEND)
        return INK_GOOD;
    return blend >= POOR_BLEND ? INK_WARY : INK_DANGER;
}

/* It names the floor, which the thief hides: "grass" if the paint matches, or else "not wood". */
static void write_paint(struct pen *pen, const struct round_memory *memory)
{
    const struct frame_player *player = &memory->frame->player;
    enum surface floor = grid_surface(&memory->level->grid, player->at);

    if (frame_status(memory->frame) == THIEF_SEEKING)
        return;
    pen_write(pen, INK_FAINT, "Camo ");
    pen_repeat(pen, INK_TEXT, ' ', player->blend < 10);
    pen_write_number(pen, ink_of_blend(player->blend), player->blend);
    pen_write(pen, ink_of_blend(player->blend), "% ");
    if (player->flashlight)
        pen_write(pen, INK_BEAM, "light on");
    else if (memory->paint == SURFACE_COUNT || memory->level->kit.no_paint)
        pen_write(pen, INK_FAINT, "bare");
    else if (floor != memory->paint)
        pen_print(pen, INK_DANGER, "not %s", surface_names[floor]);
    else
        pen_write(pen, ink_of_surface(floor), surface_names[floor]);
}

static void write_gauge(struct pen *pen, const char *label, int32_t value, enum ink ink)
{
    int32_t filled = (value * GAUGE_WIDTH + GAUGE_FULL - 1) / GAUGE_FULL;

    pen_write(pen, INK_FAINT, label);
    pen_repeat(pen, filled > 1 ? ink : INK_DANGER, '=', filled);
    pen_repeat(pen, INK_FAINT, '.', GAUGE_WIDTH - filled);
}

static void write_reserves(struct pen *pen, const struct frame_player *player, int32_t gap)
{
    pen_align_right(pen, RESERVES_COLUMNS + gap);
    write_gauge(pen, "Battery ", player->battery, player->flashlight ? INK_BEAM : INK_TEXT);
    pen->x += gap;
    write_gauge(pen, "Breath ", player->breath, INK_TEXT);
}

/* Fills a row of the HUD from edge to edge, and gives a pen for the part of it that is in use. */
static struct pen pen_on_row(struct canvas *canvas, struct box frame, int32_t row)
{
    struct box bar = box_row(frame, row);

    box_fill(canvas, (struct box){0, bar.y, canvas->width, 1}, PAPER_PANEL);
    return pen_in(canvas, box_inset(bar, 1, 0), PAPER_PANEL);
}

/* The alarm keeps its column unless the paint needs it, and the gaps close up before a word goes.
 */
static void write_gauges_in_line(struct pen *pen, const struct hud *hud)
{
    struct pen measure = pen_in(NULL, (struct box){0}, PAPER_PANEL);

    write_tension(pen, hud->memory->frame);
    write_paint(&measure, hud->memory);
    write_alarm(&measure, hud, IN_FULL);

    int32_t spare = pen->box.width - pen->x - measure.x - RESERVES_COLUMNS;
    int32_t gap = spare >= 6 ? 2 : 1;
    pen->x += gap;
    write_paint(pen, hud->memory);
    pen->x = int_max(pen->x + (spare >= 8 ? 2 : 1), ALARM_COLUMN);
    write_alarm(pen, hud, IN_FULL);
    write_reserves(pen, &hud->memory->frame->player, gap);
}

static void draw_gauges(struct canvas *canvas, struct box frame, const struct hud *hud)
{
    struct pen pen = pen_on_row(canvas, frame, -3);

    if (canvas->width >= HUD_WIDE_COLUMNS) {
        write_gauges_in_line(&pen, hud);
        return;
    }
    write_alarm(&pen, hud, TERSE);
    write_reserves(&pen, &hud->memory->frame->player, 2);
    pen = pen_on_row(canvas, frame, -4);
    write_tension(&pen, hud->memory->frame);
    pen.x++;
    write_paint(&pen, hud->memory);
}

/* The box whose top and bottom rows the HUD takes: as near the house as 80x24 allows. */
static struct box frame_of(const struct canvas *canvas, const struct grid *grid)
{
    enum { USUAL_SCENE_ROWS = 20 };
    int32_t width = int_clamp(TILE_COLUMNS * grid->width, HUD_WIDE_COLUMNS, WIDEST);
    int32_t spare_rows =
        camera_rows(canvas->width, canvas->height) - int_max(grid->height + 2, USUAL_SCENE_ROWS);

    return box_inset(canvas_box(canvas), int_max(canvas->width - width, 0) / 2,
                     int_max(spare_rows, 0) / 2);
}

/* It goes at the right, and the pen's box then ends short of it. */
static void write_gap(struct pen *pen, const struct race *race)
{
    struct pen right = *pen;
    struct text gap = {0};

    race_write_gap(race, pen->canvas->width < HUD_WIDE_COLUMNS, &gap);
    pen_align_right(&right, text_columns(gap.data));
    pen->box.width = right.x - 2;
    pen_write(&right, race->gap > 0 ? INK_WARY : INK_GOOD, gap.data);
    text_free(&gap);
}

void hud_draw(struct canvas *canvas, const struct hud *hud, const struct scene *scene)
{
    struct box frame = frame_of(canvas, &hud->memory->level->grid);
    struct pen pen = pen_on_row(canvas, frame, 0);

    write_top(&pen, hud);
    draw_gauges(canvas, frame, hud);
    pen = pen_on_row(canvas, frame, -2);
    if (hud->notice || hud_party_write_news(&pen, hud->memory, hud->names, hud->use_key))
        hud_write_message(&pen, scene, hud->notice, hud->use_key);
    pen = pen_on_row(canvas, frame, -1);
    if (scene->race)
        write_gap(&pen, scene->race);
    hud_party_write_badges(&pen, hud->memory->frame, hud->names, pen.box.width - LEAST_KEY_COLUMNS);
    pen_keys(&pen, hud->keys);
}

void hud_draw_banner(struct canvas *canvas, const struct grid *grid, const char *text,
                     int32_t player_row)
{
    struct box frame = frame_of(canvas, grid);
    int32_t rows = camera_rows(canvas->width, frame.height);
    struct pen pen = pen_in(NULL, box_inset(frame, 1, 0), PAPER_PANEL);

    pen_prose(&pen, INK_BRIGHT, "%s", text);

    struct box box = {frame.x, frame.y + 1, frame.width, int_min(pen.y + 1, rows / 2 - 1)};
    if (player_row <= frame.y + rows / 2)
        box.y += rows - box.height;
    box_fill(canvas, box, PAPER_PANEL);
    pen = pen_in(canvas, box_inset(box, 1, 0), PAPER_PANEL);
    pen_prose(&pen, INK_BRIGHT, "%s", text);
}
