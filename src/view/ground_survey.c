/* Works out the ground in layers: what is known and lit, then whatever passes over it. */
#include <stdlib.h>

#include "base/alloc.h"
#include "base/hash.h"
#include "sense/sight.h"
#include "view/censor.h"
#include "view/ground.h"
#include "view/known_map.h"

enum {
    FLICKER_RANGE = 7,
    FLICKER_TICKS = 4,
    RIPPLE_TICKS = 16,
    RIPPLE_RARITY = 7,
    FLASH_TICKS = 3,
    FLASH_RANGE = 2,
};

_Static_assert(GAZE_NONE == 0, "a zeroed tile is unwatched");

/* What a survey works out before it comes to the tiles. */
struct survey {
    const struct scene *scene;
    struct terrain terrain;
    int32_t watchers[LEVEL_MOST_ENEMIES]; /* those near enough to watch any tile on the screen */
    int32_t watcher_count;
    struct point haunt; /* a Ghost that is dimming the lamps just now, or NOWHERE */
    struct point flash; /* a shot, or NOWHERE */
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

static void prepare(struct survey *survey, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const struct camera *camera = scene->camera;

    survey->scene = scene;
    survey->terrain = frame_terrain(memory->level, memory->frame);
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

static void lay_out(struct ground *ground, const struct camera *camera, const struct grid *grid)
{
    ground->first = (struct point){int_max(camera->origin.x, 0), int_max(camera->origin.y, 0)};
    ground->last = (struct point){int_min(camera->origin.x + camera->width, grid->width) - 1,
                                  int_min(camera->origin.y + camera->height, grid->height) - 1};

    int32_t count =
        int_max(ground_width(ground), 0) * int_max(ground->last.y - ground->first.y + 1, 0);
    if (count != ground->count)
        ground->tiles = alloc_resize(ground->tiles, (size_t)count, sizeof *ground->tiles);
    ground->count = count;
}

static void mark_row(struct ground *ground, const struct scene *scene, struct point start)
{
    const struct vision *vision = &scene->memory->vision;
    const uint8_t *known = vision->tiles + grid_index(&vision->level->grid, start);
    const uint8_t *light = light_map_row(&vision->light, start.y) + start.x;
    struct ground_tile *tiles = ground_at(ground, start);
    int32_t width = ground_width(ground);

    memset(tiles, 0, (size_t)width * sizeof *tiles);
    for (int32_t x = 0; x < width; x++) {
        tiles[x].acquaintance = (uint8_t)acquaintance_of(known[x]);
        tiles[x].light = light[x];
    }
    for (int32_t x = 0; scene->x_ray && x < width; x++)
        tiles[x].acquaintance = TILE_SEEN;
}

static void mark_ripples(struct ground *ground, const struct scene *scene, struct point start)
{
    const struct grid *grid = &scene->memory->level->grid;
    const uint8_t *row = &grid->surfaces[grid_index(grid, start)];
    const uint8_t *end = row + ground_width(ground);
    uint64_t phase = mix(HASH_START, scene->memory->frame->tick / RIPPLE_TICKS, 0);

    for (const uint8_t *at = row; (at = memchr(at, SURFACE_WATER, (size_t)(end - at))); at++) {
        struct point p = {start.x + (int32_t)(at - row), start.y};
        struct ground_tile *tile = ground_at(ground, p);
        tile->rippling =
            tile->acquaintance == TILE_SEEN && mix(phase, p.x, p.y) % RIPPLE_RARITY == 0;
    }
}

static void mark_fixtures(struct ground *ground, const struct survey *survey)
{
    const struct scene *scene = survey->scene;
    const struct grid *grid = survey->terrain.grid;

    for (int32_t id = 0; id < grid->fixture_count && grid->fixtures[id].at.y <= ground->last.y;
         id++)
        if (ground_has(ground, grid->fixtures[id].at))
            ground_at(ground, grid->fixtures[id].at)->fixture_state =
                (int8_t)known_map_state(scene->memory, id, scene->x_ray);
}

/* Where cones overlap, the deepest shows. Only a fixture can give cover. */
static void mark_cone(struct ground *ground, const struct survey *survey, const struct cone *cone,
                      int32_t id)
{
    const struct round_memory *memory = survey->scene->memory;
    bool is_whole = scene_shows_cone(survey->scene, id);
    enum gaze gaze = memory->level->enemies[id].kind == ENEMY_SEEKER ? GAZE_SEEKER : GAZE_GUARD;
    enum depth depth = depth_of(&memory->frame->enemies[id]);

    for (int32_t i = 0; i < cone->count; i++) {
        struct point p = cone->tiles[i];
        struct ground_tile *tile = ground_at(ground, p);
        if ((tile->gaze == GAZE_NONE || depth > tile->depth) &&
            (grid_fixture(survey->terrain.grid, p) < 0 ||
             vision_watched_by(&memory->vision, memory->frame, id, p)) &&
            (is_whole ||
             censor_shows_any_cone(memory->level, &memory->vision.rules, memory->frame, p))) {
            tile->gaze = (uint8_t)gaze;
            tile->depth = (uint8_t)depth;
        }
    }
}

static void mark_cones(struct ground *ground, const struct survey *survey, struct cone_cache *cones)
{
    const struct round_memory *memory = survey->scene->memory;

    if (level_in_head_start(memory->level, memory->frame->tick))
        return;
    cone_cache_update(cones, memory, ground->first, ground->last);
    for (int32_t i = 0; i < survey->watcher_count; i++)
        mark_cone(ground, survey, cone_cache_get(cones, memory, survey->watchers[i]),
                  survey->watchers[i]);
}

/* A flicker dims the brightest band, and so never moves the edge of the light. */
static void mark_flicker(struct ground_tile *tile, const struct survey *survey, struct point p)
{
    tile->light = tile->light == LIGHT_LAMP_NEAR ? LIGHT_LAMP_MIDDLE : tile->light;
    tile->flickering = terrain_has(survey->terrain, p, FIXTURE_LAMP);
}

static void mark_flash(struct ground_tile *tile, const struct survey *survey, struct point p)
{
    if (sight_line(survey->terrain, survey->flash, p))
        tile->light = LIGHT_BEAM_NEAR;
}

static enum light beam_band(int32_t distance_squared)
{
    enum { NEAR = 3 * 3, MIDDLE = 6 * 6 };

    if (distance_squared <= NEAR)
        return LIGHT_BEAM_NEAR;
    return distance_squared <= MIDDLE ? LIGHT_BEAM_MIDDLE : LIGHT_BEAM_FAR;
}

static void mark_beam(struct ground_tile *tile, const struct survey *survey, struct point p)
{
    const struct round_memory *memory = survey->scene->memory;
    const struct frame_player *player = &memory->frame->player;

    if (sight_in_beam(survey->terrain, &memory->vision.rules, player->at, player->facing, p))
        tile->light = (uint8_t)beam_band(point_distance_squared(player->at, p));
}

/* Does nothing if the centre is NOWHERE. */
static void mark_around(struct ground *ground, const struct survey *survey, struct point centre,
                        int32_t range,
                        void (*mark)(struct ground_tile *, const struct survey *, struct point))
{
    for (struct point p = {0, centre.y - range}; point_exists(centre) && p.y <= centre.y + range;
         p.y++)
        for (p.x = centre.x - range; p.x <= centre.x + range; p.x++)
            if (point_within(centre, p, range) && ground_has(ground, p))
                mark(ground_at(ground, p), survey, p);
}

static void mark_passing_light(struct ground *ground, const struct survey *survey)
{
    const struct round_memory *memory = survey->scene->memory;
    const struct frame_player *player = &memory->frame->player;

    mark_around(ground, survey, survey->haunt, FLICKER_RANGE, mark_flicker);
    mark_around(ground, survey, survey->flash, FLASH_RANGE, mark_flash);
    mark_around(ground, survey, player->flashlight ? player->at : NOWHERE,
                memory->vision.rules.beam_range, mark_beam);
    for (int32_t i = 0; survey->scene->no_light && i < ground->count; i++)
        ground->tiles[i].light = LIGHT_DARK;
}

void ground_survey(struct ground *ground, const struct scene *scene, struct cone_cache *cones)
{
    struct survey survey;

    lay_out(ground, scene->camera, &scene->memory->level->grid);
    if (ground->count == 0)
        return;
    prepare(&survey, scene);
    for (struct point start = ground->first; start.y <= ground->last.y; start.y++) {
        mark_row(ground, scene, start);
        if (scene->motion && colors_tint_ground(scene->colors))
            mark_ripples(ground, scene, start);
    }
    mark_fixtures(ground, &survey);
    mark_cones(ground, &survey, cones);
    mark_passing_light(ground, &survey);
    ground_mark_noises(ground, scene);
}

void ground_free(struct ground *ground)
{
    free(ground->tiles);
    *ground = (struct ground){0};
}

static uint64_t mix_point(uint64_t key, struct point p)
{
    return mix(key, p.x, p.y);
}

static uint64_t layout_key(const struct scene *scene)
{
    const struct camera *camera = scene->camera;
    const struct grid *grid = &scene->memory->level->grid;
    uint64_t key = mix(mix_point(HASH_START, camera->origin), camera->width, camera->height);

    return mix(mix(key, grid->width, grid->height), (int32_t)scene->colors, scene->x_ray);
}

static uint64_t urgent_key(const struct survey *survey)
{
    const struct frame_player *player = &survey->scene->memory->frame->player;
    uint64_t key =
        mix(HASH_START, player->flashlight ? 1 + (int32_t)player->facing : 0, player->hidden);

    return mix(mix_point(mix_point(key, survey->flash), player->keyhole), survey->scene->marked, 0);
}

static uint64_t whole_key(const struct survey *survey)
{
    const struct scene *scene = survey->scene;
    const struct vision *vision = &scene->memory->vision;
    const struct frame *frame = scene->memory->frame;
    uint64_t key = hash_bytes(HASH_START, survey->terrain.states, (size_t)frame->fixture_count);

    key = mix(mix_point(mix_point(key, frame->player.at), survey->haunt),
              scene->motion ? frame->tick / RIPPLE_TICKS : 0,
              level_in_head_start(vision->level, frame->tick));
    for (int32_t i = 0; i < vision->vantage_count; i++) {
        const struct vantage *vantage = &vision->vantages[i];
        key = mix(mix_point(mix_point(key, vantage->at), vantage->keyhole), (int32_t)vantage->beam,
                  i);
    }
    for (int32_t i = 0; i < survey->watcher_count; i++) {
        const struct frame_enemy *enemy = &frame->enemies[survey->watchers[i]];
        key = mix(mix_point(key, enemy->at), enemy->facing,
                  4 * (int32_t)depth_of(enemy) + 2 * enemy->in_view +
                      scene_shows_cone(scene, survey->watchers[i]));
    }
    for (int32_t i = 0; i < REMEMBERED_NOISES; i++)
        key = mix(key, ground_noise_phase(scene, i), i);
    return key;
}

struct ground_keys ground_keys(const struct scene *scene)
{
    struct survey survey;

    prepare(&survey, scene);
    return (struct ground_keys){layout_key(scene), urgent_key(&survey), whole_key(&survey)};
}
