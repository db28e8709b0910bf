#include "view/debrief_win.h"

#include <stdio.h>

static const char *const medal_titles[MEDAL_COUNT] = {"Unseen", "Traceless", "Clean sweep",
                                                      "Swift"};

static void write_points(struct pen *pen, enum ink ink, int32_t points)
{
    char value[16];

    snprintf(value, sizeof value, " %d", points);
    pen_align_right(pen, text_columns(value));
    pen_write(pen, ink, value);
    pen_newline(pen);
}

static void write_parts(struct pen *pen, const struct win *win)
{
    const struct level *level = win->memory->level;
    const struct frame *last = win->memory->frame;
    const struct score *score = &win->score;

    pen_print(pen, INK_TEXT, "Loot, %d taken", last->player.loot + last->player.prizes);
    write_points(pen, INK_TEXT, score->loot);
    if (level->goal == GOAL_SURVIVE)
        pen_print(pen, INK_TEXT, "Time, %s survived", clock_face(level->survive_seconds).text);
    else
        pen_print(pen, INK_TEXT, "Time, %s against par %s",
                  clock_face(last->tick / TICKS_PER_SECOND).text,
                  clock_face(level->par_seconds).text);
    write_points(pen, INK_TEXT, score->time);
    if (win->rules->score.full_health > 0) {
        pen_print(pen, INK_TEXT, "Health, %d left", last->player.health);
        write_points(pen, INK_TEXT, score->health);
    }
    pen_write(pen, INK_TEXT, last->spotted ? "Stealth, spotted" : "Stealth, never spotted");
    write_points(pen, INK_TEXT, score->stealth);
    pen_write(pen, INK_TEXT, "Difficulty");
    pen_align_right(pen, text_columns("x1.00"));
    pen_print(pen, INK_TEXT, "x%d.%02d", score->percent / 100, score->percent % 100);
    pen_newline(pen);
}

void win_write_score(struct pen *pen, const struct win *win, bool briefly)
{
    const struct score *score = &win->score;

    if (!briefly)
        write_parts(pen, win);
    pen_write(pen, INK_LOOT, "Score");
    if (briefly)
        pen_print(pen, INK_FAINT, " in %s",
                  clock_face(win->memory->frame->tick / TICKS_PER_SECOND).text);
    write_points(pen, INK_LOOT, score->total);
    if (!briefly)
        return;
    pen_prose(pen, INK_FAINT, "loot %d, time %d, stealth %d", score->loot, score->time,
              score->stealth);
    if (score->health > 0)
        pen_prose(pen, INK_FAINT, ", health %d", score->health);
    pen_newline(pen);
}

static const struct log_entry *spoiler_of(const struct win *win, enum medal medal)
{
    return medal == MEDAL_UNSEEN ? &win->memory->log.spotted : &win->memory->log.last_straw;
}

static int32_t seconds_over_par(const struct round_memory *memory)
{
    return memory->frame->tick / TICKS_PER_SECOND - memory->level->par_seconds;
}

/* The most valuable piece that was left, or -1. */
static int32_t best_left(const struct win *win)
{
    const struct level *level = win->memory->level;
    const uint8_t *states = frame_terrain(level, win->memory->frame).states;
    int32_t best = -1;

    for (int32_t id = 0; id < level->grid.fixture_count; id++)
        if (fixture_is_treasure(level->grid.fixtures[id].kind) && states[id] == FIXTURE_AS_DRAWN &&
            (best < 0 || level_value(level, win->rules, id) > level_value(level, win->rules, best)))
            best = id;
    return best;
}

static void tell_best_left(const struct win *win, struct text *out)
{
    const struct level *level = win->memory->level;
    int32_t piece = best_left(win);
    int32_t id = 0;

    if (piece >= 0) {
        naming_fill("You left $t: try $p",
                    (struct subject){level, level->grid.fixtures[piece].at, 0, 0}, false, out);
        return;
    }
    while (id + 1 < level->enemy_count &&
           (level->enemies[id].carries != CARRIES_PURSE || win->memory->frame->enemies[id].robbed))
        id++;
    naming_fill("$e still has a purse", (struct subject){level, NOWHERE, id, 0}, false, out);
}

/* What stood between this round and the medal: in a few words, or as a sentence. */
static void tell_obstacle(const struct win *win, enum medal medal, bool briefly, struct text *out)
{
    const struct round_memory *memory = win->memory;
    int32_t left = score_things_left(memory->level, memory->frame);
    int32_t over = seconds_over_par(memory);

    if (medal == MEDAL_SWIFT) {
        text_printf(out, briefly ? "%s over par" : "You were %s over par",
                    over > 0 ? clock_face(over).text : "just");
    } else if (medal == MEDAL_SWEEP && briefly) {
        text_printf(out, "%d left behind", left);
    } else if (medal == MEDAL_SWEEP) {
        if (left > 1)
            text_printf(out, "%d things remain. ", left);
        tell_best_left(win, out);
    } else if (spoiler_of(win, medal)->tick > 0) {
        house_log_tell(memory->level, &spoiler_of(win, medal)->event, briefly, out);
        text_printf(out, " at %s",
                    clock_face(spoiler_of(win, medal)->tick / TICKS_PER_SECOND).text);
    } else {
        text_add(out, briefly ? "the house woke" : "The house woke");
    }
}

static void write_medal(struct pen *pen, const struct win *win, enum medal medal)
{
    bool earned = win->score.medals & medal_bit(medal);
    bool held = win->medals_before & medal_bit(medal);
    struct text note = {0};

    if (earned)
        text_add(&note, !win->is_scored ? "unscored" : held ? "again" : "new!");
    else
        tell_obstacle(win, medal, true, &note);
    pen_print(pen,
              earned ? INK_LOOT
              : held ? INK_TEXT
                     : INK_FAINT,
              "[%c] %s", earned || held ? '*' : ' ', medal_titles[medal]);
    pen_align_right(pen, text_columns(note.data));
    pen_write(pen, earned ? INK_GOOD : INK_FAINT, note.data);
    pen_newline(pen);
    text_free(&note);
}

void win_write_medals(struct pen *pen, const struct win *win)
{
    for (enum medal medal = MEDAL_UNSEEN; medal < MEDAL_COUNT; medal++)
        if (score_medals_offered(win->rules, win->memory->level) & medal_bit(medal))
            write_medal(pen, win, medal);
}

void win_write_next_medal(struct pen *pen, const struct win *win)
{
    int32_t wanting = score_medals_offered(win->rules, win->memory->level) &
                      ~(win->score.medals | win->medals_before);
    enum medal medal = MEDAL_UNSEEN;
    struct text obstacle = {0};

    if (wanting == 0)
        return;
    while (!(wanting & medal_bit(medal)))
        medal++;
    tell_obstacle(win, medal, false, &obstacle);
    pen_prose(pen, INK_GOOD, "Next: %s. %s.\n", medal_titles[medal], obstacle.data);
    text_free(&obstacle);
}
