#include "app/menus/map_picker.h"

#include <stdlib.h>

#include "app/hint_text.h"
#include "app/menus/playlist_picker.h"
#include "app/play/play.h"
#include "os/file.h"
#include "store/campaign_folder.h"
#include "store/catalog.h"
#include "store/input.h"
#include "store/known_campaigns.h"
#include "view/house_card.h"

enum {
    LONGEST_PATH = 1024,
    MOST_PREVIEWED_BYTES = 64 * 1024, /* a larger map is listed by its file's name alone */
};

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

void map_picker_play(struct ui *ui, const struct catalog_map *map)
{
    struct report report;

    report_init(&report, map->name);

    struct level *opened =
        map->author ? catalog_open(map, &report) : input_open_map(map->path, MAP_TO_PLAY, &report);
    struct level *level = playlist_fit(opened, ui->rules, &report);
    show_faults(ui, &report);
    if (level)
        play_level(ui, level, input_attempt(map->path, level));
}

static void play_campaign(struct ui *ui, const char *folder)
{
    char *path = campaign_path(ui->options->is_guest ? path_name(folder) : folder, CAMPAIGN_FILE);
    struct campaign campaign;
    struct report report;

    report_init(&report, path);

    bool opened = campaign_open(folder, &campaign, &report);
    show_faults(ui, &report);
    if (opened)
        playlist_picker_campaign(ui, &campaign, folder);
    campaign_free(&campaign);
    free(path);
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

    if (ui_prompt(ui, "Open a map", "Type the path of a map file, or of a campaign's folder.",
                  &typed, LONGEST_PATH) &&
        typed.length > 0) {
        char *path = path_for(typed.data);
        char *folder = campaign_folder_of(path);
        if (folder)
            play_campaign(ui, folder);
        else
            map_picker_play(ui, &(struct catalog_map){.name = typed.data, .path = path});
        free(folder);
        free(path);
    }
    text_free(&typed);
}

/* NULL for a map that has errors, or that would take long to read. */
static struct level *preview(const struct catalog_map *map)
{
    struct level *level = NULL;
    struct text bytes = {0};
    struct report report;

    report_init(&report, map->name);
    if (input_read(map->path, MOST_PREVIEWED_BYTES, &bytes, &report))
        level = map_parse(text_span(&bytes), MAP_TO_PLAY, &report);
    report_free(&report);
    text_free(&bytes);
    return level;
}

static void add_map(struct ui *ui, struct menu *menu, const struct catalog_map *map, int32_t value)
{
    struct level *level = preview(map);
    char *brief = hint_text_expand(&ui->settings.bindings, level ? level->brief : "");
    const char *author = map->author ? map->author : level ? level->author : "";
    char *note = string_printf("%s%s%s\n%s", map->name, *author ? ", by " : "", author, brief);

    menu_add(menu, value, level ? level->name : map->name, "", note);
    free(note);
    free(brief);
    level_free(level);
}

static void add_campaign(struct menu *menu, const char *folder, int32_t value)
{
    struct campaign campaign;
    struct report report;

    report_init(&report, CAMPAIGN_FILE);
    if (campaign_open(folder, &campaign, &report)) {
        char *maps =
            string_printf("%d map%s", campaign.map_count, campaign.map_count == 1 ? "" : "s");
        menu_add(menu, value, campaign.name, maps, campaign.brief);
        free(maps);
    } else {
        menu_add(menu, value, path_name(folder), "", "This campaign cannot be played.");
    }
    campaign_free(&campaign);
    report_free(&report);
}

/* The maps' values come first, then that of "Type a path...", and then the campaigns'. */
static void list_maps(struct ui *ui, struct menu *menu, const struct catalog *catalog,
                      const struct paths *campaigns)
{
    static const char *const headings[] = {[SOURCE_OWN] = "Yours",
                                           [SOURCE_HOST] = "The host's",
                                           [SOURCE_PLAYERS] = "By other players",
                                           [SOURCE_INSTALLED] = "Examples"};

    if (!ui->options->is_guest) {
        char *note =
            string_printf("A map is a text file: see footpad-map(5). Those in %s are listed here.",
                          ui->home->maps ? ui->home->maps : "your maps folder");
        menu_add(menu, catalog->count, "Type a path...", "", note);
        free(note);
    }
    if (campaigns->count > 0)
        menu_add_heading(menu, "Campaigns");
    for (int32_t i = 0; i < campaigns->count; i++)
        add_campaign(menu, campaigns->at[i], catalog->count + 1 + i);
    for (int32_t i = 0; i < catalog->count; i++) {
        const struct catalog_map *map = &catalog->maps[i];
        if (map->source == SOURCE_MISSION)
            continue;
        if (i == 0 || map->source != catalog->maps[i - 1].source)
            menu_add_heading(menu, headings[map->source]);
        add_map(ui, menu, map, i);
    }
}

static void draw_house(struct canvas *canvas, struct box box, const struct menu *menu)
{
    const struct catalog *catalog = menu->subject;
    int32_t chosen = menu_value(menu);
    struct level *level =
        chosen >= 0 && chosen < catalog->count ? preview(&catalog->maps[chosen]) : NULL;

    if (level)
        house_card_draw(canvas, box, "", level);
    level_free(level);
}

void map_picker_run(struct ui *ui)
{
    struct catalog catalog = catalog_list(ui->home);
    struct paths campaigns = known_campaigns_in_maps(ui->home);
    struct menu menu = {.title = "Open a map",
                        .if_empty = "This host has no maps of its own.",
                        .draw_preview = draw_house,
                        .subject = &catalog};

    list_maps(ui, &menu, &catalog, &campaigns);
    for (int32_t chosen = 0; (chosen = ui_choose(ui, &menu, "play")) >= 0;) {
        if (chosen == catalog.count)
            ask_for_path(ui);
        else if (chosen > catalog.count)
            play_campaign(ui, campaigns.at[chosen - catalog.count - 1]);
        else
            map_picker_play(ui, &catalog.maps[chosen]);
    }
    menu_clear(&menu);
    paths_free(&campaigns);
    catalog_free(&catalog);
}
