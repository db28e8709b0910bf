#include "base/hash.h"
#include "sense/sight.h"
#include "view/scene.h"

enum { FOOTSTEP_TICKS = 6, NOISE_TICKS = 14, FLICKER_RANGE = 7, FLICKER_TICKS = 3 };

void scene_put(struct canvas *canvas, const struct scene *scene, struct point tile,
               struct look look)
{
    struct point cell = camera_cell(scene->camera, tile);

    if (!camera_shows(scene->camera, tile))
        return;
    canvas_put(canvas, cell.x, cell.y,
               (struct cell){look.left, (uint8_t)look.ink, (uint8_t)look.paper});
    canvas_put(canvas, cell.x + 1, cell.y,
               (struct cell){look.right, (uint8_t)look.ink, (uint8_t)look.paper});
}

static bool flickers(const struct round_memory *memory, struct point lamp)
{
    const struct frame *frame = memory->frame;

    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (memory->level->enemies[id].kind == ENEMY_GHOST &&
            point_within(frame->enemies[id].at, lamp, FLICKER_RANGE))
            return hash_number(hash_number(HASH_START, frame->tick / FLICKER_TICKS), lamp.x) >> 40 &
                   1;
    return false;
}

/* The thief came knowing where the loot, the key and the exits are. */
static bool is_landmark(const struct grid *grid, struct point tile)
{
    return grid_fixture(grid, tile) >= 0 &&
           (grid_has(grid, tile, FIXTURE_LOOT) || grid_has(grid, tile, FIXTURE_KEY) ||
            grid_has(grid, tile, FIXTURE_EXIT));
}

/* With no shade for it, lamplit floor is doubled. With no colour, remembered floor is thinned. */
static struct look spell_out(struct look floor, enum colors colors, struct point tile, bool lamplit,
                             enum acquaintance known)
{
    if (colors == COLORS_NONE && known != TILE_SEEN && (tile.x + tile.y) % 2 != 0)
        floor.left = ' ';
    if (colors >= COLORS_8 && lamplit)
        floor.right = floor.left;
    return floor;
}

static struct look bare_look(const struct scene *scene, struct point tile, enum acquaintance known)
{
    const struct round_memory *memory = scene->memory;
    const struct grid *grid = &memory->level->grid;
    struct terrain terrain = frame_terrain(memory->level, memory->frame);
    const uint8_t *states =
        scene->x_ray || is_landmark(grid, tile) ? terrain.states : memory->vision.fixtures;
    int32_t fixture = grid_fixture(grid, tile);
    struct look look = look_of_tile(
        grid, tile, fixture < 0 ? FIXTURE_AS_DRAWN : (enum fixture_state)states[fixture]);
    bool lit = grid_walkable(grid, tile) &&
               (scene->x_ray ? sight_lit(terrain, &memory->vision.rules, tile)
                             : memory->vision.lit[grid_index(grid, tile)] != 0);

    if (look_is_floor(look))
        look = spell_out(look, scene->colors, tile, lit && !grid->daylight, known);
    if (look.left == '*' && known == TILE_SEEN && flickers(memory, tile))
        look = (struct look){'i', ' ', INK_GHOST, PAPER_NIGHT};
    if (known == TILE_SEEN && lit)
        look.paper = PAPER_LIT;
    if (known != TILE_SEEN && look.paper != PAPER_WALL &&
        (look_is_floor(look) || !is_landmark(grid, tile)))
        look.ink = INK_MEMORY;
    return look;
}

static struct look under_beam(struct look look, bool is_floor, int32_t distance_squared)
{
    enum { DENSE = 3 * 3, FULL = 6 * 6 };

    look.paper = distance_squared <= FULL ? PAPER_BEAM : PAPER_LIT;
    if (is_floor) {
        look.right = distance_squared <= DENSE ? 'x' : '+';
        look.left = (char)(distance_squared <= FULL ? look.right : ' ');
        look.ink = INK_BEAM;
    }
    return look;
}

struct watchers {
    int32_t ids[LEVEL_MOST_ENEMIES];
    int32_t count;
};

