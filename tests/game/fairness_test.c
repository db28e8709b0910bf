/* The five rules of fairness, on random maps under random play. Each property counts the cases that
 * it judged, so that it cannot pass for want of them. */
#include <stdlib.h>
#include <string.h>

#include "game/senses.h"
#include "sense/sight.h"
#include "support/random_play.h"
#include "support/suite.h"
#include "support/test_screen.h"

enum { ROUND_TICKS = 600, WARNING_TICKS = 15, MOST_ENEMIES = 16, TALLIES = 3 };

struct trial {
    struct test_screen *screen;
    struct round *round;
    struct world *before, *twin; /* as of the previous tick, and one to spare */
    int32_t entered[MOST_ENEMIES],
        began[MOST_ENEMIES]; /* the ticks of its latest state and strike */
    int32_t tallies[TALLIES];
};

typedef void property(struct trial *trial);

#define HOLDS(condition, trial, what)                                                    \
    ASSERT_QUIETLY(condition, "seed %u, tick %d: %s", (trial)->round->world->setup.seed, \
                   (trial)->round->world->tick, what)

static void note_changes(struct trial *trial)
{
    const struct world *world = trial->round->world;

    for (int32_t id = 0; id < world->enemy_count; id++) {
        if (world->enemies[id].state != trial->before->enemies[id].state)
            trial->entered[id] = world->tick;
        if (trial->round->frame->enemies[id].striking && trial->before->enemies[id].strike_ms == 0)
            trial->began[id] = world->tick;
    }
}

static int32_t play_round(struct trial *trial, uint32_t seed, property *check)
{
    char *map = random_heist_map(seed, varied_recipe(seed));
    struct monkey monkey = monkey_seeded(seed);

    trial->screen = test_screen_new(map, seed);
    trial->round = trial->screen->round;
    trial->round->world->setup.difficulty = (enum difficulty)(seed % DIFFICULTY_COUNT);
    trial->before = world_clone(trial->round->world);
    trial->twin = world_clone(trial->round->world);
    memset(trial->entered, 0, sizeof trial->entered);
    canvas_reset(&trial->screen->canvas, LEAST_COLUMNS, LEAST_ROWS);
    while (!round_is_over(trial->round) && trial->round->world->tick < ROUND_TICKS) {
        world_copy(trial->before, trial->round->world);
        monkey_tick(&monkey, trial->round);
        note_changes(trial);
        check(trial);
    }

    int32_t ticks = trial->round->world->tick;
    test_screen_free(trial->screen);
    free(trial->before);
    free(trial->twin);
    free(map);
    return ticks;
}

static struct trial play(int32_t usual_ticks, property *check)
{
    struct trial trial = {0};
    uint32_t seed = 1;

    for (int32_t left = ticks_to_play(usual_ticks); left > 0; seed++)
        left -= play_round(&trial, seed, check);
    return trial;
}

static enum enemy_kind kind_of(const struct trial *trial, int32_t id)
{
    return trial->round->level->enemies[id].kind;
}

/* Drawing is dear, so only some frames are drawn. */
static bool draws(struct trial *trial, int32_t once_in)
{
    if (trial->round->frame->tick % once_in != 0)
        return false;
    round_memory_preview(&trial->screen->session.memory, trial->round->frame);
    test_screen_draw(trial->screen);
    return true;
}

static const struct cell *cells_at(const struct test_screen *screen, struct point tile)
{
    struct point at = camera_cell(&screen->camera, tile);

    return &screen->canvas.cells[at.y * screen->canvas.width + at.x];
}

static struct point nearest_on_screen(const struct camera *camera, struct point tile)
{
    return (struct point){
        int_clamp(tile.x, camera->origin.x, camera->origin.x + camera->width - 1),
        int_clamp(tile.y, camera->origin.y, camera->origin.y + camera->height - 1)};
}

/* Whether the enemy is drawn as itself, or as an arrow towards it with its letter. */
static bool is_drawn(const struct trial *trial, int32_t id)
{
    const struct frame_enemy *enemy = &trial->round->frame->enemies[id];
    struct point edge = nearest_on_screen(&trial->screen->camera, enemy->at);
    const struct cell *cells = cells_at(trial->screen, edge);
    struct look look = look_of_enemy(kind_of(trial, id), enemy);
    char arrow = (char)cells[0].glyph;

    if (point_equal(edge, enemy->at))
        return (char)cells[0].glyph == look.left && (char)cells[1].glyph == look.right;
    return char_lower((char)cells[1].glyph) == char_lower(look.left) &&
           ((arrow == '<' && enemy->at.x < edge.x) || (arrow == '>' && enemy->at.x > edge.x) ||
            (arrow == '^' && enemy->at.y < edge.y) || (arrow == 'v' && enemy->at.y > edge.y));
}

