#include <stdio.h>

#include "view/pen.h"
#include "view/scene.h"

enum { WOUND_TICKS = 8 };

static int32_t divide_rounding(int32_t dividend, int32_t divisor)
{
    return (2 * dividend + int_sign(dividend) * divisor) / (2 * divisor);
}

static void draw_aim(struct canvas *canvas, const struct scene *scene, struct point from,
                     struct point to)
{
    int32_t steps = point_steps(from, to);
    char glyph = int_abs(to.x - from.x) == steps ? '-' : '|';

    for (int32_t i = 1; i < steps; i++) {
        struct point p = {from.x + divide_rounding((to.x - from.x) * i, steps),
                          from.y + divide_rounding((to.y - from.y) * i, steps)};
        scene_put(canvas, scene, p, (struct look){glyph, glyph, INK_DANGER, PAPER_BODY});
    }
}

static char arrow_along(struct point way)
{
    if (int_abs(way.x) >= int_abs(way.y))
        return way.x > 0 ? '>' : '<';
    return way.y > 0 ? 'v' : '^';
}

/* Draws something where it is, or else an arrow and its letter at the nearest edge. */
static void draw_or_point(struct canvas *canvas, const struct scene *scene, struct point tile,
                          struct look look, char letter)
{
    const struct camera *camera = scene->camera;
    struct point edge = {
        int_clamp(tile.x, camera->origin.x, camera->origin.x + camera->width - 1),
        int_clamp(tile.y, camera->origin.y, camera->origin.y + camera->height - 1)};

    if (!point_equal(edge, tile)) {
        look.left = arrow_along((struct point){tile.x - edge.x, tile.y - edge.y});
        look.right = letter;
    }
    scene_put(canvas, scene, edge, look);
}

static struct point nearest_fixture(struct terrain terrain, enum fixture_kind kind,
                                    struct point from)
{
    struct point best = NOWHERE;

    for (int32_t i = 0; i < terrain.grid->counts[kind]; i++) {
        int32_t id = terrain.grid->ids[kind][i];
        struct point p = terrain.grid->fixtures[id].at;
        if (terrain.states[id] == FIXTURE_AS_DRAWN &&
            (!point_exists(best) ||
             point_distance_squared(from, p) < point_distance_squared(from, best)))
            best = p;
    }
    return best;
}

static void point_to_fixture(struct canvas *canvas, const struct scene *scene,
                             enum fixture_kind kind)
{
    const struct round_memory *memory = scene->memory;
    struct point tile = nearest_fixture(frame_terrain(memory->level, memory->frame), kind,
                                        memory->frame->player.at);

    if (point_exists(tile) && !camera_shows(scene->camera, tile)) {
        struct look look = look_of_tile(&memory->level->grid, tile, FIXTURE_AS_DRAWN);
        draw_or_point(canvas, scene, tile, look, look.left);
    }
}

static void point_to_goal(struct canvas *canvas, const struct scene *scene)
{
    const struct level *level = scene->memory->level;
    const struct frame_player *player = &scene->memory->frame->player;

    if (level->goal == GOAL_SURVIVE)
        return;
    if (!player->keys)
        point_to_fixture(canvas, scene, FIXTURE_KEY);
    point_to_fixture(canvas, scene,
                     player->loot < level_loot_needed(level) ? FIXTURE_LOOT : FIXTURE_EXIT);
}

static void draw_intentions(struct canvas *canvas, const struct scene *scene, int32_t id)
{
    const struct frame *frame = scene->memory->frame;
    const struct frame_enemy *enemy = &frame->enemies[id];
    enum ink ink = ink_of_enemy(scene->memory->level->enemies[id].kind);

    if (scene->x_ray && point_exists(enemy->target))
        scene_put(canvas, scene, enemy->target, (struct look){'>', '<', ink, PAPER_NIGHT});
    if (!scene_shows_enemy(scene, id) && enemy->presence == PRESENCE_HIDDEN)
        return;
    if (point_exists(enemy->belief) && enemy->state != STATE_FLEEING)
        scene_put(canvas, scene, enemy->belief, (struct look){'?', '?', ink, PAPER_NIGHT});
    if (enemy->striking && enemy->armed && enemy->ammo > 0)
        draw_aim(canvas, scene, enemy->at, frame->player.at);
}

