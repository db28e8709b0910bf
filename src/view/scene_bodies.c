#include "game/target.h"
#include "view/known_map.h"
#include "view/party_look.h"
#include "view/scene.h"

enum { WOUND_TICKS = 8 };

struct cell *scene_cells(const struct canvas *canvas, const struct scene *scene, struct point tile)
{
    struct point at = camera_cell(scene->camera, tile);

    if (!camera_shows(scene->camera, tile) || at.x + 1 >= canvas->width || at.y >= canvas->height)
        return NULL;
    return &canvas->cells[at.y * canvas->width + at.x];
}

bool scene_right_is_free(const struct scene *scene, const struct cell *cells)
{
    return cells[1].paper >= PAPER_GROUND &&
           (cells[1].ink == INK_FLOOR || cells[1].ink == INK_NOISE || cells[1].glyph == ' ') &&
           (colors_tint_ground(scene->colors) || !paper_is_watched(cells[1].paper));
}

void scene_put(struct canvas *canvas, const struct scene *scene, struct point tile,
               struct look look)
{
    struct cell *cells = scene_cells(canvas, scene, tile);

    if (!cells)
        return;
    if (look.paper == PAPER_GROUND) {
        look.paper = cells->paper >= PAPER_GROUND ? (enum paper)cells->paper : PAPER_NIGHT;
        if (paper_is_watched(look.paper) && !colors_tint_ground(scene->colors)) {
            look.left = look_in_one_column(look);
            look.right = (char)cells[1].glyph;
        }
    }
    look_write(look, cells);
}

bool scene_has_body_in(const struct scene *scene, struct rect tiles)
{
    const struct frame *frame = scene->memory->frame;

    for (int32_t id = 0; id < frame->enemy_count; id++)
        if ((scene_shows_enemy(scene, id) || frame->enemies[id].presence == PRESENCE_HEARD) &&
            rect_contains(tiles, frame->enemies[id].at))
            return true;
    for (int32_t id = 0; id < frame->party.count; id++)
        if (party_shows_member(frame, id) && rect_contains(tiles, frame->thieves[id].body.at))
            return true;
    return rect_contains(tiles, frame->player.at);
}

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
        scene_put(canvas, scene, p, (struct look){glyph, glyph, INK_BRIGHT, PAPER_ALARM});
    }
}

static char arrow_along(struct point way)
{
    if (int_abs(way.x) >= int_abs(way.y))
        return way.x > 0 ? '>' : '<';
    return way.y > 0 ? 'v' : '^';
}

void scene_put_or_point(struct canvas *canvas, const struct scene *scene, struct point tile,
                        struct look look, char letter)
{
    struct point edge = camera_nearest(scene->camera, tile);

    if (!point_equal(edge, tile)) {
        look.left = arrow_along((struct point){tile.x - edge.x, tile.y - edge.y});
        look.right = letter;
    }
    scene_put(canvas, scene, edge, look);
}

static void point_to(struct canvas *canvas, const struct scene *scene, struct point tile)
{
    if (point_exists(tile) && !camera_shows(scene->camera, tile)) {
        struct look look = known_map_look(scene->memory, tile, false);
        look.paper = PAPER_BODY;
        scene_put_or_point(canvas, scene, tile, look, look.left);
    }
}

static void point_to_goal(struct canvas *canvas, const struct scene *scene)
{
    if (!frame_has_goal(scene->memory->level, scene->memory->frame) ||
        !scene->memory->frame->player.keys)
        point_to(canvas, scene, known_map_nearest(scene->memory, FIXTURE_KEY));
    point_to(canvas, scene, known_map_goal(scene->memory));
}

static void draw_intentions(struct canvas *canvas, const struct scene *scene, int32_t id)
{
    const struct frame *frame = scene->memory->frame;
    const struct frame_enemy *enemy = &frame->enemies[id];
    enum ink ink = ink_of_enemy(scene->memory->level->enemies[id].kind);

    if (scene->x_ray && !scene->no_labels && point_exists(enemy->target))
        scene_put(canvas, scene, enemy->target, (struct look){'>', '<', ink, PAPER_GROUND});
    if (!scene_shows_enemy(scene, id) && enemy->presence == PRESENCE_HIDDEN)
        return;
    if (point_exists(enemy->belief) && enemy->state != STATE_FLEEING)
        scene_put(canvas, scene, enemy->belief, (struct look){'?', '?', ink, PAPER_GROUND});
    if (enemy->striking && enemy->armed && enemy->ammo > 0)
        draw_aim(canvas, scene, enemy->at,
                 enemy->quarry == frame->viewer ? frame->player.at
                                                : frame->thieves[enemy->quarry].body.at);
}

static void draw_landing(struct canvas *canvas, const struct scene *scene)
{
    const struct frame_player *player = &scene->memory->frame->player;
    struct point tile = target_of_throw(frame_terrain(scene->memory->level, scene->memory->frame),
                                        player->at, player->facing, scene->throw_range);
    struct cell *cells = scene_cells(canvas, scene, tile);

    if (cells && scene_right_is_free(scene, cells)) {
        cells[1].glyph = 'o';
        cells[1].ink = INK_NOISE;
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
            scene_put_or_point(canvas, scene, enemy->at, look_of_enemy(kind, enemy), heard.right);
        else if (enemy->presence == PRESENCE_HEARD)
            scene_put_or_point(canvas, scene, enemy->at, heard, heard.right);
    }
}

/* An enemy that is passing through the player's tile takes the place of their facing. */
static struct look look_on_own_tile(const struct round_memory *memory)
{
    const struct frame *frame = memory->frame;

    if (round_memory_age(memory, &memory->wound) < WOUND_TICKS)
        return (struct look){'@', '*', INK_BRIGHT, PAPER_ALARM};
    if (frame_status(frame) != THIEF_FREE)
        return look_of_self(frame);
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        struct look enemy = look_of_enemy(memory->level->enemies[id].kind, &frame->enemies[id]);
        if (point_equal(frame->enemies[id].opening, frame->player.at))
            return (struct look){'@', '!', INK_BRIGHT, PAPER_ALARM};
        if (frame->enemies[id].presence != PRESENCE_HIDDEN &&
            point_equal(frame->enemies[id].at, frame->player.at))
            return (struct look){'@', enemy.left, enemy.ink, PAPER_BODY};
    }
    return look_of_self(frame);
}

void scene_draw_bodies(struct canvas *canvas, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;

    if (scene->x_ray && !scene->no_labels)
        scene_draw_plans(canvas, scene);
    scene_draw_marks(canvas, scene);
    scene_draw_speech(canvas, scene);
    if (!scene->no_labels)
        point_to_goal(canvas, scene);
    for (int32_t id = 0; id < memory->frame->enemy_count; id++)
        draw_intentions(canvas, scene, id);
    for (int32_t id = 0; id < memory->frame->enemy_count; id++)
        if ((scene->x_ray && !scene->no_labels) || id == scene->marked)
            scene_draw_label(canvas, scene, id);
    if (scene->throw_range > 0)
        draw_landing(canvas, scene);
    scene_draw_party(canvas, scene);
    draw_enemies(canvas, scene, false);
    draw_enemies(canvas, scene, true);
    scene_put(canvas, scene, memory->frame->player.at, look_on_own_tile(memory));
}