/* A tile has room for one: the player, or else one of those who have the player in view. */
static bool shares_its_tile(const struct trial *trial, int32_t id)
{
    const struct frame *frame = trial->round->frame;
    const struct camera *camera = &trial->screen->camera;
    struct point tile = nearest_on_screen(camera, frame->enemies[id].at);

    for (int32_t other = 0; other < frame->enemy_count; other++)
        if (frame->enemies[other].in_view && is_drawn(trial, other) &&
            point_equal(nearest_on_screen(camera, frame->enemies[other].at), tile))
            return true;
    return point_equal(frame->enemies[id].at, frame->player.at);
}

enum { ON_SCREEN, OFF_SCREEN };

static void watchers_are_visible(struct trial *trial)
{
    const struct frame *frame = trial->round->frame;
    bool is_watched = false;

    for (int32_t id = 0; id < frame->enemy_count; id++) {
        is_watched |= frame->enemies[id].in_view;
        HOLDS(!frame->enemies[id].in_view || frame->enemies[id].presence == PRESENCE_SEEN, trial,
              "an enemy has the player in view and is not seen");
    }
    if (!is_watched || !draws(trial, 7))
        return;
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        if (!frame->enemies[id].in_view)
            continue;
        HOLDS(is_drawn(trial, id) || shares_its_tile(trial, id), trial,
              "an enemy has the player in view and is not on the screen");
        trial->tallies[!camera_shows(&trial->screen->camera, frame->enemies[id].at)]++;
    }
}

START_TEST(whatever_has_you_in_view_you_can_see)
{
    struct trial trial = play(30000, watchers_are_visible);

    ck_assert_int_gt(trial.tallies[ON_SCREEN], 200);
    ck_assert_int_gt(trial.tallies[OFF_SCREEN], 0);
}
END_TEST

/* Puts the player's twin on a tile, and asks the watchers whose cones must show there. */
static bool would_be_detected(struct trial *trial, struct point tile)
{
    const struct frame *frame = trial->round->frame;
    bool must_warn =
        point_steps(frame->player.at, tile) <= 2 ||
        sight_line(frame_terrain(trial->round->level, frame), frame->player.at, tile) ||
        (point_exists(frame->player.keyhole) &&
         sight_through_keyhole(frame_terrain(trial->round->level, frame), &rules_newest()->sight,
                               frame->player.at, frame->player.keyhole, tile));
    struct scene scene = {.memory = &trial->screen->session.memory, .marked = -1};
    bool detected = false;

    trial->twin->thieves[FIRST_THIEF].at = tile;
    trial->twin->thieves[FIRST_THIEF].hidden = false;
    senses_look(trial->round->context, trial->twin);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        detected |= kind_of(trial, id) != ENEMY_GHOST && trial->twin->enemies[id].in_view &&
                    (scene_shows_cone(&scene, id) || must_warn);
    return detected && !world_in_head_start(trial->round->context, trial->twin);
}

static void check_cone_on(struct trial *trial, struct point tile)
{
    struct terrain terrain = frame_terrain(trial->round->level, trial->round->frame);

    if (!grid_walkable(terrain.grid, tile) || terrain_shut_door(terrain, tile))
        return;

    enum paper paper = (enum paper)cells_at(trial->screen, tile)->paper;
    bool in_cone = paper_is_watched(paper);
    HOLDS(in_cone == would_be_detected(trial, tile), trial, "a cone is drawn wrongly");
    trial->tallies[in_cone]++;
}

static void cones_are_true(struct trial *trial)
{
    struct test_screen *screen = trial->screen;
    const struct frame *frame = trial->round->frame;
    const struct camera *camera = &screen->camera;
    const struct round_memory *memory = &screen->session.memory;

    for (int32_t id = 0; id < frame->enemy_count; id++)
        HOLDS(kind_of(trial, id) == ENEMY_GHOST ||
                  vision_watched_by(&memory->vision, frame, id, frame->player.at) ==
                      frame->enemies[id].in_view,
              trial, "the cone and the watcher disagree about the player's tile");
    if (!draws(trial, 40))
        return;
    /* Again with no bodies or marks, which lie over the cones. */
    canvas_reset(&screen->canvas, screen->canvas.width, screen->canvas.height);
    scene_draw_ground(
        &screen->canvas,
        &(struct scene){.memory = memory, .camera = camera, .noise = &screen->noise, .marked = -1});
    world_copy(trial->twin, trial->round->world);
    for (struct point p = camera->origin; p.y < camera->origin.y + camera->height; p.y++)
        for (p.x = camera->origin.x; p.x < camera->origin.x + camera->width; p.x++)
            check_cone_on(trial, p);
}

START_TEST(the_cone_that_is_drawn_is_the_one_that_detects)
{
    struct trial trial = play(20000, cones_are_true);

    ck_assert_int_gt(trial.tallies[true], 1000);
    ck_assert_int_gt(trial.tallies[false], 1000);
}
END_TEST

