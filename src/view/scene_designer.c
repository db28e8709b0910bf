/* What the designer's view and the replay of a capture add to the scene. */
#include <stdlib.h>

#include "base/alloc.h"
#include "view/scene.h"

static struct box scene_box(const struct scene *scene)
{
    return (struct box){0, 1, TILE_COLUMNS * scene->camera->width, scene->camera->height};
}

/* The nearest row above or below the body where a label of these tiles is on the screen and a tile
 * clear of other bodies, or failing that is on the screen. */
static int32_t row_for_label(const struct scene *scene, struct point first, int32_t length)
{
    static const int32_t offsets[] = {-1, 1, -2, 2};

    for (size_t i = 0; i < COUNT_OF(offsets); i++) {
        struct rect tiles =
            rect_at((struct point){first.x - 1, first.y + offsets[i]}, length + 2, 1);
        if (camera_shows(scene->camera, (struct point){first.x, tiles.first.y}) &&
            !scene_has_body_in(scene, tiles))
            return tiles.first.y;
    }
    return first.y > scene->camera->origin.y ? first.y - 1 : first.y + 1;
}

/* A designer needs the id that the map's file uses, and the state and meter that a trace has. */
static char *label_of(const struct scene *scene, int32_t id)
{
    const struct level *level = scene->memory->level;
    const struct frame_enemy *enemy = &scene->memory->frame->enemies[id];
    int32_t percent = enemy->meter / HUNDREDTHS(1);

    if (scene->x_ray && id != scene->marked)
        return string_printf("%s %s %d%%", level->enemies[id].name, enemy_states[enemy->state].name,
                             percent);
    return string_printf("%s, %s, %d%%", enemy_short_name(level, id),
                         enemy_state_words(enemy->state), int_min(percent, 100));
}

/* It runs east from an arrow in the body's column, or west where the screen's edge is too near. */
void scene_draw_label(struct canvas *canvas, const struct scene *scene, int32_t id)
{
    const struct camera *camera = scene->camera;
    struct point body = scene->memory->frame->enemies[id].at;
    struct pen pen = pen_in(canvas, scene_box(scene), PAPER_PANEL);
    enum ink ink = ink_of_enemy(scene->memory->level->enemies[id].kind);

    if (!camera_shows(camera, body))
        return;

    char *label = label_of(scene, id);
    int32_t length = 1 + (text_columns(label) + 1) / TILE_COLUMNS;
    bool runs_west = !camera_shows(camera, (struct point){body.x + length - 1, body.y});
    struct point first = {runs_west ? int_max(body.x + 1 - length, camera->origin.x) : body.x,
                          body.y};

    first.y = row_for_label(scene, first, length);
    pen.x = camera_cell(camera, first).x;
    pen.y = camera_cell(camera, first).y - 1;

    char arrow = first.y < body.y ? 'v' : '^';
    if (runs_west)
        pen_print(&pen, ink, "%s%*c", label, 2 + text_columns(label) % TILE_COLUMNS, arrow);
    else
        pen_print(&pen, ink, "%c %s", arrow, label);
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
