/* What must be true of the drawn cells in any house, whatever the player does. */
#include <stdlib.h>
#include <string.h>

#include "sense/sight.h"
#include "support/random_play.h"
#include "support/suite.h"
#include "support/test_screen.h"
#include "view/ground_cache.h"
#include "view/legend.h"

struct trial {
    struct test_screen *screen;
    struct ground_cache cache, eager; /* the second is never charged for its bytes */
    uint32_t seed;
    int32_t tally; /* the cases that put the property to the test */
};

#define HOLDS(condition, trial, tile)                                                              \
    ASSERT_QUIETLY(condition, "%s at %d:%d, seed %u, tick %d\n%s", #condition, (tile).x, (tile).y, \
                   (trial)->seed, (trial)->screen->round->frame->tick,                             \
                   test_screen_text((trial)->screen))

/* The link is so slow that the ground is as late as it may ever be. */
static void draw_late(struct trial *trial)
{
    struct test_screen *screen = trial->screen;
    struct scene scene = test_screen_scene(screen);

    camera_follow(&screen->camera, &screen->level->grid, screen->round->frame->player.at, 80, 24);
    ground_cache_draw(&trial->cache, &screen->canvas, &scene);
    ground_cache_spend(&trial->cache, 1000);
    scene_draw_bodies(&screen->canvas, &scene);
}

static void check_tiles(struct trial *trial, void (*check)(struct trial *, struct point))
{
    const struct grid *grid = &trial->screen->level->grid;

    for (int32_t i = 0; i < (int32_t)grid_area(grid); i++)
        if (camera_shows(&trial->screen->camera, grid_point(grid, i)))
            check(trial, grid_point(grid, i));
}

/* Returns the tally. */
static int32_t play(void (*check)(struct trial *, struct point))
{
    struct trial trial = {0};

    for (trial.seed = 1; trial.seed <= 16; trial.seed++) {
        char *map = random_map(trial.seed, varied_recipe(trial.seed));
        struct monkey monkey = monkey_seeded(trial.seed);
        trial.screen = test_screen_new(map, trial.seed);
        trial.screen->colors = (enum colors)(COLORS_FULL + trial.seed / 2 % 4);
        trial.screen->motion = true;
        trial.screen->throw_range = rules_newest()->player.throw_range;
        trial.cache = trial.eager = (struct ground_cache){0};
        for (int32_t tick = 0; tick < 200 && !round_is_over(trial.screen->round); tick++) {
            monkey_tick(&monkey, trial.screen->round);
            round_memory_add(&trial.screen->session.memory, trial.screen->round->frame);
            draw_late(&trial);
            check_tiles(&trial, check);
        }
        ground_cache_free(&trial.cache);
        ground_cache_free(&trial.eager);
        test_screen_free(trial.screen);
        free(map);
    }
    return trial.tally;
}

static struct terrain terrain_of(const struct trial *trial)
{
    return frame_terrain(trial->screen->level, trial->screen->round->frame);
}

/* A body, an aim or a line of speech covers the floor, which then does not look like floor at all.
 */
static bool is_covered(const struct cell *cells)
{
    return cells->paper == PAPER_BODY || cells->paper == PAPER_ALARM || cells->paper == PAPER_PANEL;
}

static void check_warning(struct trial *trial, struct point tile)
{
    const struct frame *frame = trial->screen->round->frame;
    const struct cell *cells = test_screen_cells(trial->screen, tile);

    if (!grid_walkable(&trial->screen->level->grid, tile) || is_covered(cells) ||
        (point_steps(frame->player.at, tile) > 2 &&
         !sight_line(terrain_of(trial), frame->player.at, tile)))
        return;
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        if (!vision_watched_by(&trial->screen->session.memory.vision, frame, id, tile))
            continue;
        HOLDS(paper_is_watched(cells->paper), trial, tile);
        if (!colors_tint_ground(trial->screen->colors))
            HOLDS(strchr(ground_of_paper(cells->paper).light == LIGHT_DARK ? "'`" : "/\\X",
                         (char)cells[1].glyph),
                  trial, tile);
        trial->tally += frame->enemies[id].presence != PRESENCE_SEEN;
    }
}

START_TEST(floor_never_looks_safe_while_it_is_watched)
{
    ck_assert_int_gt(play(check_warning), 1000);
}
END_TEST

/* Once a tick. */
static void check_cache(struct trial *trial, struct point tile)
{
    struct canvas cached = {0};
    struct canvas whole = {0};
    struct scene scene = test_screen_scene(trial->screen);

    if (!point_equal(tile, scene.memory->frame->player.at))
        return;
    canvas_reset(&cached, 80, 24);
    canvas_reset(&whole, 80, 24);
    ground_cache_draw(&trial->eager, &cached, &scene);
    scene_draw_ground(&whole, &scene);
    for (int32_t i = 0; i < whole.width * whole.height; i++)
        HOLDS(cell_equal(cached.cells[i], whole.cells[i]), trial, ((struct point){i % 80, i / 80}));
    canvas_free(&cached);
    canvas_free(&whole);
    trial->tally++;
}

START_TEST(drawing_only_what_changed_gives_the_whole_picture)
{
    ck_assert_int_gt(play(check_cache), 1000);
}
END_TEST

static void check_light(struct trial *trial, struct point tile)
{
    const struct round_memory *memory = &trial->screen->session.memory;
    bool lit = light_map_at(&memory->vision.light, tile) != LIGHT_DARK;

    HOLDS(lit == sight_lit(terrain_of(trial), &memory->vision.rules, tile), trial, tile);
    trial->tally += lit && !memory->level->grid.daylight;
}