static void harm_comes_after_warning(struct trial *trial)
{
    const struct frame *frame = trial->round->frame;
    int32_t hits = 0;

    for (int32_t i = 0; i < frame->event_count; i++) {
        if (frame->events[i].type != EVENT_HIT && frame->events[i].type != EVENT_CAUGHT)
            continue;
        int32_t id = frame->events[i].who;
        enum enemy_kind kind = kind_of(trial, id);
        enum enemy_state was = trial->before->enemies[id].state;
        if (kind != ENEMY_GHOST)
            HOLDS(was == (kind == ENEMY_SEEKER ? STATE_CHASE : STATE_ATTACK) &&
                      frame->tick - trial->entered[id] >= WARNING_TICKS,
                  trial, "harm came too soon after a change of state");
        if (kind != ENEMY_SEEKER)
            HOLDS(trial->before->enemies[id].strike_ms > 0 &&
                      frame->tick - trial->began[id] >= WARNING_TICKS,
                  trial, "harm came too soon after an aim or a reach");
        trial->tallies[kind]++;
        hits++;
    }
    HOLDS(trial->before->thieves[FIRST_THIEF].health - frame->player.health <= hits &&
              (frame->status != STATUS_LOST || hits > 0),
          trial, "harm came from nobody");
}

START_TEST(no_harm_comes_without_three_quarters_of_a_second_of_warning)
{
    struct trial trial = play(60000, harm_comes_after_warning);

    for (enum enemy_kind kind = ENEMY_SEEKER; kind < ENEMY_KIND_COUNT; kind++)
        ck_assert_int_gt(trial.tallies[kind], 10);
}
END_TEST

/* Whether, in the tick that led to this world, the rules let anyone learn where the player is. */
static bool is_given_away(const struct trial *trial, const struct world *world)
{
    for (int32_t id = 0; id < world->enemy_count; id++) {
        const struct enemy *enemy = &world->enemies[id];
        bool hunch = enemy->state == STATE_INVESTIGATE && enemy->state_ms == 0;
        if (enemy->in_view || point_steps(enemy->at, world->thieves[FIRST_THIEF].at) <= 2 ||
            enemy->state == STATE_HIGH_AGGRESSION ||
            (kind_of(trial, id) == ENEMY_SEEKER && (hunch || enemy->meter >= FIXED_ONE)))
            return true;
    }
    return world->thieves[FIRST_THIEF].flashlight;
}

static bool decide_alike(const struct enemy *a, const struct enemy *b)
{
    return a->state == b->state && point_equal(a->at, b->at) && a->facing == b->facing &&
           point_equal(a->intent.goal, b->intent.goal) && a->intent.speed == b->intent.speed &&
           point_equal(a->intent.look, b->intent.look) && point_equal(a->belief, b->belief);
}

/* Runs the next tick twice, the second time with the player somewhere else altogether. */
static void the_unperceived_changes_nothing(struct trial *trial)
{
    struct context *context = trial->round->context;
    struct world *here = trial->before;
    struct world *there = trial->twin;
    struct random random = trial->round->world->random;

    world_copy(here, trial->round->world);
    world_copy(there, here);
    random.state += (uint64_t)here->tick << 40;
    there->thieves[FIRST_THIEF].at = random_floor(&random, &context->level->grid);
    world_tick(context, here);
    world_tick(context, there);
    if (is_given_away(trial, here) || is_given_away(trial, there))
        return;
    for (int32_t id = 0; id < here->enemy_count; id++)
        HOLDS(decide_alike(&here->enemies[id], &there->enemies[id]), trial,
              "an enemy's choice hangs on where the unperceived player is");
    HOLDS(here->random.state == there->random.state, trial, "the dice hang on it");
    trial->tallies[0]++;
}

START_TEST(enemies_decide_from_what_they_perceive)
{
    ck_assert_int_gt(play(30000, the_unperceived_changes_nothing).tallies[0], 3000);
}
END_TEST

static bool speaks(const struct frame *frame, int32_t id)
{
    for (int32_t i = 0; i < frame->event_count; i++)
        if ((frame->events[i].type == EVENT_SPEECH || frame->events[i].type == EVENT_EVIDENCE ||
             frame->events[i].type == EVENT_ALARM) &&
            frame->events[i].who == id)
            return true;
    return false;
}

static void states_show(struct trial *trial)
{
    const struct frame *frame = trial->round->frame;

    for (int32_t id = 0; id < frame->enemy_count; id++) {
        struct frame_enemy unchanged = frame->enemies[id];
        unchanged.state = trial->before->enemies[id].state;
        if (unchanged.state == frame->enemies[id].state)
            continue;
        HOLDS(look_of_enemy(kind_of(trial, id), &unchanged).right !=
                  look_of_enemy(kind_of(trial, id), &frame->enemies[id]).right,
              trial, "a change of state does not show");
        trial->tallies[speaks(frame, id)]++;
    }
}

/* The first property has shown that these glyphs are what the screen holds. */
START_TEST(every_change_of_state_shows_and_most_are_spoken)
{
    struct trial trial = play(30000, states_show);

    ck_assert_int_gt(trial.tallies[true], 300);
    ck_assert_int_gt(trial.tallies[true], 9 * trial.tallies[false]);
}
END_TEST

SUITE(whatever_has_you_in_view_you_can_see, the_cone_that_is_drawn_is_the_one_that_detects,
      no_harm_comes_without_three_quarters_of_a_second_of_warning,
      enemies_decide_from_what_they_perceive, every_change_of_state_shows_and_most_are_spoken)
