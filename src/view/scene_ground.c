#include <stdlib.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "sense/sight.h"
#include "view/censor.h"
#include "view/known_map.h"
#include "view/scene.h"

enum {
    FLICKER_RANGE = 7,
    FLICKER_TICKS = 4,
    RIPPLE_TICKS = 16,
    RIPPLE_RARITY = 7,
    FLASH_TICKS = 3,
    FLASH_RANGE = 2,
};

/* An enum gaze and an enum depth. */
struct gaze_mark {
    uint8_t gaze, depth;
};

_Static_assert(GAZE_NONE == 0, "a zeroed mark is an unwatched tile");

/* What one drawing works out before it comes to the tiles. */
struct survey {
    const struct scene *scene;
    struct terrain terrain;
    struct point first, last;             /* the tiles that are both on the map and on the screen */
    int32_t watchers[LEVEL_MOST_ENEMIES]; /* those near enough to watch any of them */
    int32_t watcher_count;
    struct gaze_mark *marks; /* for each of those tiles */
    struct point haunt;      /* a Ghost that is dimming the lamps just now, or NOWHERE */
    struct point flash;      /* a shot, or NOWHERE */
};

/* Cheaper than hash_number, as this runs on every tick and nothing stores it. */
static uint64_t mix(uint64_t key, int32_t a, int32_t b)
{
    key = (key ^ ((uint64_t)(uint32_t)a << 32 | (uint32_t)b)) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

static struct point find_haunt(const struct scene *scene)
{
    const struct frame *frame = scene->memory->frame;

    if (!scene->motion || mix(HASH_START, frame->tick / FLICKER_TICKS, 0) % 3 != 0)
        return NOWHERE;
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (scene->memory->level->enemies[id].kind == ENEMY_GHOST &&
            frame->enemies[id].presence != PRESENCE_HIDDEN)
            return frame->enemies[id].at;
    return NOWHERE;
}

static struct point find_flash(const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;

    for (int32_t i = 0; scene->motion && i < REMEMBERED_NOISES; i++)
        if (round_memory_age(memory, &memory->noises[i]) < FLASH_TICKS &&
            memory->noises[i].event.detail == NOISE_SHOT)
            return memory->noises[i].event.at;
    return NOWHERE;
}

static void take_survey(struct survey *survey, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const struct camera *camera = scene->camera;
    const struct grid *grid = &memory->level->grid;

    survey->scene = scene;
    survey->terrain = frame_terrain(memory->level, memory->frame);
    survey->first = (struct point){int_max(camera->origin.x, 0), int_max(camera->origin.y, 0)};
    survey->last = (struct point){int_min(camera->origin.x + camera->width, grid->width) - 1,
                                  int_min(camera->origin.y + camera->height, grid->height) - 1};
    survey->haunt = find_haunt(scene);
    survey->flash = find_flash(scene);
    survey->watcher_count = 0;
    for (int32_t id = 0; id < memory->frame->enemy_count && !scene->no_cones; id++) {
        struct point at = memory->frame->enemies[id].at;
        if (enemy_kind_watches(memory->level->enemies[id].kind) &&
            !censor_withholds(&memory->frame->enemies[id]) &&
            point_within(at, camera_nearest(camera, at), memory->vision.rules.lit_range))
            survey->watchers[survey->watcher_count++] = id;
    }
}

static enum depth depth_of(const struct frame_enemy *enemy)
{
    if (state_is_hunting(enemy->state))
        return DEPTH_HUNTING;
    return enemy->meter >= HUNDREDTHS(40) ? DEPTH_SUSPICIOUS : DEPTH_CALM;
}

bool scene_shows_cone(const struct scene *scene, int32_t id)
{
    const struct round_memory *memory = scene->memory;
    const struct orders *orders = &memory->level->enemies[id];

    return scene_shows_enemy(scene, id) ||
           (orders->post && point_equal(memory->sightings[id].at, orders->start) &&
            point_equal(memory->frame->enemies[id].at, orders->start));
}

static struct gaze_mark *mark_at(const struct survey *survey, struct point tile)
{
    int32_t width = survey->last.x - survey->first.x + 1;

    return &survey->marks[(tile.y - survey->first.y) * width + tile.x - survey->first.x];
}

/* Where cones overlap, the deepest shows. Only a fixture can give cover. */
static void mark_cone(const struct survey *survey, const struct cone *cone, int32_t id)
{
    const struct round_memory *memory = survey->scene->memory;
    bool is_whole = scene_shows_cone(survey->scene, id);
    struct gaze_mark own = {memory->level->enemies[id].kind == ENEMY_SEEKER ? GAZE_SEEKER
                                                                            : GAZE_GUARD,
                            (uint8_t)depth_of(&memory->frame->enemies[id])};

    for (int32_t i = 0; i < cone->count; i++) {
        struct point tile = cone->tiles[i];
        struct gaze_mark *mark = mark_at(survey, tile);
        if ((mark->gaze == GAZE_NONE || own.depth > mark->depth) &&
            (grid_fixture(survey->terrain.grid, tile) < 0 ||
             vision_watched_by(&memory->vision, memory->frame, id, tile)) &&
            (is_whole ||
             censor_shows_any_cone(memory->level, &memory->vision.rules, memory->frame, tile)))
            *mark = own;
    }
}

/* The caller frees the marks. */
static void mark_cones(struct survey *survey, struct cone_cache *cones)
{
    const struct round_memory *memory = survey->scene->memory;
    int32_t area = int_max(survey->last.x - survey->first.x + 1, 0) *
                   int_max(survey->last.y - survey->first.y + 1, 0);

    survey->marks = alloc_zeroed((size_t)area, sizeof *survey->marks);
    if (level_in_head_start(memory->level, memory->frame->tick))
        return;
    cone_cache_update(cones, memory, survey->first, survey->last);
    for (int32_t i = 0; i < survey->watcher_count; i++)
        mark_cone(survey, cone_cache_get(cones, memory, survey->watchers[i]), survey->watchers[i]);
}

static enum light beam_band(int32_t distance_squared)
{
    enum { NEAR = 3 * 3, MIDDLE = 6 * 6 };

    if (distance_squared <= NEAR)
        return LIGHT_BEAM_NEAR;
    return distance_squared <= MIDDLE ? LIGHT_BEAM_MIDDLE : LIGHT_BEAM_FAR;
}

static bool is_haunted(const struct survey *survey, struct point tile)
{
    return point_exists(survey->haunt) && point_within(survey->haunt, tile, FLICKER_RANGE);
}

/* A flicker dims the brightest band, and so never moves the edge of the light. */
static enum light light_on(const struct survey *survey, struct point tile)
{
    const struct round_memory *memory = survey->scene->memory;
    const struct frame_player *player = &memory->frame->player;
    enum light light = light_map_at(&memory->vision.light, tile);

    if (survey->scene->no_light)
        return LIGHT_DARK;
    if (player->flashlight &&
        sight_in_beam(survey->terrain, &memory->vision.rules, player->at, player->facing, tile))
        return beam_band(point_distance_squared(player->at, tile));
    if (point_exists(survey->flash) && point_within(survey->flash, tile, FLASH_RANGE) &&
        sight_line(survey->terrain, survey->flash, tile))
        return LIGHT_BEAM_NEAR;
    return light == LIGHT_LAMP_NEAR && is_haunted(survey, tile) ? LIGHT_LAMP_MIDDLE : light;
}

static bool is_rippling(const struct survey *survey, struct point tile, struct ground_style ground)
{
    int32_t phase = survey->scene->memory->frame->tick / RIPPLE_TICKS;

    return survey->scene->motion && ground.surface == SURFACE_WATER && ground.in_sight &&
           colors_tint_ground(survey->scene->colors) &&
           mix(mix(HASH_START, phase, 0), tile.x, tile.y) % RIPPLE_RARITY == 0;
}

/* Adds the light and the gazes to a tile that can be stood on. */
static struct look dress(const struct survey *survey, struct point tile, struct look look)
{
    const struct scene *scene = survey->scene;
    struct ground_style ground = {
        .surface = grid_surface(survey->terrain.grid, tile),
        .light = light_on(survey, tile),
        .in_sight = scene->x_ray || vision_at(&scene->memory->vision, tile) == TILE_SEEN,
        .gaze = (enum gaze)mark_at(survey, tile)->gaze,
        .depth = (enum depth)mark_at(survey, tile)->depth,
    };

    if (is_haunted(survey, tile) && terrain_has(survey->terrain, tile, FIXTURE_LAMP))
        look.ink = INK_GHOST;
    look = look_on_ground(look, ground, scene->colors);
    if (look.right == ' ' && look.ink == INK_FLOOR && is_rippling(survey, tile, ground))
        look.right = look.left;
    return look;
}

static void draw_tile(struct canvas *canvas, const struct survey *survey, struct point tile)
{
    const struct scene *scene = survey->scene;
    bool is_known = scene->x_ray || vision_knows_tile(&scene->memory->vision, tile);

    if (!is_known && mark_at(survey, tile)->gaze == GAZE_NONE)
        return;

    struct look look = known_map_look(scene->memory, tile, scene->x_ray);
    if (look.paper != PAPER_WALL && grid_passable(survey->terrain.grid, tile))
        look = dress(survey, tile, look);
    if (!is_known && !paper_is_watched(look.paper))
        return;
    if (!is_known)
        look.left = ' ';

    struct cell *cells = scene_cells(canvas, scene, tile);
    if (cells)
        look_write(look, cells);
}

void scene_redraw_ground(struct canvas *canvas, const struct scene *scene, struct cone_cache *cones)
{
    struct survey survey;

    take_survey(&survey, scene);
    mark_cones(&survey, cones);
    for (struct point p = survey.first; p.y <= survey.last.y; p.y++)
        for (p.x = survey.first.x; p.x <= survey.last.x; p.x++)
            draw_tile(canvas, &survey, p);
    free(survey.marks);
    scene_draw_noises(canvas, scene);
}

void scene_draw_ground(struct canvas *canvas, const struct scene *scene)
{
    struct cone_cache cones = {0};

    scene_redraw_ground(canvas, scene, &cones);
    cone_cache_free(&cones);
}

static bool is_dark(const struct cell *cell)
{
    return ground_of_paper(cell->paper).light == LIGHT_DARK;
}

static bool cannot_wait(const struct scene *scene, struct point tile, const struct cell *older,
                        const struct cell *fresh)
{
    if (older->glyph != fresh->glyph)
        return true;
    return older->paper != fresh->paper &&
           (is_dark(older) != is_dark(fresh) ||
            (paper_is_watched(fresh->paper) && !paper_is_watched(older->paper) &&
             censor_shows_any_cone(scene->memory->level, &scene->memory->vision.rules,
                                   scene->memory->frame, tile)));
}

void scene_add_warnings(struct canvas *older, const struct canvas *fresh, const struct scene *scene)
{
    const struct camera *camera = scene->camera;

    for (struct point p = camera->origin; p.y < camera->origin.y + camera->height; p.y++) {
        for (p.x = camera->origin.x; p.x < camera->origin.x + camera->width; p.x++) {
            const struct cell *from = scene_cells(fresh, scene, p);
            struct cell *to = scene_cells(older, scene, p);
            if (from && to && cannot_wait(scene, p, to, from)) {
                to[0] = from[0];
                to[1] = from[1];
            }
        }
    }
}

struct ground_keys scene_ground_keys(const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const struct frame *frame = memory->frame;
    const struct frame_player *player = &frame->player;
    struct survey survey;
    struct ground_keys keys = {mix(HASH_START, scene->camera->origin.x, scene->camera->origin.y),
                               mix(HASH_START, player->at.x, player->at.y)};

    take_survey(&survey, scene);
    keys.urgent = mix(keys.urgent, player->flashlight ? 1 + (int32_t)player->facing : 0,
                      4 * (int32_t)scene->colors + 2 * player->hidden + scene->x_ray);
    keys.urgent = mix(keys.urgent, scene->marked, survey.flash.x);
    keys.urgent = mix(keys.urgent, player->keyhole.x, player->keyhole.y);
    keys.whole = hash_bytes(keys.whole, survey.terrain.states, (size_t)frame->fixture_count);
    keys.whole = mix(keys.whole, survey.haunt.x, scene->motion ? frame->tick / RIPPLE_TICKS : 0);
    for (int32_t i = 0; i < survey.watcher_count; i++) {
        const struct frame_enemy *enemy = &frame->enemies[survey.watchers[i]];
        keys.whole = mix(mix(keys.whole, enemy->at.x, enemy->at.y), enemy->facing,
                         4 * (int32_t)depth_of(enemy) + 2 * enemy->in_view +
                             scene_shows_cone(scene, survey.watchers[i]));
    }
    for (int32_t i = 0; i < REMEMBERED_NOISES; i++)
        keys.whole = mix(keys.whole, scene_noise_phase(scene, i),
                         level_in_head_start(memory->level, frame->tick));
    return keys;
}
