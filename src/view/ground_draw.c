/* How a surveyed tile looks. */
#include "view/ground.h"
#include "view/known_map.h"

static const struct look nothing = {' ', ' ', INK_TEXT, PAPER_NIGHT};

/* Adds the light and the gazes to a tile that can be stood on. */
static struct look dress(struct look look, struct ground_tile facts, enum surface surface,
                         enum colors colors)
{
    struct ground_style style = {
        .surface = surface,
        .light = (enum light)facts.light,
        .in_sight = facts.acquaintance == TILE_SEEN,
        .gaze = (enum gaze)facts.gaze,
        .depth = (enum depth)facts.depth,
    };

    if (facts.flickering)
        look.ink = INK_GHOST;
    look = look_on_ground(look, style, colors);
    if (facts.rippling && look.right == ' ' && look.ink == INK_FLOOR)
        look.right = look.left;
    return look;
}

/* Of a tile that the player does not know, only a cone shows. */
static struct look look_of(struct ground_tile facts, const struct scene *scene, struct point tile)
{
    const struct level *level = scene->memory->level;
    struct look look = known_map_look(scene->memory, tile, scene->x_ray);

    if (look.paper != PAPER_WALL && grid_passable(&level->grid, tile))
        look = dress(look, facts, grid_surface(&level->grid, tile), scene->colors);
    if (!level->plan_unknown || facts.acquaintance != TILE_UNKNOWN)
        return look;
    look.left = ' ';
    return paper_is_watched(look.paper) ? look : nothing;
}

/* A noise's ring takes the right column, unless a gaze or a thing has it. */
void ground_tile_write(struct ground_tile facts, const struct scene *scene, struct point tile,
                       struct cell *cells)
{
    struct look look = look_of(facts, scene, tile);

    look_write(look, cells);
    if (facts.ring && look.paper >= PAPER_GROUND && !paper_is_watched(look.paper) &&
        (look.ink == INK_FLOOR || look.right == ' ')) {
        cells[1].glyph = (grapheme)facts.ring;
        cells[1].ink = INK_NOISE;
    }
}

void ground_draw(const struct ground *ground, struct canvas *canvas, const struct scene *scene)
{
    for (int32_t i = 0; i < ground->count; i++) {
        struct cell *cells = scene_cells(canvas, scene, ground_point(ground, i));
        if (cells)
            ground_tile_write(ground->tiles[i], scene, ground_point(ground, i), cells);
    }
}

void scene_draw_ground(struct canvas *canvas, const struct scene *scene)
{
    struct cone_cache cones = {0};
    struct ground ground = {0};

    ground_survey(&ground, scene, &cones);
    ground_draw(&ground, canvas, scene);
    ground_free(&ground);
    cone_cache_free(&cones);
}
