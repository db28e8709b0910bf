#include "app/table/table_panels.h"

#include <stdlib.h>

#include "base/columns.h"
#include "view/overview.h"
#include "view/page.h"
#include "view/party_look.h"

enum { PANEL_WIDTH = 58, NAME_COLUMNS = 12, POINTS_COLUMNS = 13 };

static const char *const blurbs[MODE_COUNT] = {
    [MODE_CREW] = "Rob the house together. You share sight, keys and the purse. Stand by a caught "
                  "friend for 2 seconds to free them. Bots follow you until you call.",
    [MODE_HIDE] =
        "One seeks and the rest hide. A hider in the seeker's cone shows first as a hunch, "
        "and then plainly. Whoever is tagged seeks too, and seekers who spend all their tags lose. "
        "Everyone sneezes sooner or later.",
};

struct scores {
    const struct roster *roster;
    const struct frame *last;
};

static int32_t most_points(const struct roster *roster)
{
    int32_t most = 0;

    for (int32_t id = 0; id < roster->count; id++)
        most = int_max(most, roster->seats[id].points);
    return most;
}

static void write_winners(struct pen *pen, const struct roster *roster)
{
    struct text names = {0};
    int32_t count = 0;

    for (int32_t id = 0; id < roster->count; id++)
        if (roster->seats[id].points == most_points(roster))
            text_printf(&names, "%s%s", count++ > 0 ? " and " : "", roster->seats[id].name);
    pen_prose(pen, INK_LOOT, " %s %s the match!", text_string(&names),
              count > 1 ? "share" : "wins");
    text_free(&names);
}

static void write_outcome(struct pen *pen, const struct roster *roster, const struct frame *last)
{
    if (last->status == STATUS_PLAYING)
        pen_prose(pen, INK_WARY, "Dawn has come, and the round is over.");
    else if (roster->mode == MODE_HIDE)
        pen_prose(pen, INK_BRIGHT,
                  last->status == STATUS_WON ? "The hiders win." : "The seekers win.");
    else if (last->status == STATUS_WON)
        pen_prose(pen, INK_GOOD, "The crew wins: %d of %d got away.",
                  frame_count_thieves(last, THIEF_OUT), last->party.count);
    else
        pen_prose(pen, INK_DANGER, "The house wins.");
    if (roster_match_is_over(roster))
        write_winners(pen, roster);
}

static void write_fate(struct pen *pen, const struct frame *last, int32_t id)
{
    static const char *const fates[THIEF_STATUS_COUNT] = {"lasted", "caught", "got away", "found"};
    const struct frame_thief *thief = &last->thieves[id];
    bool is_crew = last->party.mode == MODE_CREW;

    pen_write(pen, INK_TEXT,
              !is_crew && id == last->party.seeker ? "sought" : fates[thief->status]);
    if (thief->feats > 0)
        pen_print(pen, INK_GOOD, ", %s %d", is_crew ? "freed" : "tagged", thief->feats);
}

static void write_seat(struct pen *pen, const struct scores *scores, int32_t id)
{
    static const char *const sitters[SITTER_COUNT] = {"bot", "", "away", "next"};
    const struct roster_seat *seat = &scores->roster->seats[id];
    struct text name = {0};

    columns_add_padded(&name, seat->name, NAME_COLUMNS);
    pen_write_look(pen, look_of_member(id, &(struct frame_thief){0}));
    pen_print(pen, id == scores->roster->own ? INK_BRIGHT : INK_TEXT, " %s ", text_string(&name));
    if (seat->is_ready)
        pen_write(pen, INK_GOOD, "ready ");
    else
        pen_print(pen, INK_FAINT, "%-6s",
                  id == scores->roster->own ? "you" : sitters[seat->sitter]);
    if (scores->last && pen->box.width >= PANEL_WIDTH)
        write_fate(pen, scores->last, id);
    if (scores->roster->round > 0) {
        pen_align_right(pen, POINTS_COLUMNS);
        pen_print(pen, INK_FAINT, "%+6d", seat->gained);
        pen_print(pen, INK_LOOT, " %6d", seat->points);
    }
    pen_newline(pen);
    text_free(&name);
}

static void write_headings(struct pen *pen)
{
    pen_align_right(pen, POINTS_COLUMNS);
    pen_print(pen, INK_FAINT, "%6s %6s", "Round", "Total");
    pen_newline(pen);
}

static void write_scores(struct pen *pen, const void *subject)
{
    const struct scores *scores = subject;
    const struct roster *roster = scores->roster;

    if (roster->is_playing)
        pen_prose(pen, INK_BRIGHT, "A round is under way. You play from the next.");
    else if (scores->last)
        write_outcome(pen, roster, scores->last);
    else
        pen_prose(pen, INK_TEXT, "%s", blurbs[roster->mode]);
    pen_prose(pen, INK_TEXT, "\n\n");
    if (roster->round > 0)
        write_headings(pen);
    for (int32_t id = 0; id < roster->count; id++)
        write_seat(pen, scores, id);
    pen_newline(pen);
    if (roster->countdown > 0)
        pen_prose(pen, INK_WARY, "The next round starts in %d s.", roster->countdown);
    else if (roster->mode == MODE_HIDE && roster->round > 0)
        pen_prose(pen, INK_FAINT, "Round %d of %d.", roster->round, roster->rounds);
    else
        pen_prose(pen, INK_FAINT, "Friends can drop in at any time.");
}

