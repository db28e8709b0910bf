/* What the designer's view and the replay of a capture add to the scene. */
#include <stdlib.h>

#include "view/scene.h"

static struct box scene_box(const struct scene *scene)
{
    return (struct box){0, 1, TILE_COLUMNS * scene->camera->width, scene->camera->height};
}

/* Goes above the body, or below it where the player or the screen's edge is in the way. */
void scene_draw_label(struct canvas *canvas, const struct scene *scene, int32_t id)
{
    const struct frame_enemy *enemy = &scene->memory->frame->enemies[id];
    const struct orders *orders = &scene->memory->level->enemies[id];
    struct pen pen = pen_in(canvas, scene_box(scene), PAPER_PANEL);
    struct point cell = camera_cell(scene->camera, enemy->at);
    bool below = cell.y == 1 || scene->memory->frame->player.at.y == enemy->at.y - 1;

    if (!camera_shows(scene->camera, enemy->at))
        return;

    /* A designer needs the id that the map's file uses. */
    char *label = string_printf("%c %s %s %d%%", below ? '^' : 'v',
                                scene->x_ray && id != scene->marked
                                    ? orders->name
                                    : enemy_short_name(scene->memory->level, id),
                                enemy_states[enemy->state].name, enemy->meter / HUNDREDTHS(1));
    pen.x = int_min(cell.x, pen.box.width - text_columns(label));
    pen.y = cell.y - 1 + (below ? 1 : -1);
    pen_write(&pen, ink_of_enemy(orders->kind), label);
    free(label);
}

/* Where the searchers think that the thief could be. */
static void draw_search_map(struct canvas *canvas, const struct scene *scene)
{
    const struct tile_set *set = &scene->memory->frame->search;

    for (struct point p = tile_set_next(set, NOWHERE); point_exists(p); p = tile_set_next(set, p)) {
        struct cell *cells = scene_cells(canvas, scene, p);
        if (cells)
            look_write((struct look){(char)cells->glyph, '*', INK_GOOD, PAPER_CHOSEN}, cells);
    }
}

/* For the designer: each room's number and the doorways, and each watcher's waypoints in order. */
void scene_draw_plans(struct canvas *canvas, const struct scene *scene)
{
    const struct level *level = scene->memory->level;
    struct pen pen = pen_in(canvas, scene_box(scene), PAPER_NIGHT);

    draw_search_map(canvas, scene);
    for (int32_t id = 0; id < level->rooms.count; id++) {
        struct point cell = camera_cell(scene->camera, level->rooms.rooms[id].centre);
        pen.x = cell.x;
        pen.y = cell.y - 1;
        if (grid_fixture(&level->grid, level->rooms.rooms[id].centre) < 0)
            pen_print(&pen, INK_FAINT, "r%d", id);
    }
    for (int32_t id = 0; id < level->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        for (int32_t i = 0; i < orders->waypoint_count; i++) {
            char turn = (char)(orders->kind == ENEMY_GUARD && i < 9 ? '1' + i : '.');
            scene_put(canvas, scene, orders->waypoints[i],
                      (struct look){char_lower(orders->name[0]), turn, ink_of_enemy(orders->kind),
                                    PAPER_PANEL});
        }
    }
}
