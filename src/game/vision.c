#include "game/vision.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "sense/sight.h"

void vision_init(struct vision *vision, const struct level *level, const struct sight_rules *rules)
{
    *vision = (struct vision){
        .level = level,
        .rules = *rules,
        .tiles = alloc_zeroed(grid_area(&level->grid), 1),
        .lit = alloc_zeroed(grid_area(&level->grid), 1),
        .fixtures = alloc_zeroed((size_t)level->grid.fixture_count, 1),
        .looked_at = frame_new(level),
    };
    vision->looked_at->player.at = NOWHERE;
}

void vision_free(struct vision *vision)
{
    free(vision->tiles);
    free(vision->lit);
    free(vision->fixtures);
    free(vision->looked_at);
}

struct bounds {
    struct point first, last;
};

static struct bounds bounds_around(const struct vision *vision, struct point eye)
{
    const struct grid *grid = &vision->level->grid;
    int32_t range = vision->rules.lit_range + 1;

    return (struct bounds){
        {int_max(eye.x - range, 0), int_max(eye.y - range, 0)},
        {int_min(eye.x + range, grid->width - 1), int_min(eye.y + range, grid->height - 1)},
    };
}

static void fade(struct vision *vision)
{
    struct bounds bounds = bounds_around(vision, vision->looked_at->player.at);

    for (struct point p = bounds.first; p.y <= bounds.last.y; p.y++) {
        for (p.x = bounds.first.x; p.x <= bounds.last.x; p.x++) {
            uint8_t *tile = &vision->tiles[grid_index(&vision->level->grid, p)];
            *tile = *tile == TILE_UNKNOWN ? TILE_UNKNOWN : TILE_REMEMBERED;
        }
    }
}

static void see(struct vision *vision, struct terrain terrain, struct point tile)
{
    int32_t fixture = grid_fixture(terrain.grid, tile);

    vision->tiles[grid_index(terrain.grid, tile)] = TILE_SEEN;
    if (fixture >= 0)
        vision->fixtures[fixture] = terrain.states[fixture];
}

/* Lines that graze a wall miss most of it, so walls are seen by the floor at their feet. */
static void see_floor(struct vision *vision, struct terrain terrain, struct point tile, bool lit)
{
    see(vision, terrain, tile);
    vision->lit[grid_index(terrain.grid, tile)] = lit;
    for (enum dir dir = DIR_E; dir < DIR_COUNT; dir++) {
        struct point side = point_step(tile, dir);
        if (grid_contains(terrain.grid, side) && grid_tile(terrain.grid, side) >= TILE_WINDOW)
            see(vision, terrain, side);
    }
}

static void look(struct vision *vision, const struct frame *frame)
{
    const struct sight_rules *rules = &vision->rules;
    const struct frame_player *player = &frame->player;
    struct terrain terrain = frame_terrain(vision->level, frame);
    struct bounds bounds = bounds_around(vision, player->at);

    for (struct point p = bounds.first; p.y <= bounds.last.y; p.y++) {
        for (p.x = bounds.first.x; p.x <= bounds.last.x; p.x++) {
            if (terrain_opaque(terrain, p) || !point_within(player->at, p, rules->lit_range) ||
                !sight_line(terrain, player->at, p))
                continue;
            bool lit = sight_lit(terrain, rules, p);
            if (lit || point_within(player->at, p, rules->night_vision) ||
                (player->flashlight &&
                 sight_in_beam(terrain, rules, player->at, player->facing, p)))
                see_floor(vision, terrain, p, lit);
            else
                vision->lit[grid_index(terrain.grid, p)] = false;
        }
    }
}

static bool sees_the_same(const struct level *level, const struct frame *a, const struct frame *b)
{
    return point_equal(a->player.at, b->player.at) &&
           a->player.flashlight == b->player.flashlight &&
           (!a->player.flashlight || a->player.facing == b->player.facing) &&
           memcmp(frame_terrain(level, a).states, frame_terrain(level, b).states,
                  (size_t)a->fixture_count) == 0;
}

void vision_update(struct vision *vision, const struct frame *frame)
{
    if (sees_the_same(vision->level, vision->looked_at, frame))
        return;
    fade(vision);
    look(vision, frame);
    frame_copy(vision->looked_at, frame);
}

bool vision_watched_by(const struct vision *vision, const struct frame *frame, int32_t id,
                       struct point tile)
{
    const struct sight_rules *rules = &vision->rules;
    const struct frame_enemy *enemy = &frame->enemies[id];
    struct terrain terrain = frame_terrain(vision->level, frame);

    if (!enemy_kind_watches(vision->level->enemies[id].kind) ||
        level_in_head_start(vision->level, frame->tick))
        return false;
    return sight_watches(terrain, rules, enemy->at, enemy->facing, tile, frame->player.flashlight);
}

bool vision_watched(const struct vision *vision, const struct frame *frame, struct point tile)
{
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].presence == PRESENCE_SEEN &&
            vision_watched_by(vision, frame, id, tile))
            return true;
    return false;
}
