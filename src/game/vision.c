#include "game/vision.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "sense/sight.h"
#include "sense/sight_field.h"

bool vision_plan_has(const struct level *level, enum fixture_kind kind)
{
    static const bool always[FIXTURE_KIND_COUNT] = {
        [FIXTURE_DOOR] = true,     [FIXTURE_LOCK] = true, [FIXTURE_LAMP] = true,
        [FIXTURE_KEY] = true,      [FIXTURE_EXIT] = true, [FIXTURE_HIDING_PLACE] = true,
        [FIXTURE_CRAWLWAY] = true,
    };

    return !level->plan_unknown && (always[kind] || level_needs(level, kind));
}

void vision_init(struct vision *vision, const struct level *level, const struct sight_rules *rules)
{
    *vision = (struct vision){
        .level = level,
        .rules = *rules,
        .tiles = alloc_zeroed(grid_area(&level->grid), 1),
        .fixtures = alloc_zeroed((size_t)level->grid.fixture_count, 1),
        .found = alloc_zeroed((size_t)level->grid.fixture_count, sizeof *vision->found),
    };
    light_map_init(&vision->light, &level->grid, rules->lamp_range);
    for (int32_t id = 0; id < level->grid.fixture_count; id++)
        vision->found[id] = vision_plan_has(level, level->grid.fixtures[id].kind);
}

struct vision vision_clone(const struct vision *vision)
{
    const struct grid *grid = &vision->level->grid;
    struct vision copy = *vision;

    copy.tiles = alloc_copy(vision->tiles, grid_area(grid));
    copy.light = light_map_clone(&vision->light);
    copy.fixtures = alloc_copy(vision->fixtures, (size_t)grid->fixture_count);
    copy.found = alloc_copy(vision->found, (size_t)grid->fixture_count * sizeof *copy.found);
    return copy;
}

void vision_free(struct vision *vision)
{
    free(vision->tiles);
    light_map_free(&vision->light);
    free(vision->fixtures);
    free(vision->found);
}

_Static_assert(TILE_SEEN << (MOST_THIEVES - 1) <= UINT8_MAX, "each vantage has a bit of a byte");

static uint8_t mark_of(int32_t vantage)
{
    return (uint8_t)(TILE_SEEN << vantage);
}

/* A wall is seen from the floor at its foot, and so may be one tile out of range. */
static void fade(struct vision *vision, int32_t vantage)
{
    const struct grid *grid = &vision->level->grid;
    struct point eye = vision->vantages[vantage].at;
    int32_t range = vision->rules.lit_range + 1;
    int32_t first = int_max(eye.x - range, 0);
    int32_t last = int_min(eye.x + range, grid->width - 1);

    for (int32_t y = int_max(eye.y - range, 0); y <= eye.y + range && y < grid->height; y++) {
        uint8_t *row = &vision->tiles[y * grid->width];
        for (int32_t x = first; x <= last; x++)
            row[x] &= (uint8_t)~mark_of(vantage);
    }
}

/* The player's eyes, as of one frame. */
struct eyes {
    const struct level *level;
    const struct sight_rules *rules;
    const struct frame_player *player;
    struct terrain terrain;
    int32_t vantage;
};

static bool has_line_to(const struct eyes *eyes, struct point tile)
{
    const struct frame_player *player = eyes->player;

    return point_within(player->at, tile, eyes->rules->lit_range) &&
           (sight_line(eyes->terrain, player->at, tile) ||
            (point_exists(player->keyhole) &&
             sight_through_keyhole(eyes->terrain, eyes->rules, player->at, player->keyhole, tile)));
}

static bool is_in_beam(const struct eyes *eyes, struct point tile)
{
    const struct frame_player *player = eyes->player;

    return player->flashlight &&
           sight_in_beam(eyes->terrain, eyes->rules, player->at, player->facing, tile);
}

static bool is_bright_enough(const struct eyes *eyes, struct point tile, bool lit)
{
    return lit || point_within(eyes->player->at, tile, eyes->rules->night_vision) ||
           is_in_beam(eyes, tile);
}

/* Whether a fixture on a tile that the player sees is seen as well. In the dark, loot that the goal
 * does not need shows only from the next tile or in the beam. */
static bool stands_out(const struct eyes *eyes, int32_t id, bool lit)
{
    const struct fixture *fixture = &eyes->terrain.grid->fixtures[id];

    if (fixture->kind == FIXTURE_SECRET_DOOR)
        return eyes->terrain.states[id] == FIXTURE_CHANGED;
    return !fixture_is_treasure(fixture->kind) || level_needs(eyes->level, fixture->kind) || lit ||
           point_steps(eyes->player->at, fixture->at) <= 1 || is_in_beam(eyes, fixture->at);
}

static bool shows_fixture(const struct eyes *eyes, int32_t id)
{
    const struct fixture *fixture = &eyes->level->grid.fixtures[id];

    if (fixture->kind == FIXTURE_SECRET_DOOR)
        return stands_out(eyes, id, false);
    if (!has_line_to(eyes, fixture->at))
        return false;

    bool lit = sight_lit(eyes->terrain, eyes->rules, fixture->at);
    return is_bright_enough(eyes, fixture->at, lit) && stands_out(eyes, id, lit);
}

