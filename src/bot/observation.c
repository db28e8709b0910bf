#include "bot/observation.h"

#include <stdlib.h>

#include "base/alloc.h"

struct level floor_plan_of(const struct level *level)
{
    return (struct level){
        .goal = level->goal,
        .survive_seconds = level->survive_seconds,
        .headstart_seconds = level->headstart_seconds,
        .grid = level->grid,
        .rooms = level->rooms,
        .start = level->start,
    };
}

void observer_init(struct observer *observer, const struct context *context, int32_t thief)
{
    observer->thief = thief;
    observer->context = context;
    for (size_t i = 0; i < COUNT_OF(observer->frames); i++)
        observer->frames[i] = frame_new(context->level);
    vision_init(&observer->vision, context->level, &context->rules->sight);
}

void observer_free(struct observer *observer)
{
    for (size_t i = 0; i < COUNT_OF(observer->frames); i++)
        free(observer->frames[i]);
    vision_free(&observer->vision);
}

static struct figure figure_of(enum enemy_kind kind, const struct frame_enemy *enemy)
{
    if (enemy->presence == PRESENCE_HEARD)
        return (struct figure){.kind = kind, .at = enemy->at, .belief = NOWHERE};
    return (struct figure){
        .kind = kind,
        .at = enemy->at,
        .seen = true,
        .facing = enemy->facing,
        .state = enemy->state,
        .armed = enemy->armed,
        .striking = enemy->striking,
        .belief = enemy->state == STATE_FLEEING ? NOWHERE : enemy->belief,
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

const struct observation *observer_observe(struct observer *observer, const struct world *world)
{
    enum { KEPT = OBSERVATION_LAG_TICKS + 1 };

    frame_capture(observer->frames[world->tick % KEPT], observer->context, world, observer->thief);
    if (world->tick < OBSERVATION_LAG_TICKS)
        return NULL;

    const struct frame *frame = observer->frames[(world->tick - OBSERVATION_LAG_TICKS) % KEPT];
    vision_update(&observer->vision, frame);
    observer->observation = (struct observation){
        .tick = frame->tick,
        .player = frame->player,
        .tension = int_min(frame_tension(frame) / HUNDREDTHS(10), 10),
        .fixtures = observer->vision.fixtures,
    };
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].presence != PRESENCE_HIDDEN)
            add_figure(&observer->observation,
                       figure_of(observer->context->level->enemies[id].kind, &frame->enemies[id]));
    return &observer->observation;
}
