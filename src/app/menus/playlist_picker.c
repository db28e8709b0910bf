#include "app/menus/playlist_picker.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/hint_text.h"
#include "app/play/play.h"
#include "base/alloc.h"
#include "store/known_campaigns.h"
#include "view/house_card.h"

struct picker {
    const struct playlist *playlist;
    struct level **levels; /* NULL for one that cannot be played */
    struct standing *standings;
};

static void describe_standing(const struct standing *standing, struct text *out)
{
    const struct summary *best = &standing->best;

    if (standing->has_best)
        text_printf(out, "Best: %d in %s on %s%s.\n", best->score.total,
                    clock_face(best->ticks / TICKS_PER_SECOND).text,
                    difficulty_names[best->setup.difficulty],
                    attempt_is_assisted(&best->attempt) ? ", assisted" : "");
    else if (standing->wins > 0)
        text_add(out, "Won, but not scored.\n");
    else if (standing->rounds > 0)
        text_printf(out, "%d %s so far.\n", standing->rounds,
                    standing->rounds == 1 ? "try" : "tries");
}

static void add_map(struct ui *ui, const struct picker *picker, struct menu *menu, int32_t index)
{
    const struct level *level = picker->levels[index];
    const struct standing *standing = &picker->standings[index];
    char *label = string_printf("%c %2d  %s", standing->wins > 0 ? '*' : ' ', index + 1,
                                level ? level->name : picker->playlist->campaign->maps[index].file);
    char *brief = hint_text_expand(&ui->settings.bindings,
                                   level ? level->brief : "This map cannot be played.");
    struct text note = {0};

    describe_standing(standing, &note);
    text_add(&note, brief);
    menu_add(menu, index, label,
             standing->wins > 0 ? house_card_medal_marks(standing->medals).text : "",
             text_string(&note));
    menu->rows[menu->count - 1].has_plain_keys = !standing->has_best;
    text_free(&note);
    free(brief);
    free(label);
}

static void list_maps(struct ui *ui, struct picker *picker, struct menu *menu)
{
    const struct playlist *playlist = picker->playlist;

    free(picker->standings);
    picker->standings = playlist_standings(playlist, ui->home);
    menu_clear(menu);
    for (int32_t i = 0; i < playlist->count; i++)
        add_map(ui, picker, menu, i);

    int32_t won = playlist_count_won(playlist, picker->standings);
    snprintf(menu->aside, sizeof menu->aside, "%d of %d won", won, playlist->count);
    if (won < playlist->count)
        menu->cursor = int_max(menu->cursor, playlist_next(playlist, picker->standings));
}

static void draw_house(struct canvas *canvas, struct box box, const struct menu *menu)
{
    const struct picker *picker = menu->subject;
    struct pen pen = pen_in(canvas, box_row(box, -1), PAPER_NIGHT);

    if (!picker->levels[menu->cursor])
        return;
    house_card_write_medals(
        &pen, score_medals_offered(picker->playlist->rules, picker->levels[menu->cursor]),
        picker->standings[menu->cursor].medals);
    box.height--;
    house_card_draw(canvas, box, "", picker->levels[menu->cursor]);
}

/* A campaign's story opens it, until its first map has been won. */
static void introduce(struct ui *ui, const struct picker *picker, const char *title)
{
    if (*picker->playlist->campaign->brief && picker->standings[0].wins == 0)
        ui_tell(ui, NO_BACKDROP, title, picker->playlist->campaign->brief);
}

static void race_best(struct ui *ui, const struct standing *standing)
{
    if (!standing->has_best) {
        ui_tell(ui, NO_BACKDROP, "Nobody to race",
                "Win here once, and you can race that run's shadow.");
        return;
    }

    char *path = results_score_path(ui->home, &standing->best);
    play_against_score(ui, path);
    free(path);
}

static void run(struct ui *ui, const struct playlist *playlist)
{
    struct picker picker = {playlist, alloc_zeroed((size_t)playlist->count, sizeof(struct level *)),
                            NULL};
    char *title =
        string_printf("%s%s%s", playlist->name, *playlist->campaign->author ? ", by " : "",
                      playlist->campaign->author);
    struct menu menu = {
        .title = title, .detail_ink = INK_LOOT, .draw_preview = draw_house, .subject = &picker};

    for (int32_t i = 0; i < playlist->count; i++)
        picker.levels[i] = playlist_open(playlist, i, NULL);
    list_maps(ui, &picker, &menu);
    ui_show_messages(ui);
    introduce(ui, &picker, title);
    for (struct choice choice;
         (choice = ui_choose_or(ui, &menu, "play", "race your best")).value >= 0;) {
        if (choice.is_other)
            race_best(ui, &picker.standings[choice.value]);
        else
            play_listed(ui, playlist, choice.value);
        list_maps(ui, &picker, &menu);
        ui_show_messages(ui);
    }
    for (int32_t i = 0; i < playlist->count; i++)
        level_free(picker.levels[i]);
    free((void *)picker.levels);
    free(picker.standings);
    menu_clear(&menu);
    free(title);
}

void playlist_picker_missions(struct ui *ui)
{
    struct playlist playlist = playlist_of_missions(&ui->missions, ui->rules);

    run(ui, &playlist);
}

void playlist_picker_campaign(struct ui *ui, const struct campaign *campaign, const char *folder)
{
    struct playlist playlist = playlist_of_campaign(campaign, folder, ui->rules);

    known_campaigns_remember(ui->home, campaign, folder);
    run(ui, &playlist);
}
