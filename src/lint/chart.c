#include "lint/chart.h"

#include <stdlib.h>
#include <string.h>

#include "lint/heat.h"
#include "mapfile/glyph.h"

enum { MOST_LISTED = 62 };

static const char room_marks[MOST_LISTED + 1] =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

static void list_room(const struct level *level, int32_t id, struct text *out)
{
    const struct rooms *rooms = &level->rooms;
    const struct room *room = &rooms->rooms[id];

    text_printf(out, "%c  room %d: %d:%d to %d:%d, %d tile%s", room_marks[id], id, room->first.x,
                room->first.y, room->last.x, room->last.y, room->tiles,
                room->tiles == 1 ? "" : "s");
    if (level_room_name(level, room->centre))
        text_printf(out, " (%s)", level_room_name(level, room->centre));
    for (int32_t nth = 0; nth < room->door_count; nth++)
        text_printf(out, "%s%d", nth ? ", " : "; leads to ",
                    doorway_beyond(rooms_doorway(rooms, id, nth), id));
    text_add(out, room->door_count ? "\n" : "; no doorway\n");
}

void chart_rooms(const struct level *level, struct text *out)
{
    const struct grid *grid = &level->grid;
    const struct rooms *rooms = &level->rooms;
    char *glyphs = glyphs_of_level(level);

    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        if (rooms->ids[i] >= 0)
            glyphs[i] = room_marks[rooms->ids[i] % MOST_LISTED];
        else if (grid_walkable(grid, grid_point(grid, i)))
            glyphs[i] = '+';
    }
    glyphs_write(glyphs, grid, out);
    free(glyphs);
    text_add(out, "\n+  doorway\n");
    for (int32_t id = 0; id < int_min(rooms->count, MOST_LISTED); id++)
        list_room(level, id, out);
    if (rooms->count > MOST_LISTED)
        text_printf(out, "The marks repeat for the other %d rooms.\n", rooms->count - MOST_LISTED);
}

static char heat_mark(uint8_t percent)
{
    return " .123456789!"[percent == 0 ? 0 : 1 + percent / 10];
}

void chart_heat(const struct level *level, const uint8_t *percents, struct text *out)
{
    static const char landmarks[] = "@$!k>";
    const struct grid *grid = &level->grid;
    char *glyphs = glyphs_of_level(level);
    struct text list = {0};
    int32_t listed = 0;

    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++) {
        struct point p = grid_point(grid, i);
        const char *landmark = strchr(landmarks, glyphs[i]);
        if (landmark && listed++ < MOST_LISTED)
            text_printf(&list, "%c  the %s at %d:%d is watched %d%% of the time\n", *landmark,
                        glyph_info(*landmark)->name, p.x, p.y, percents[i]);
        else if (grid_walkable(grid, p) && grid_tile(grid, p) != TILE_DOOR)
            glyphs[i] = heat_mark(percents[i]);
    }
    glyphs_write(glyphs, grid, out);
    text_printf(out,
                "\nTime in view of a Seeker or Guard, over %d minutes of undisturbed rounds:\n"
                "blank never, . under 10%%, 1 from 10%%, 2 from 20%% ... 9 from 90%%, ! always\n%s",
                HEAT_SECONDS / 60, text_string(&list));
    text_free(&list);
    free(glyphs);
}
