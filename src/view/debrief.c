#include "view/debrief.h"

#include <stdio.h>

#include "view/look.h"
#include "view/overview.h"

enum { TEXT_WIDTH = 36, GRAPH_ROWS = 4 };

static void write_part(struct pen *pen, enum ink ink, const char *label, const char *value)
{
    pen_write(pen, ink, label);
    pen_align_right(pen, text_columns(value));
    pen_write(pen, ink, value);
    pen_newline(pen);
}

static void write_points(struct pen *pen, enum ink ink, const char *label, int32_t points)
{
    char value[16];

    snprintf(value, sizeof value, "%d", points);
    write_part(pen, ink, label, value);
}

static void write_score(struct pen *pen, const struct debrief *debrief)
{
    const struct level *level = debrief->memory->level;
    const struct frame *last = debrief->memory->frame;
    const struct score *score = &debrief->score;
    char text[64];

    snprintf(text, sizeof text, "Loot, %d taken", last->player.loot);
    write_points(pen, INK_TEXT, text, score->loot);
    if (level->goal == GOAL_SURVIVE)
        snprintf(text, sizeof text, "Time, %s survived", clock_face(level->survive_seconds).text);
    else
        snprintf(text, sizeof text, "Time, %s against par %s",
                 clock_face(last->tick / TICKS_PER_SECOND).text,
                 clock_face(level->par_seconds).text);
    write_points(pen, INK_TEXT, text, score->time);
    write_points(pen, last->spotted ? INK_FAINT : INK_TEXT,
                 last->spotted ? "Stealth: you were spotted" : "Stealth: never spotted",
                 score->stealth);
    snprintf(text, sizeof text, "x%d.%02d", score->percent / 100, score->percent % 100);
    write_part(pen, INK_TEXT, "Difficulty", text);
    write_points(pen, INK_LOOT, "Score", score->total);
}

static void write_loss(struct pen *pen, const struct round_memory *memory)
{
    struct text reason = {0};
    struct text advice = {0};

    if (memory->frame->culprit < 0)
        return;
    capture_cause_explain(&memory->cause[memory->frame->culprit], memory->level, memory->frame,
                          &reason, &advice);
    pen_prose(pen, INK_TEXT, "%s\n\n", text_string(&reason));
    pen_prose(pen, INK_GOOD, "%s\n", text_string(&advice));
    if (memory->level->grid.counts[FIXTURE_LOOT] > 0 && pen->y + 2 < pen->box.height)
        pen_prose(pen, INK_FAINT, "\nLoot %d of %d. Only a win scores.\n",
                  memory->frame->player.loot, memory->level->grid.counts[FIXTURE_LOOT]);
    text_free(&reason);
    text_free(&advice);
}

static int32_t peak_in_column(const struct round_memory *memory, int32_t column, int32_t columns)
{
    int32_t first = (int32_t)((int64_t)column * memory->samples / columns);
    int32_t end = int_max((int32_t)((int64_t)(column + 1) * memory->samples / columns), first + 1);
    int32_t peak = 0;

    for (int32_t i = first; i < end; i++)
        peak = int_max(peak, memory->tension[i]);
    return int_min(peak, 100);
}

/* Each row shows three heights, by how far up its cell a glyph reaches. */
static void draw_graph(struct canvas *canvas, struct box box, const struct round_memory *memory)
{
    enum { STEPS = 3 };
    struct pen pen = pen_in(canvas, box, PAPER_NIGHT);

    write_part(&pen, INK_FAINT, "Tension", clock_face(memory->frame->tick / TICKS_PER_SECOND).text);
    pen.paper = PAPER_PANEL;
    for (int32_t row = GRAPH_ROWS - 1; row >= 0; row--, pen_newline(&pen)) {
        for (int32_t column = 0; column < box.width; column++) {
            int32_t peak = peak_in_column(memory, column, box.width);
            int32_t height =
                int_clamp((peak * GRAPH_ROWS * STEPS + 99) / 100 - row * STEPS, 0, STEPS);
            pen_repeat(&pen, ink_of_tension(HUNDREDTHS(peak)), (row == 0 ? "_.:|" : " .:|")[height],
                       1);
        }
    }
}

static const char *headline(const struct round_memory *memory)
{
    bool was_found = memory->frame->spotted || memory->wound.tick != LONG_AGO_TICK;

    if (memory->frame->status != STATUS_WON)
        return "CAUGHT";
    if (memory->level->goal == GOAL_SURVIVE)
        return was_found ? "YOU LASTED" : "NEVER FOUND";
    return was_found ? "YOU GOT AWAY" : "A CLEAN GETAWAY";
}

void debrief_draw(struct canvas *canvas, const struct debrief *debrief)
{
    const struct round_memory *memory = debrief->memory;
    bool won = memory->frame->status == STATUS_WON;
    struct box text = {canvas->width - TEXT_WIDTH - 1, 2, TEXT_WIDTH,
                       canvas->height - GRAPH_ROWS - 5};
    struct box route = {1, 1, text.x - 3, canvas->height - 3};
    struct pen pen = pen_on_bar(canvas, 0, PAPER_PANEL);

    pen_write(&pen, won ? INK_GOOD : INK_DANGER, headline(memory));
    pen_print(&pen, INK_TEXT, "  %s", memory->level->name);
    pen_align_right(&pen, text_columns(debrief->setup) + 2);
    pen_print(&pen, INK_FAINT, "  %s", debrief->setup);
    overview_draw_route(canvas, route, memory);
    pen = pen_in(canvas, (struct box){route.x, canvas->height - 2, route.width, 1}, PAPER_NIGHT);
    pen_align_centre(&pen, text_columns("o unseen  ! in view"));
    pen_write(&pen, INK_FAINT, "o unseen  ! in view");
    pen = pen_in(canvas, text, PAPER_NIGHT);
    if (won)
        write_score(&pen, debrief);
    else
        write_loss(&pen, memory);
    pen_prose(&pen, INK_BRIGHT, "\n%s", debrief->standing);
    draw_graph(canvas, (struct box){text.x, text.y + text.height, text.width, GRAPH_ROWS + 1},
               memory);
    pen = pen_on_bar(canvas, -1, PAPER_PANEL);
    pen_keys(&pen, debrief->keys);
}