void table_panel_scores(struct ui *ui, const char *table, const struct roster *roster,
                        const struct frame *last)
{
    char *title = string_printf("Table %s: %s", table, roster->map);
    struct key_hints keys = {.count = 0};

    if (!roster->is_playing && !roster->seats[roster->own].is_ready)
        ui_hint(ui, &keys, ACTION_CONFIRM, roster->round > 0 ? "another round" : "start");
    ui_hint(ui, &keys, ACTION_HELP, "help");
    ui_hint(ui, &keys, ACTION_QUIT, "leave");
    panel_draw(&ui->canvas, &(struct panel){.title = title,
                                            .width = PANEL_WIDTH,
                                            .write = write_scores,
                                            .subject = &(struct scores){roster, last},
                                            .keys = &keys});
    free(title);
}

void table_hint_calls(struct key_hints *keys)
{
    for (enum shout shout = SHOUT_HERE; shout < SHOUT_COUNT; shout++)
        key_hints_add(keys, (char[]){shout_key(shout), '\0'}, shout_names[shout]);
}

struct help {
    const struct ui *ui;
    enum mode mode;
};

static void write_marks(struct pen *pen, enum mode mode)
{
    struct key_hints marks = {.count = 0};

    key_hints_add(&marks, "@2", mode == MODE_CREW ? "friend" : "hider");
    if (mode == MODE_CREW) {
        key_hints_add(&marks, "x2", "caught");
        key_hints_add(&marks, "$2", "caught with the goods");
        key_hints_add(&marks, ">2", "out");
    } else {
        key_hints_add(&marks, "?2", "a hunch");
        key_hints_add(&marks, "S2", "seeker");
        key_hints_add(&marks, "()", "a sneeze");
    }
    page_write_keys(pen, &marks);
}

static void write_help(struct pen *pen, const void *subject)
{
    const struct help *help = subject;
    struct key_hints keys = {.count = 0};
    struct key_hints calls = {.count = 0};

    pen_prose(pen, INK_TEXT, "%s\n", blurbs[help->mode]);
    write_marks(pen, help->mode);
    pen_prose(pen, INK_TEXT, "\n\n");
    ui_hint(help->ui, &keys, ACTION_PAINT, "paint");
    ui_hint(help->ui, &keys, ACTION_RUN, "run");
    ui_hint(help->ui, &keys, ACTION_FACE, "face");
    ui_hint(help->ui, &keys, ACTION_USE, help->mode == MODE_HIDE ? "use, or tag" : "use");
    ui_hint(help->ui, &keys, ACTION_THROW, "throw");
    ui_hint(help->ui, &keys, ACTION_KNOCK, "knock");
    ui_hint(help->ui, &keys, ACTION_LIGHT, "light");
    ui_hint(help->ui, &keys, ACTION_OVERVIEW, "overview");
    key_hints_add(&keys, "Tab", "look at a friend");
    page_write_keys(pen, &keys);
    pen_prose(pen, INK_TEXT, "\n\nA call marks your place for your own side.%s\n",
              help->mode == MODE_CREW ? " Bots then follow you, stay put, go robbing, or come and "
                                        "draw the hunters off."
                                      : "");
    table_hint_calls(&calls);
    page_write_keys(pen, &calls);
}

int32_t table_panel_help(struct ui *ui, enum mode mode, int32_t scroll)
{
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "any key", "back");
    return panel_draw(&ui->canvas, &(struct panel){.title = "A table does not pause",
                                                   .scroll = scroll,
                                                   .width = PANEL_WIDTH,
                                                   .write = write_help,
                                                   .subject = &(struct help){ui, mode},
                                                   .keys = &keys});
}

void table_panel_overview(struct ui *ui, const struct round_memory *memory)
{
    struct canvas *canvas = ui_begin(ui);
    struct key_hints keys = {.count = 0};

    key_hints_add(&keys, "any key", "back");
    overview_draw(canvas, page_draw(canvas, "Overview (not paused)", memory->level->name, &keys),
                  memory, memory->frame->player.at);
}

void table_panel_leave(struct ui *ui)
{
    struct key_hints keys = {.count = 0};

    ui_hint(ui, &keys, ACTION_QUIT, "leave");
    key_hints_add(&keys, "any other key", "stay");
    panel_draw(
        &ui->canvas,
        &(struct panel){.title = "Leave the table?",
                        .width = 34,
                        .write = panel_write_prose,
                        .subject = "The table goes on meanwhile, and a bot will take your seat.",
                        .keys = &keys});
}
