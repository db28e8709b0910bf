#include "view/debrief.h"

#include "view/debrief_win.h"
#include "view/look.h"
#include "view/overview.h"
#include "view/page.h"

enum {
    TEXT_WIDTH = 38,
    LEAST_TEXT_WIDTH = 36,
    LEAST_TWO_COLUMNS = 72,
    GRAPH_ROWS = 3,
    LEAST_ROUTE_ROWS = 4
};

static void leave_line(struct pen *pen, bool is_narrow)
{
    if (!is_narrow)
        pen_newline(pen);
}

static void write_win(struct pen *pen, const struct debrief *debrief, bool is_narrow)
{
    struct win win = {debrief->memory, debrief->rules, debrief->score, debrief->medals_before,
                      debrief->is_scored};

    win_write_score(pen, &win, is_narrow);
    if (debrief->standing[0])
        pen_prose(pen, INK_BRIGHT, "%s\n", debrief->standing);
    leave_line(pen, is_narrow);
    win_write_medals(pen, &win);
    if (!is_narrow)
        win_write_next_medal(pen, &win);
}

static void write_loss(struct pen *pen, const struct debrief *debrief, bool is_narrow)
{
    const struct round_memory *memory = debrief->memory;
    struct text reason = {0};
    struct text advice = {0};
    struct text proof = {0};

    capture_cause_explain(memory->cause, memory->level, memory->frame, &reason);
    if (debrief->what_if)
        what_if_explain(debrief->what_if, &advice, &proof);
    if (advice.length == 0)
        text_add(&advice, capture_cause_advice(memory->cause, memory->level, memory->frame));
    pen_prose(pen, INK_TEXT, "%s\n", reason.data);
    leave_line(pen, is_narrow);
    pen_prose(pen, INK_GOOD, "%s\n", advice.data);
    if (proof.length > 0)
        pen_prose(pen, INK_FAINT, "%s\n", proof.data);
    text_free(&reason);
    text_free(&advice);
    text_free(&proof);
}

/* Returns how many rows it took. */
static int32_t draw_words(struct canvas *canvas, struct box box, const struct debrief *debrief,
                          bool is_narrow)
{
    struct pen pen = pen_in(canvas, box, PAPER_NIGHT);

    if (debrief->memory->frame->status == STATUS_WON)
        write_win(&pen, debrief, is_narrow);
    else if (debrief->memory->frame->status == STATUS_LOST)
        write_loss(&pen, debrief, is_narrow);
    return pen.y;
}

static void write_log_entry(struct pen *pen, const struct level *level,
                            const struct log_entry *entry)
{
    static const enum ink alarm_inks[ALARM_COUNT] = {INK_TEXT, INK_WARY, INK_DANGER};
    struct text words = {0};

    house_log_tell(level, &entry->event, false, &words);
    pen_print(pen, INK_FAINT, "%s ", clock_face(entry->tick / TICKS_PER_SECOND).text);
    if (text_columns(words.data) > pen->box.width - pen->x && entry->event.type != EVENT_ALARM) {
        text_truncate(&words, 0);
        text_printf(&words, "%s: ", enemy_short_name(level, entry->event.who));
        naming_capitalise(&words, 0);
        house_log_tell(level, &entry->event, true, &words);
    }
    pen_write_within(pen,
                     entry->event.type == EVENT_ALARM ? alarm_inks[entry->event.detail] : INK_TEXT,
                     words.data, pen->box.width - pen->x);
    pen_newline(pen);
    text_free(&words);
}

static int32_t log_rows_wanted(const struct debrief *debrief)
{
    return int_clamp(debrief->memory->log.total,
                     level_has_alarm(debrief->memory->level, debrief->rules), HOUSE_LOG_ENTRIES);
}

