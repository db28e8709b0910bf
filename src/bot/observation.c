#include "bot/observation.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "game/pockets.h"

void observer_init(struct observer *observer, const struct context *context, int32_t thief)
{
    *observer = (struct observer){.context = context, .thief = thief};
    for (size_t i = 0; i < COUNT_OF(observer->frames); i++)
        observer->frames[i] = frame_new(context->level);
    floor_plan_init(&observer->plan, context->level);
    observer->fixtures = alloc_zeroed((size_t)context->level->grid.fixture_count, 1);
    if (context->level->plan_unknown)
        vision_init(&observer->vision, context->level, &context->rules->sight);
}

void observer_free(struct observer *observer)
{
    for (size_t i = 0; i < COUNT_OF(observer->frames); i++)
        free(observer->frames[i]);
    floor_plan_free(&observer->plan);
    free(observer->fixtures);
    vision_free(&observer->vision);
}

static struct figure figure_of(const struct orders *orders, const struct frame_enemy *enemy,
                               struct point eye)
{
    enum enemy_kind kind = orders->kind;
    bool is_near = point_within(enemy->at, eye, POCKET_SHOWN_RANGE);

    if (enemy->presence == PRESENCE_HEARD)
        return (struct figure){
            .kind = kind, .at = enemy->at, .belief = NOWHERE, .opening = NOWHERE};
    return (struct figure){
        .kind = kind,
        .at = enemy->at,
        .seen = true,
        .facing = enemy->facing,
        .state = enemy->state,
        .armed = enemy->armed,
        .striking = enemy->striking,
        .belief = enemy->state == STATE_FLEEING ? NOWHERE : enemy->belief,
        .opening = enemy->opening,
        .shows_pocket = is_near,
        .carries = is_near && !enemy->robbed ? orders->carries : CARRIES_NOTHING,
    };
}

/* Ties go by place, so that the order gives away nobody's name. */
static bool comes_before(struct point eye, struct point a, struct point b)
{
    int32_t nearer = point_distance_squared(eye, b) - point_distance_squared(eye, a);

    return nearer != 0 ? nearer > 0 : a.y != b.y ? a.y < b.y : a.x < b.x;
}

static void add_figure(struct observation *observation, struct figure figure)
{
    int32_t place = observation->figure_count;

    for (; place > 0 &&
           comes_before(observation->player.at, figure.at, observation->figures[place - 1].at);
         place--)
        if (place < OBSERVATION_MOST_FIGURES)
            observation->figures[place] = observation->figures[place - 1];
    if (place < OBSERVATION_MOST_FIGURES)
        observation->figures[place] = figure;
    observation->figure_count = int_min(observation->figure_count + 1, OBSERVATION_MOST_FIGURES);
}

static void learn_tiles(struct observer *observer, const struct frame *frame)
{
    const struct level *level = observer->context->level;
    struct point eye = frame->player.at;
    int32_t range = observer->context->rules->sight.lit_range + 1;

    vision_update(&observer->vision, frame);
    for (struct point p = {0, eye.y - range}; p.y <= eye.y + range; p.y++) {
        for (p.x = eye.x - range; p.x <= eye.x + range; p.x++) {
            if (vision_at(&observer->vision, p) != TILE_SEEN)
                continue;
            int32_t id = grid_fixture(&level->grid, p);
            floor_plan_learn_tile(&observer->plan, level, p);
            if (id >= 0 && observer->vision.found[id])
                floor_plan_learn_fixture(&observer->plan, level, id);
        }
    }
}

static void learn_fixtures(struct observer *observer, const struct frame *frame)
{
    const struct level *level = observer->context->level;
    const uint8_t *states = frame_terrain(level, frame).states;

    for (int32_t id = 0; id < frame->fixture_count; id++) {
        bool is_news = states[id] != observer->fixtures[id] ||
                       !floor_plan_has_fixture(&observer->plan, level, id);
        if (is_news && vision_shows_fixture(level, &observer->context->rules->sight, frame, id)) {
            floor_plan_learn_fixture(&observer->plan, level, id);
            observer->fixtures[id] = states[id];
        }
    }
}

/* The screen marks it. A sighting is where the thief stands, and a shot leaves no mark. */
static struct point place_of_find(const struct frame *frame)
{
    for (int32_t i = frame->event_count - 1; i >= 0; i--)
        if (frame->events[i].type == EVENT_EVIDENCE && frame->events[i].detail != EVIDENCE_SHOT)
            return frame->events[i].at;
    return NOWHERE;
}

const struct observation *observer_observe(struct observer *observer, const struct world *world)
{
    enum { KEPT = OBSERVATION_LAG_TICKS + 1 };

    int32_t tick = observer->ticks++ - OBSERVATION_LAG_TICKS;

    frame_capture(observer->frames[(tick + OBSERVATION_LAG_TICKS) % KEPT], observer->context, world,
                  observer->thief);
    if (tick < 0)
        return NULL;

    const struct frame *frame = observer->frames[tick % KEPT];
    if (observer->context->level->plan_unknown)
        learn_tiles(observer, frame);
    learn_fixtures(observer, frame);
    observer->observation = (struct observation){
        .tick = tick,
        .player = frame->player,
        .tension = int_min(frame_tension(frame) / HUNDREDTHS(10), 10),
        .fixtures = observer->fixtures,
        .alarm = frame->alarm,
        .found = place_of_find(frame),
        .has_goal = frame_has_goal(observer->context->level, frame),
    };
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].presence != PRESENCE_HIDDEN)
            add_figure(&observer->observation, figure_of(&observer->context->level->enemies[id],
                                                         &frame->enemies[id], frame->player.at));
    return &observer->observation;
}
