#include "app/menus/map_picker.h"

#include <stdlib.h>

#include "app/play/play.h"
#include "store/catalog.h"
#include "store/input.h"
#include "store/missions.h"
#include "store/results.h"

enum { LONGEST_PATH = 1024 };

static void describe_standing(const struct standing *standing, struct text *out)
{
    const struct summary *best = &standing->best;

    if (standing->has_best)
        text_printf(out, "%s%5d  %5s  %-6s", attempt_is_assisted(&best->attempt) ? "assisted " : "",
                    best->score.total, clock_face(best->ticks / TICKS_PER_SECOND).text,
                    difficulty_names[best->setup.difficulty]);
    else if (standing->wins > 0)
        text_add(out, "won, unscored");
    else if (standing->rounds > 0)
        text_printf(out, "%d %s", standing->rounds, standing->rounds == 1 ? "try" : "tries");
}

/* Returns the first mission that has not been won. */
static int32_t list_missions(struct ui *ui, struct menu *menu)
{
    struct standing *standings = results_standings(ui->home);
    int32_t next = 0;

    menu_clear(menu);
    for (int32_t i = 0; i < mission_count; i++) {
        struct level *level = mission_open(i);
        struct text detail = {0};
        char *label =
            string_printf("%c %2d  %s", standings[i].wins > 0 ? '*' : ' ', i + 1, level->name);
        describe_standing(&standings[i], &detail);
        menu_add(menu, i, label, text_string(&detail), level->brief);
        next += next == i && standings[i].wins > 0;
        free(label);
        text_free(&detail);
        level_free(level);
    }
    free(standings);
    return next;
}

void map_picker_missions(struct ui *ui)
{
    struct menu menu = {.title = "Missions"};

    for (int32_t chosen = 0; chosen >= 0 && !ui_interrupted(ui);) {
        int32_t next = list_missions(ui, &menu);
        menu.cursor = int_max(menu.cursor, next < mission_count ? next : 0);
        ui_show_messages(ui);
        chosen = ui_choose(ui, &menu, "play");
        if (chosen >= 0)
            play_mission(ui, chosen);
    }
    menu_clear(&menu);
}

static void show_faults(struct ui *ui, struct report *report)
{
    struct text faults = {0};

    report_write(report, &faults);
    if (faults.length > 0)
        ui_tell(ui, NO_BACKDROP, report->errors > 0 ? "This map cannot be played" : "Warnings",
                text_string(&faults));
    text_free(&faults);
    report_free(report);
}

static void play_file(struct ui *ui, const char *name, const char *path)
{
    struct report report;

    report_init(&report, name);

    struct level *level = input_open_map(path, MAP_TO_PLAY, &report);
    show_faults(ui, &report);
    if (level)
        play_level(ui, level, input_attempt(path, level));
}

/* "~/" is the home folder, as in a shell, and "-" is only a file's name. The caller frees it. */
static char *path_for(const char *typed)
{
    const char *home = getenv("HOME");

    if (home && span_starts(span_of(typed), "~/"))
        return string_printf("%s%s", home, typed + 1);
    return string_printf("%s%s", span_is(span_of(typed), "-") ? "./" : "", typed);
}

static void ask_for_path(struct ui *ui)
{
    struct text typed = {0};

    if (ui_prompt(ui, "Open a map", "Type the path of a map file.", &typed, LONGEST_PATH) &&
        typed.length > 0) {
        char *path = path_for(typed.data);
        play_file(ui, typed.data, path);
        free(path);
    }
    text_free(&typed);
}

void map_picker_maps(struct ui *ui)
{
    static const char *const sources[] = {
        [SOURCE_OWN] = "yours", [SOURCE_HOST] = "the host's", [SOURCE_INSTALLED] = "example"};
    struct catalog catalog = catalog_list(ui->home);
    struct menu menu = {.title = "Open a map", .if_empty = "This host has no maps of its own."};

    if (!ui->options->is_guest) {
        char *note =
            string_printf("A map is a text file: see footpad-map(5). Those in %s are listed here.",
                          ui->home->maps ? ui->home->maps : "your maps folder");
        menu_add(&menu, catalog.count, "Type a path...", "", note);
        free(note);
    }
    for (int32_t i = 0; i < catalog.count; i++)
        if (catalog.maps[i].source != SOURCE_MISSION)
            menu_add(&menu, i, catalog.maps[i].name, sources[catalog.maps[i].source], "");
    for (int32_t chosen = 0; (chosen = ui_choose(ui, &menu, "play")) >= 0;) {
        if (chosen == catalog.count)
            ask_for_path(ui);
        else
            play_file(ui, catalog.maps[chosen].name, catalog.maps[chosen].path);
    }
    menu_clear(&menu);
    catalog_free(&catalog);
}