bool vision_shows_fixture(const struct level *level, const struct sight_rules *rules,
                          const struct frame *frame, int32_t id)
{
    struct frame_eyes all = frame_eyes(frame);

    for (int32_t i = 0; i < all.count; i++)
        if (shows_fixture(&(struct eyes){level, rules, all.of[i], frame_terrain(level, frame), i},
                          id))
            return true;
    return false;
}

static void see(struct vision *vision, const struct eyes *eyes, struct point tile, bool lit)
{
    int32_t fixture = grid_fixture(eyes->terrain.grid, tile);

    vision->tiles[grid_index(eyes->terrain.grid, tile)] |= TILE_REMEMBERED | mark_of(eyes->vantage);
    if (fixture >= 0 && stands_out(eyes, fixture, lit)) {
        vision->fixtures[fixture] = eyes->terrain.states[fixture];
        vision->found[fixture] = true;
    }
}

/* Lines that graze a wall miss most of it, so walls are seen by the floor at their feet. */
static void see_floor(struct vision *vision, const struct eyes *eyes, struct point tile, bool lit)
{
    const struct grid *grid = eyes->terrain.grid;

    see(vision, eyes, tile, lit);
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        struct point side = point_step(tile, dir);
        if (grid_contains(grid, side) && grid_tile(grid, side) >= TILE_WINDOW)
            see(vision, eyes, side, lit);
    }
}

/* Looks along the lines from the player's tile, or from the keyhole. */
static void look_from(struct vision *vision, const struct eyes *eyes, struct point from)
{
    struct tile_set field = sight_field(eyes->terrain, from, eyes->rules->lit_range);
    bool is_direct = point_equal(from, eyes->player->at);

    for (struct point p = tile_set_next(&field, NOWHERE); point_exists(p);
         p = tile_set_next(&field, p)) {
        bool lit = light_map_at(&vision->light, p) != LIGHT_DARK;
        if (is_bright_enough(eyes, p, lit) &&
            (!terrain_opaque(eyes->terrain, p) || point_equal(p, eyes->player->at)) &&
            (is_direct || has_line_to(eyes, p)))
            see_floor(vision, eyes, p, lit);
    }
}

static void look(struct vision *vision, const struct frame *frame,
                 const struct frame_player *player, int32_t vantage)
{
    const struct eyes eyes = {vision->level, &vision->rules, player,
                              frame_terrain(vision->level, frame), vantage};

    look_from(vision, &eyes, player->at);
    if (point_exists(player->keyhole))
        look_from(vision, &eyes, player->keyhole);
}

static struct vantage vantage_of(const struct frame_player *player)
{
    return (struct vantage){player->at, player->keyhole,
                            player->flashlight ? player->facing : DIR_COUNT};
}

static bool vantage_equal(struct vantage a, struct vantage b)
{
    return point_equal(a.at, b.at) && point_equal(a.keyhole, b.keyhole) && a.beam == b.beam;
}

void vision_update(struct vision *vision, const struct frame *frame)
{
    struct frame_eyes eyes = frame_eyes(frame);
    bool house_changed =
        light_map_update(&vision->light, frame_terrain(vision->level, frame).states);

    for (int32_t i = 0; i < eyes.count; i++) {
        bool is_new = i >= vision->vantage_count;
        if (!is_new && !house_changed && vantage_equal(vision->vantages[i], vantage_of(eyes.of[i])))
            continue;
        if (!is_new)
            fade(vision, i);
        vision->vantages[i] = vantage_of(eyes.of[i]);
        look(vision, frame, eyes.of[i], i);
    }
    for (int32_t i = eyes.count; i < vision->vantage_count; i++)
        fade(vision, i);
    vision->vantage_count = eyes.count;
}

/* A hiding place gives cover to one who is hidden in it, or who could get in unseen just now. */
static bool gives_cover(const struct level *level, const struct frame *frame, struct point tile)
{
    if (!grid_has(&level->grid, tile, FIXTURE_HIDING_PLACE))
        return grid_has(&level->grid, tile, FIXTURE_CRAWLWAY);
    if (point_equal(tile, frame->player.at))
        return frame->player.hidden;
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].in_view && enemy_kind_watches(level->enemies[id].kind))
            return false;
    return true;
}

bool vision_has_cone(const struct level *level, const struct frame *frame, int32_t id)
{
    return enemy_kind_watches(level->enemies[id].kind) &&
           (frame->party.mode != MODE_HIDE || frame->thieves[id].status == THIEF_SEEKING);
}

bool vision_watched_by(const struct vision *vision, const struct frame *frame, int32_t id,
                       struct point tile)
{
    const struct sight_rules *rules = &vision->rules;
    const struct frame_enemy *enemy = &frame->enemies[id];
    struct terrain terrain = frame_terrain(vision->level, frame);

    if (!vision_has_cone(vision->level, frame, id) ||
        level_in_head_start(vision->level, frame->tick))
        return false;
    return sight_watches(terrain, rules, enemy->at, enemy->facing, tile,
                         frame->player.flashlight) &&
           !gives_cover(vision->level, frame, tile);
}

bool vision_watched(const struct vision *vision, const struct frame *frame, struct point tile)
{
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].presence == PRESENCE_SEEN && frame_status(frame) != THIEF_SEEKING &&
            vision_watched_by(vision, frame, id, tile))
            return true;
    return false;
}