static struct box scene_box(const struct scene *scene)
{
    return (struct box){0, 1, TILE_COLUMNS * scene->camera->width, scene->camera->height};
}

/* Goes above the body, or below it where the player or the screen's edge is in the way. */
static void draw_label(struct canvas *canvas, const struct scene *scene, int32_t id)
{
    const struct frame_enemy *enemy = &scene->memory->frame->enemies[id];
    const struct orders *orders = &scene->memory->level->enemies[id];
    struct pen pen = pen_in(canvas, scene_box(scene), PAPER_PANEL);
    struct point cell = camera_cell(scene->camera, enemy->at);
    bool below = cell.y == 1 || scene->memory->frame->player.at.y == enemy->at.y - 1;
    char label[64];

    if (!camera_shows(scene->camera, enemy->at))
        return;
    snprintf(label, sizeof label, "%c %s %s %d%%", below ? '^' : 'v', orders->name,
             enemy_states[enemy->state].name, enemy->meter / HUNDREDTHS(1));
    pen.x = int_min(cell.x, pen.box.width - text_columns(label));
    pen.y = cell.y - 1 + (below ? 1 : -1);
    pen_write(&pen, ink_of_enemy(orders->kind), label);
}

/* For the designer: each room's number and the doorways, and each watcher's waypoints in order. */
static void draw_plan(struct canvas *canvas, const struct scene *scene)
{
    const struct level *level = scene->memory->level;
    struct pen pen = pen_in(canvas, scene_box(scene), PAPER_NIGHT);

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

/* Those that have the player in view are drawn last, so that no other marker hides theirs. */
static void draw_enemies(struct canvas *canvas, const struct scene *scene, bool in_view)
{
    const struct frame *frame = scene->memory->frame;

    for (int32_t id = 0; id < frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &frame->enemies[id];
        enum enemy_kind kind = scene->memory->level->enemies[id].kind;
        struct look heard = look_of_heard(kind, enemy);
        if (enemy->in_view != in_view)
            continue;
        if (enemy->presence == PRESENCE_SEEN || id == scene->marked ||
            (scene->x_ray && camera_shows(scene->camera, enemy->at)))
            draw_or_point(canvas, scene, enemy->at, look_of_enemy(kind, enemy), heard.right);
        else if (enemy->presence == PRESENCE_HEARD)
            draw_or_point(canvas, scene, enemy->at, heard, heard.right);
    }
}

/* An enemy that is passing through the player's tile takes the place of their facing. */
static struct look look_on_own_tile(const struct round_memory *memory)
{
    const struct frame *frame = memory->frame;

    if (round_memory_age(memory, &memory->wound) < WOUND_TICKS)
        return (struct look){'@', '*', INK_DANGER, PAPER_BODY};
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        struct look enemy = look_of_enemy(memory->level->enemies[id].kind, &frame->enemies[id]);
        if (point_equal(frame->enemies[id].at, frame->player.at))
            return (struct look){'@', enemy.left, enemy.ink, PAPER_BODY};
    }
    return look_of_player(&frame->player);
}

void scene_draw_bodies(struct canvas *canvas, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;

    if (scene->x_ray)
        draw_plan(canvas, scene);
    point_to_goal(canvas, scene);
    for (int32_t id = 0; id < memory->frame->enemy_count; id++)
        draw_intentions(canvas, scene, id);
    for (int32_t id = 0; id < memory->frame->enemy_count; id++)
        if (scene->x_ray || id == scene->marked)
            draw_label(canvas, scene, id);
    draw_enemies(canvas, scene, false);
    draw_enemies(canvas, scene, true);
    scene_put(canvas, scene, memory->frame->player.at, look_on_own_tile(memory));
}