enum gaze { GAZE_NONE, GAZE_CALM, GAZE_HUNTING };

/* In the unexplored dark, a cone is drawn only as far as it reaches without light. */
static enum gaze gaze_on(const struct round_memory *memory, const struct watchers *watchers,
                         struct point tile, bool known)
{
    enum gaze gaze = GAZE_NONE;

    for (int32_t i = 0; i < watchers->count && gaze != GAZE_HUNTING; i++) {
        const struct frame_enemy *enemy = &memory->frame->enemies[watchers->ids[i]];
        enum gaze its = state_is_hunting(enemy->state) ? GAZE_HUNTING : GAZE_CALM;
        if (its > gaze &&
            (known || point_within(enemy->at, tile, memory->vision.rules.dark_range)) &&
            vision_watched_by(&memory->vision, memory->frame, watchers->ids[i], tile))
            gaze = its;
    }
    return gaze;
}

/* Floor gives up its own glyph under a gaze, which keeps a cone readable with no colour. */
static struct look under_gaze(struct look look, bool is_floor, enum gaze gaze)
{
    look.paper = gaze == GAZE_HUNTING ? PAPER_ALARM : PAPER_GAZE;
    if (look.right == ' ' || is_floor || look.right == '"')
        look.right = gaze == GAZE_HUNTING ? '!' : '/';
    if (is_floor) {
        look.left = (char)(look.ink == INK_BEAM ? look.left : ' ');
        look.ink = gaze == GAZE_HUNTING ? INK_BRIGHT : INK_WARY;
    }
    return look;
}

static void draw_tile(struct canvas *canvas, const struct scene *scene,
                      const struct watchers *watchers, struct point tile)
{
    const struct round_memory *memory = scene->memory;
    const struct frame_player *player = &memory->frame->player;
    struct terrain terrain = frame_terrain(memory->level, memory->frame);
    enum acquaintance known = scene->x_ray ? TILE_SEEN : vision_at(&memory->vision, tile);
    bool is_open = grid_walkable(terrain.grid, tile) && !terrain_shut_door(terrain, tile);
    enum gaze gaze = is_open ? gaze_on(memory, watchers, tile, known != TILE_UNKNOWN) : GAZE_NONE;

    if (known == TILE_UNKNOWN && gaze == GAZE_NONE && !is_landmark(terrain.grid, tile))
        return;

    struct look look = bare_look(scene, tile, gaze == GAZE_NONE ? known : TILE_SEEN);
    bool is_floor = look_is_floor(look);
    if (is_open && player->flashlight &&
        sight_in_beam(terrain, &memory->vision.rules, player->at, player->facing, tile))
        look = under_beam(look, is_floor, point_distance_squared(player->at, tile));
    scene_put(canvas, scene, tile, gaze == GAZE_NONE ? look : under_gaze(look, is_floor, gaze));
}

/* A ripple takes the right column of a tile, and keeps what is behind it. */
static void draw_ripple(struct canvas *canvas, const struct scene *scene, struct point tile,
                        struct point source)
{
    struct point at = camera_cell(scene->camera, tile);

    if (!camera_shows(scene->camera, tile) || at.x + 1 >= canvas->width || at.y >= canvas->height)
        return;

    struct cell *cell = &canvas->cells[at.y * canvas->width + at.x + 1];
    if (cell->paper != PAPER_GAZE && cell->paper != PAPER_ALARM && cell->glyph != 'X')
        *cell = (struct cell){tile.x < source.x ? '(' : ')', INK_NOISE, cell->paper};
}

