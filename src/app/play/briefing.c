#include "app/play/briefing.h"

#include <stdlib.h>
#include <string.h>

#include "app/help.h"
#include "app/hint_text.h"
#include "app/play/look_around.h"
#include "view/look.h"
#include "view/page.h"

enum { BRIEFING_WIDTH = 66, LABEL_WIDTH = 9 };

static void write_paragraph(struct pen *pen, const struct play_state *play, enum ink ink,
                            const char *text)
{
    if (!*text)
        return;
    hint_text_write(pen, ink, &play->ui->settings.bindings, text);
    pen_prose(pen, ink, "\n\n");
}

static void write_prizes(struct pen *pen, const struct level *level)
{
    const char *name = level->grid.fixtures[level->grid.ids[FIXTURE_PRIZE][0]].name;

    if (level_prizes_needed(level) > 1)
        pen_prose(pen, INK_LOOT, "Take %d prizes ($$) and reach EX", level_prizes_needed(level));
    else
        pen_prose(pen, INK_LOOT, "Take %s ($$) and reach EX", name ? name : "the prize");
}

static void write_goal(struct pen *pen, const struct play_state *play)
{
    const struct level *level = play->session.level;

    if (level->goal == GOAL_SURVIVE)
        pen_prose(pen, INK_LOOT, "Last for %s", clock_face(level->survive_seconds).text);
    else if (level_prizes_needed(level) > 0)
        write_prizes(pen, level);
    else if (level_loot_needed(level) > 0)
        pen_prose(pen, INK_LOOT, "Take %d $ and reach EX", level_loot_needed(level));
    else
        pen_prose(pen, INK_LOOT, "Reach EX");
    if (level->headstart_seconds > 0)
        pen_prose(pen, INK_TEXT, ", after a head start of %s",
                  clock_face(level->headstart_seconds).text);
    else if (level->goal != GOAL_SURVIVE)
        pen_prose(pen, INK_TEXT, ", par %s", clock_face(level->par_seconds).text);
}

static void write_hunters(struct pen *pen, const struct play_state *play)
{
    const struct level *level = play->session.level;

    if (level->enemy_count == 0)
        pen_write(pen, INK_TEXT, "nobody");
    for (enum enemy_kind kind = ENEMY_SEEKER; kind < ENEMY_KIND_COUNT; kind++) {
        int32_t count = level_count_enemies(level, kind);
        if (count == 0)
            continue;

        char *words = string_printf("%d %s%s (%c)", count, enemy_title(kind), count > 1 ? "s" : "",
                                    enemy_letters[kind]);
        if (pen->x + text_columns(words) > pen->box.width)
            pen_newline(pen);
        pen_print(pen, ink_of_enemy(kind), "%s  ", words);
        free(words);
    }
}

static void write_terms(struct pen *pen, const struct play_state *play)
{
    const struct session *session = &play->session;

    pen_prose(pen, INK_TEXT, "%s%s", difficulty_names[session->setup.difficulty],
              session->attempt.clock == PACE_TURNS ? ", by turns" : "");
    if (session->attempt.speed != FULL_SPEED)
        pen_prose(pen, INK_TEXT, ", at %d%% speed", session->attempt.speed);
    if (session->rules != rules_newest())
        pen_prose(pen, INK_TEXT, ", by rules %d", session->rules->version);
}

static bool has_own_kit(const struct kit *kit)
{
    return kit->pebbles.given || kit->battery_seconds.given || kit->health.given || kit->no_paint;
}

/* Only what differs from the usual. */
static void write_kit(struct pen *pen, const struct play_state *play)
{
    const struct kit *kit = &play->session.level->kit;
    struct text words = {0};

    if (kit->pebbles.given)
        text_printf(&words, ", %d pebble%s", kit->pebbles.amount,
                    kit->pebbles.amount == 1 ? "" : "s");
    if (kit->battery_seconds.given)
        text_printf(&words, ", %d s of battery", kit->battery_seconds.amount);
    if (kit->health.given)
        text_printf(&words, ", health %d", kit->health.amount);
    if (kit->no_paint)
        text_add(&words, ", no paint");
    pen_prose(pen, INK_WARY, "%s", text_string(&words) + strlen(", "));
    text_free(&words);
}