START_TEST(the_edge_of_the_light_is_the_rules)
{
    ck_assert_int_gt(play(check_light), 1000);
}
END_TEST

static void check_surface(struct trial *trial, struct point tile)
{
    const struct grid *grid = &trial->screen->level->grid;
    const struct cell *cells = test_screen_cells(trial->screen, tile);

    if (cells->ink != INK_FLOOR || grid_tile(grid, tile) != TILE_FLOOR)
        return;
    HOLDS((char)cells->glyph == ".,_:~"[grid_surface(grid, tile)], trial, tile);
    trial->tally +=
        paper_is_watched(cells->paper) && ground_of_paper(cells->paper).light >= LIGHT_BEAM_FAR;
}

START_TEST(neither_a_cone_nor_the_beam_erases_the_surface)
{
    ck_assert_int_gt(play(check_surface), 100);
}
END_TEST

static void check_speech(struct trial *trial, struct point tile)
{
    const struct frame *frame = trial->screen->round->frame;
    struct scene scene = test_screen_scene(trial->screen);
    struct point cell = camera_cell(scene.camera, tile);

    if (test_screen_cells(trial->screen, tile)->paper == PAPER_PANEL) {
        HOLDS(point_steps(frame->player.at, tile) > 2, trial, tile);
        if (round_memory_is_chase(scene.memory) && grid_walkable(&scene.memory->level->grid, tile))
            HOLDS(point_steps(frame->player.at, tile) > 8, trial, tile);
        trial->tally++;
    }
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        if (frame->enemies[id].presence == PRESENCE_HIDDEN ||
            !point_equal(frame->enemies[id].at, tile))
            continue;
        struct box box = scene_speech_box(&scene);
        HOLDS(cell.y != box.y || cell.x < box.x || cell.x >= box.x + box.width, trial, tile);
    }
}

START_TEST(speech_covers_no_body_and_no_floor_beside_the_player)
{
    ck_assert_int_gt(play(check_speech), 1000);
}
END_TEST

/* The glyphs that the legend shows as samples, or names in brackets, in one colour mode. */
static void find_listed(enum colors colors, bool listed[128])
{
    struct canvas canvas = {0};

    canvas_reset(&canvas, 40, 100);

    struct pen pen = pen_in(&canvas, canvas_box(&canvas), PAPER_PANEL);
    legend_write_glyphs(&pen, &colors);
    for (int32_t y = 0; y < canvas.height; y++) {
        const struct cell *row = &canvas.cells[(ptrdiff_t)y * canvas.width];
        for (int32_t x = 0; x + 1 < canvas.width; x++)
            if (x < 2 ||
                (strchr(" (", (char)row[x - 1].glyph) && strchr(" )", (char)row[x + 1].glyph)))
                listed[row[x].glyph & 127] = true;
    }
    canvas_free(&canvas);
}

static void expect_listed(const bool listed[128], struct look look)
{
    ASSERT_QUIETLY(listed[(int)look.left] && listed[(int)look.right], "'%c%c' is not in the legend",
                   look.left, look.right);
}

static void check_legend(struct trial *trial, struct point tile)
{
    static bool listed[COLORS_COUNT][128];
    enum colors colors = trial->screen->colors;
    const struct cell *cells = test_screen_cells(trial->screen, tile);

    if (!listed[colors]['@'])
        find_listed(colors, listed[colors]);
    if (cells->paper != PAPER_PANEL)
        expect_listed(listed[colors],
                      (struct look){.left = (char)cells[0].glyph, .right = (char)cells[1].glyph});
    trial->tally++;
}

START_TEST(the_legend_has_every_glyph_that_is_drawn)
{
    ck_assert_int_gt(play(check_legend), 1000);
}
END_TEST

START_TEST(the_legend_has_every_enemy_state_and_fixture)
{
    bool listed[128] = {false};

    find_listed(COLORS_NONE, listed);
    for (int32_t i = 0; i < ENEMY_KIND_COUNT * STATE_COUNT * 4; i++) {
        enum enemy_kind kind = (enum enemy_kind)(i / 4 / STATE_COUNT);
        struct frame_enemy enemy = {.state = (enum enemy_state)(i / 4 % STATE_COUNT),
                                    .facing = i % 4 * 4,
                                    .armed = i & 1,
                                    .striking = i & 2};
        expect_listed(listed, look_of_enemy(kind, &enemy));
        enemy.errand = (enum errand_kind)(i % 4 + 1);
        expect_listed(listed, look_of_enemy(kind, &enemy));
        expect_listed(listed, look_of_heard(kind, &enemy));
        expect_listed(listed, look_of_last_seen(kind, false));
    }
    for (enum fixture_kind kind = FIXTURE_DOOR; kind < FIXTURE_KIND_COUNT; kind++) {
        struct grid grid;
        grid_init(&grid, 1, 1);
        grid_add_fixture(&grid, (struct point){0, 0}, kind);
        for (enum fixture_state state = FIXTURE_AS_DRAWN; state < FIXTURE_STATE_COUNT; state++)
            expect_listed(listed, look_of_tile(&grid, (struct point){0, 0}, state));
        grid_free(&grid);
    }
}
END_TEST

SUITE(drawing_only_what_changed_gives_the_whole_picture, floor_never_looks_safe_while_it_is_watched,
      the_edge_of_the_light_is_the_rules, neither_a_cone_nor_the_beam_erases_the_surface,
      speech_covers_no_body_and_no_floor_beside_the_player,
      the_legend_has_every_glyph_that_is_drawn, the_legend_has_every_enemy_state_and_fixture)