/* The rim is where a noise dies away. A rarer noise than a footstep also rings its source. */
static void draw_noise(struct canvas *canvas, const struct scene *scene, const struct event *noise,
                       bool is_footstep)
{
    const struct round_memory *memory = scene->memory;
    struct terrain terrain = frame_terrain(memory->level, memory->frame);
    int32_t reach = int_min(noise->amount, NOISE_MOST_REACH);

    noise_spread(scene->noise, terrain, &memory->vision.rules, noise->at, reach);
    for (struct point p = {0, noise->at.y - reach}; p.y <= noise->at.y + reach; p.y++) {
        for (p.x = noise->at.x - reach; p.x <= noise->at.x + reach; p.x++) {
            uint32_t length = noise_length(scene->noise, p);
            if (length == NOISE_UNHEARD || terrain_shut_door(terrain, p) ||
                (reach == 1 && p.x == noise->at.x))
                continue;
            if (noise->who != BY_PLAYER && vision_at(&memory->vision, p) == TILE_UNKNOWN)
                continue;
            if (length > (uint32_t)((reach - 1) * LENGTH_STRAIGHT) ||
                (!is_footstep && length <= LENGTH_DIAGONAL))
                draw_ripple(canvas, scene, p, noise->at);
        }
    }
}

static bool shows_noise(const struct round_memory *memory, int32_t slot)
{
    return round_memory_age(memory, &memory->noises[slot]) <
           (slot == 0 ? FOOTSTEP_TICKS : NOISE_TICKS);
}

/* Cheaper than hash_number, as this runs on every tick and nothing stores it. */
static uint64_t mix(uint64_t key, int32_t a, int32_t b)
{
    key = (key ^ ((uint64_t)(uint32_t)a << 32 | (uint32_t)b)) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

struct ground_keys scene_ground_keys(const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const struct frame *frame = memory->frame;
    const struct frame_player *player = &frame->player;
    struct ground_keys keys = {mix(HASH_START, scene->camera->origin.x, scene->camera->origin.y),
                               mix(HASH_START, player->at.x, player->at.y)};

    keys.urgent = mix(keys.urgent, player->flashlight ? 1 + (int32_t)player->facing : 0,
                      2 * (int32_t)scene->colors + scene->x_ray);
    keys.urgent = mix(keys.urgent, memory->news.tick, scene->marked);
    keys.whole = hash_bytes(keys.whole, frame_terrain(memory->level, frame).states,
                            (size_t)frame->fixture_count);
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        const struct frame_enemy *enemy = &frame->enemies[id];
        if (!enemy_kind_watches(memory->level->enemies[id].kind)) {
            keys.whole =
                mix(keys.whole,
                    enemy->presence == PRESENCE_HIDDEN ? 0 : frame->tick / FLICKER_TICKS, 0);
        } else if (scene_shows_enemy(scene, id)) {
            keys.whole = mix(mix(keys.whole, enemy->at.x, enemy->at.y), enemy->facing,
                             (int32_t)enemy->state);
            keys.urgent = enemy->in_view ? mix(keys.urgent, id, 0) : keys.urgent;
        }
    }
    for (int32_t i = 0; i < REMEMBERED_NOISES; i++)
        keys.whole = mix(keys.whole, shows_noise(memory, i) ? memory->noises[i].tick : -1,
                         frame_head_start(memory->level, frame) > 0);
    return keys;
}

void scene_draw_ground(struct canvas *canvas, const struct scene *scene)
{
    const struct round_memory *memory = scene->memory;
    const struct camera *camera = scene->camera;
    const struct grid *grid = &memory->level->grid;
    struct point end = {int_min(camera->origin.x + camera->width, grid->width),
                        int_min(camera->origin.y + camera->height, grid->height)};
    struct watchers watchers = {.count = 0};

    for (int32_t id = 0; id < memory->frame->enemy_count; id++)
        if (scene_shows_enemy(scene, id) && enemy_kind_watches(memory->level->enemies[id].kind))
            watchers.ids[watchers.count++] = id;
    for (struct point p = {0, int_max(camera->origin.y, 0)}; p.y < end.y; p.y++)
        for (p.x = int_max(camera->origin.x, 0); p.x < end.x; p.x++)
            draw_tile(canvas, scene, &watchers, p);
    for (int32_t i = 0; i < REMEMBERED_NOISES; i++)
        if (shows_noise(memory, i))
            draw_noise(canvas, scene, &memory->noises[i].event, i == 0);
}
