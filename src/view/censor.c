#include "view/censor.h"

#include "game/vision.h"
#include "sense/sight.h"
#include "sense/sight_field.h"
#include "view/speech.h"

enum { WARNING_STEPS = 2 };

static bool is_warned_of(struct terrain terrain, const struct sight_rules *rules,
                         const struct frame_player *player, struct point tile)
{
    return point_steps(player->at, tile) <= WARNING_STEPS ||
           sight_line(terrain, player->at, tile) ||
           (point_exists(player->keyhole) &&
            sight_through_keyhole(terrain, rules, player->at, player->keyhole, tile));
}

bool censor_shows_any_cone(const struct level *level, const struct sight_rules *rules,
                           const struct frame *frame, struct point tile)
{
    struct frame_eyes eyes = frame_eyes(frame);

    for (int32_t i = 0; i < eyes.count; i++)
        if (is_warned_of(frame_terrain(level, frame), rules, eyes.of[i], tile))
            return true;
    return false;
}

static bool is_near_any_eyes(const struct frame *frame, struct point tile, int32_t range)
{
    struct frame_eyes eyes = frame_eyes(frame);

    for (int32_t i = 0; i < eyes.count; i++)
        if (point_within(tile, eyes.of[i]->at, range))
            return true;
    return false;
}

static bool cone_shows(const struct level *level, const struct sight_rules *rules,
                       const struct frame *frame, const struct frame_enemy *enemy)
{
    struct terrain terrain = frame_terrain(level, frame);
    struct point at = enemy->at;
    int32_t range = rules->lit_range;

    if (!is_near_any_eyes(frame, at, 4 * range))
        return false;

    struct tile_set field = sight_field_ahead(terrain, at, enemy->facing, range);
    for (struct point p = tile_set_next(&field, NOWHERE); point_exists(p);
         p = tile_set_next(&field, p))
        if (sight_watches(terrain, rules, at, enemy->facing, p, frame->player.flashlight) &&
            censor_shows_any_cone(level, rules, frame, p))
            return true;
    return false;
}

static bool is_told(const struct frame *frame, const struct event *event)
{
    if (event->who == BY_PLAYER || frame->enemies[event->who].presence != PRESENCE_HIDDEN)
        return true;
    switch (event->type) {
    case EVENT_SPEECH:
        return speech_is_loud(event);
    case EVENT_HEARD:
        return event->detail == NOISE_PEBBLE;
    case EVENT_BUMP:
    case EVENT_DOOR:
    case EVENT_LAMP:
    case EVENT_OPENED:
        return false;
    default:
        return true;
    }
}

static void censor_events(struct frame *frame)
{
    int32_t kept = 0;

    for (int32_t i = 0; i < frame->event_count; i++)
        if (is_told(frame, &frame->events[i]))
            frame->events[kept++] = frame->events[i];
    frame->event_count = kept;
}

/* A sentry's cone stays on the screen while it is at its post, and goes when it leaves. */
static bool shows_at_post(const struct orders *orders, struct point known, struct point at)
{
    return orders->post && (point_equal(at, orders->start) || point_equal(known, orders->start));
}

/* The HUD has the highest meter, whether any is full, and the mood of a Ghost. Gossip tells what
 * a watcher carries. */
static void keep_what_is_felt(enum enemy_kind kind, const struct frame_enemy *enemy, fixed tension,
                              struct frame_enemy *known)
{
    bool is_felt = kind == ENEMY_GHOST && enemy->meter > 0;

    known->meter =
        is_felt || enemy->meter == tension || enemy->meter >= FIXED_ONE ? enemy->meter : 0;
    known->armed = enemy->armed;
    known->robbed = enemy->robbed;
    if (is_felt) {
        known->state = enemy->state;
        known->striking = enemy->striking;
    }
}

void censor_frame(const struct level *level, const struct sight_rules *rules,
                  const struct frame *before, struct frame *frame)
{
    fixed tension = frame_tension(frame);

    censor_events(frame);
    for (int32_t id = 0; id < frame->enemy_count; id++) {
        const struct orders *orders = &level->enemies[id];
        struct frame_enemy *enemy = &frame->enemies[id];
        struct frame_enemy known = before ? before->enemies[id] : *enemy;

        enemy->target = NOWHERE;
        if (enemy->presence != PRESENCE_HIDDEN)
            continue;
        if (shows_at_post(orders, known.at, enemy->at) ||
            (rules && vision_has_cone(level, frame, id) &&
             cone_shows(level, rules, frame, enemy))) {
            enemy->belief = NOWHERE;
            continue;
        }
        keep_what_is_felt(orders->kind, enemy, tension, &known);
        known.presence = PRESENCE_HIDDEN;
        known.in_view = false;
        known.target = known.at;
        known.belief = known.opening = NOWHERE;
        *enemy = known;
    }
}