/* At the foot of the box, in at most `most_rows`. Returns how many it took. */
static int32_t draw_log(struct canvas *canvas, struct box box, const struct debrief *debrief,
                        int32_t most_rows)
{
    const struct house_log *log = &debrief->memory->log;
    int32_t rows = int_min(log_rows_wanted(debrief), most_rows);
    int32_t shown = log->total > rows ? rows - 1 : log->total;
    struct pen pen = pen_in(canvas, (struct box){box.x, box.y + box.height - rows, box.width, rows},
                            PAPER_NIGHT);

    if (rows < 1 || (shown == 0 && log->total > 0))
        return 0;
    for (int32_t i = 0; i < shown; i++)
        write_log_entry(&pen, debrief->memory->level, &log->entries[i]);
    if (log->total == 0)
        pen_write(&pen, INK_FAINT, "The house found nothing.");
    else if (shown < log->total)
        pen_print(&pen, INK_FAINT, "     and %d more", log->total - shown);
    return rows;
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
    struct clock_face length = clock_face(memory->frame->tick / TICKS_PER_SECOND);

    pen_write(&pen, INK_FAINT, "Tension");
    pen_align_right(&pen, text_columns(length.text));
    pen_write(&pen, INK_FAINT, length.text);
    pen_newline(&pen);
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

static void draw_route_and_legend(struct canvas *canvas, struct box box,
                                  const struct round_memory *memory)
{
    static const char legend[] = "o unseen  ! in view";
    struct pen pen = pen_in(canvas, box_row(box, -1), PAPER_NIGHT);

    box.height--;
    overview_draw_route(canvas, box, memory);
    pen_align_centre(&pen, text_columns(legend));
    pen_write(&pen, INK_FAINT, legend);
}

/* The house has first call on the room. The log goes below it or below the words, wherever more of
 * it fits, and the graph takes what is left. */
static void draw_two_columns(struct canvas *canvas, struct box body, const struct debrief *debrief)
{
    enum { GAP = 2, LEAST_LOG_ROWS = 4 };
    const struct grid *grid = &debrief->memory->level->grid;
    int32_t width = int_clamp(body.width - GAP - grid->width, LEAST_TEXT_WIDTH,
                              int_max(TEXT_WIDTH, body.width / 3));
    struct box words = {body.x + body.width - width, body.y + 1, width, body.height - 1};
    struct box route = {body.x, body.y, body.width - width - GAP, body.height};
    int32_t below_words = words.height - draw_words(canvas, words, debrief, false) - 1;
    int32_t below_house = int_max(route.height - grid->height - 1, 0);

    if (below_words >= LEAST_LOG_ROWS && below_words > below_house &&
        below_house < log_rows_wanted(debrief)) {
        int32_t rows = draw_log(canvas, words, debrief, below_words) + 1;
        words.height -= rows;
        below_words -= rows;
    } else {
        route.height -= draw_log(canvas, route, debrief, int_max(below_house, LEAST_LOG_ROWS));
    }
    if (below_words > GRAPH_ROWS)
        draw_graph(
            canvas,
            (struct box){words.x, words.y + words.height - GRAPH_ROWS - 1, width, GRAPH_ROWS + 1},
            debrief->memory);
    draw_route_and_legend(canvas, route, debrief->memory);
}

static void draw_one_column(struct canvas *canvas, struct box body, const struct debrief *debrief)
{
    int32_t rows = draw_words(canvas, body, debrief, true);
    struct box rest = {body.x, body.y + rows, body.width, body.height - rows};

    rest.height -=
        draw_log(canvas, rest, debrief, int_min(rest.height - LEAST_ROUTE_ROWS, rest.height / 2));
    if (rest.height >= LEAST_ROUTE_ROWS)
        overview_draw_route(canvas, rest, debrief->memory);
}

static void draw_title(struct canvas *canvas, const struct debrief *debrief)
{
    const struct round_memory *memory = debrief->memory;
    struct pen pen = pen_on_bar(canvas, 0, PAPER_PANEL);

    pen_write(&pen, memory->frame->status == STATUS_WON ? INK_GOOD : INK_DANGER, headline(memory));
    pen_print(&pen, INK_TEXT, "  %s", memory->level->name);
    if (pen.box.width >= LEAST_TWO_COLUMNS ||
        pen.x + text_columns(debrief->setup) + 2 <= pen.box.width) {
        pen_align_right(&pen, text_columns(debrief->setup) + 2);
        pen_print(&pen, INK_FAINT, "  %s", debrief->setup);
    }
}

void debrief_draw(struct canvas *canvas, const struct debrief *debrief)
{
    struct box above_keys = page_draw_keys(canvas, debrief->keys);
    struct box body = {1, 1, canvas->width - 2, above_keys.y + above_keys.height - 1};

    draw_title(canvas, debrief);
    if (canvas->width >= LEAST_TWO_COLUMNS)
        draw_two_columns(canvas, body, debrief);
    else
        draw_one_column(canvas, body, debrief);
}