static void write_gear(struct pen *pen, const struct play_state *play)
{
    const struct gear *gear = &play->session.setup.gear;
    struct text words = {0};

    if (gear->wounds > 0)
        text_printf(&words, ", %d wound%s", gear->wounds, gear->wounds == 1 ? "" : "s");
    if (gear->pebbles > 0)
        text_printf(&words, ", %d more pebble%s", gear->pebbles, gear->pebbles == 1 ? "" : "s");
    text_printf(&words, "%s%s%s%s", gear->spare_battery ? ", a battery" : "",
                gear->soft_shoes ? ", soft shoes" : "", gear->lockpick ? ", a lockpick" : "",
                gear->knows_rounds ? ", a note of the rounds" : "");
    pen_prose(pen, INK_GOOD, "%s", text_string(&words) + strlen(", "));
    text_free(&words);
}

static void write_rival(struct pen *pen, const struct play_state *play)
{
    const struct race *race = &play->cache.race;
    struct look look = look_of_shadow();

    pen_prose(pen, INK_TEXT, "%s (%c%c), %s %s", race->rival, look.left, look.right,
              race->is_won ? "won in" : "which ends at",
              clock_face((race->count - 1) / TICKS_PER_SECOND).text);
}

static void write_author(struct pen *pen, const struct play_state *play)
{
    pen_prose(pen, INK_TEXT, "%s", play->session.level->author);
}

/* A label, and beside it words that wrap clear of it. */
static void write_fact(struct pen *pen, const struct play_state *play, const char *label,
                       void (*write)(struct pen *, const struct play_state *))
{
    struct pen beside = page_write_label(pen, INK_FAINT, label, LABEL_WIDTH);

    write(&beside, play);
    page_end_label(pen, &beside);
}

void briefing_write_reminder(struct pen *pen, const void *subject)
{
    const struct play_state *play = subject;

    write_paragraph(pen, play, INK_GOOD, play_reading(play).text);
    write_fact(pen, play, "Goal", write_goal);
    write_fact(pen, play, "Against", write_hunters);
}

static void write_briefing(struct pen *pen, const void *subject)
{
    const struct play_state *play = subject;

    write_paragraph(pen, play, INK_TEXT, play->session.level->brief);
    briefing_write_reminder(pen, play);
    if (has_own_kit(&play->session.level->kit))
        write_fact(pen, play, "Kit", write_kit);
    if (!gear_is_usual(&play->session.setup.gear))
        write_fact(pen, play, "Bringing", write_gear);
    write_fact(pen, play, "Playing", write_terms);
    if (play->cache.race.count > 0)
        write_fact(pen, play, "Racing", write_rival);
    if (*play->session.level->author)
        write_fact(pen, play, "Map by", write_author);
}

static bool is_named(const struct play_state *play, enum action action)
{
    const struct bindings *bindings = &play->ui->settings.bindings;

    return hint_text_names(bindings, play->session.level->brief, action) ||
           hint_text_names(bindings, play_reading(play).text, action);
}

enum phase play_brief(struct play_state *play)
{
    struct ui *ui = play->ui;
    struct key_hints keys = {.count = 0};
    struct panel panel = {.title = play->session.level->name,
                          .width = BRIEFING_WIDTH,
                          .write = write_briefing,
                          .subject = play,
                          .keys = &keys};

    ui_hint(ui, &keys, ACTION_CONFIRM, "start");
    ui_hint(ui, &keys, ACTION_OVERVIEW, "plan");
    ui_hint(ui, &keys, ACTION_HELP, "help");
    ui_hint(ui, &keys, ACTION_QUIT, "leave");

    enum action action = ui_action(ui, play_panel(play, panel));
    if (action == ACTION_HELP)
        help_run(ui, play_backdrop(play));
    else if (action == ACTION_OVERVIEW)
        play_look_around(play);
    else if (action_is_move(action) && is_named(play, action))
        play->pending = action;
    if (action == ACTION_CONFIRM || play->pending != ACTION_NONE) {
        play_mark_read(play);
        return PHASE_ACTION;
    }
    return action_goes_back(action) ? PHASE_LEAVE : PHASE_BRIEFING;
}
