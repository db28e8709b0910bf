#include "bot/glimpse.h"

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

void screen_init(struct screen *screen, const struct stage *stage)
{
    screen->stage = stage;
    for (size_t i = 0; i < COUNT_OF(screen->frames); i++)
        screen->frames[i] = frame_new(stage->level);
    vision_init(&screen->vision, stage->level, &stage->rules->sight);
}

void screen_free(struct screen *screen)
{
    for (size_t i = 0; i < COUNT_OF(screen->frames); i++)
        free(screen->frames[i]);
    vision_free(&screen->vision);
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

static void add_figure(struct glimpse *glimpse, struct figure figure)
{
    int32_t place = glimpse->figure_count;

    for (; place > 0 && comes_before(glimpse->player.at, figure.at, glimpse->figures[place - 1].at);
         place--)
        if (place < GLIMPSE_MOST_FIGURES)
            glimpse->figures[place] = glimpse->figures[place - 1];
    if (place < GLIMPSE_MOST_FIGURES)
        glimpse->figures[place] = figure;
    glimpse->figure_count = int_min(glimpse->figure_count + 1, GLIMPSE_MOST_FIGURES);
}

const struct glimpse *screen_show(struct screen *screen, const struct world *world)
{
    enum { KEPT = GLIMPSE_LAG_TICKS + 1 };

    frame_capture(screen->frames[world->tick % KEPT], screen->stage, world);
    if (world->tick < GLIMPSE_LAG_TICKS)
        return NULL;

    const struct frame *frame = screen->frames[(world->tick - GLIMPSE_LAG_TICKS) % KEPT];
    vision_update(&screen->vision, frame);
    screen->glimpse = (struct glimpse){
        .tick = frame->tick,
        .player = frame->player,
        .tension = int_min(frame_tension(frame) / HUNDREDTHS(10), 10),
        .fixtures = screen->vision.fixtures,
    };
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].presence != PRESENCE_HIDDEN)
            add_figure(&screen->glimpse,
                       figure_of(screen->stage->level->enemies[id].kind, &frame->enemies[id]));
    return &screen->glimpse;
}
