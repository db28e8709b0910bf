#include "cli/maps.h"

#include <stdlib.h>
#include <string.h>

#include "base/columns.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/common.h"
#include "os/file.h"
#include "store/catalog.h"

enum { NAME_WIDTH = 22 };

/* A command's name wins over a map's, so a map that has one goes by its file's. */
static const char *playable_name(const struct catalog_map *map)
{
    for (size_t i = 0; map->path && commands[i]; i++)
        if (strcmp(commands[i]->name, map->name) == 0)
            return path_name(map->path);
    return map->name;
}

static void add_line(const struct catalog_map *map, struct text *out)
{
    static const char *const shelves[] = {[SOURCE_MISSION] = "mission",
                                          [SOURCE_OWN] = "yours",
                                          [SOURCE_HOST] = "host's",
                                          [SOURCE_PLAYERS] = "player's",
                                          [SOURCE_INSTALLED] = "installed"};
    char *name = unicode_harmless(span_of(playable_name(map)));
    struct report report;

    report_init(&report, name);

    struct level *level = catalog_open(map, &report);
    text_printf(out, "%s%*s  %-9s  ", name, int_max(NAME_WIDTH - columns_of(span_of(name)), 0), "",
                shelves[map->source]);
    if (level)
        text_printf(out, "%s (%dx%d)%s%s\n", level->name, level->grid.width, level->grid.height,
                    map->author ? ", by " : "", map->author ? map->author : "");
    else
        text_add(out, "(it has faults, which 'footpad check' lists)\n");
    level_free(level);
    report_free(&report);
    free(name);
}

void maps_print(const struct home *home)
{
    struct catalog catalog = catalog_list(home);
    struct text out = {0};

    for (int32_t i = 0; i < catalog.count; i++)
        add_line(&catalog.maps[i], &out);
    print_text(&out);
    catalog_free(&catalog);
}

static enum exit_status run(const struct call *call)
{
    struct home home;

    (void)call;
    home_init(&home);
    maps_print(&home);
    home_free(&home);
    return EXIT_DONE;
}

const struct subcommand maps_command = {
    .name = "maps",
    .operands = "",
    .summary = "List the maps that can be played by name",
    .details = "Each line begins with a name to give as MAP. Yours are the .map files in\n"
               "$XDG_DATA_HOME/footpad/maps, which is usually ~/.local/share/footpad/maps.",
    .example = "footpad maps",
    .run = run,
};
