#include "view/capture_cause.h"

#include "ai/suspicion.h"

enum { FULL = 100 };

const char *enemy_title(enum enemy_kind kind)
{
    static const char *const titles[ENEMY_KIND_COUNT] = {"Seeker", "Guard", "Ghost"};

    return titles[kind];
}

static void weigh_gain(struct capture_cause *cause, const struct sight_rules *rules,
                       const struct frame *frame, int32_t id, int32_t gain)
{
    const struct frame_player *player = &frame->player;
    int32_t square = int_min(point_distance_squared(frame->enemies[id].at, player->at), 10000);

    cause->ticks_in_view++;
    cause->gain += gain;
    cause->gain_moving += player->moving ? gain : 0;
    cause->gain_shining += player->flashlight ? gain : 0;
    cause->gain_lit += player->lit ? gain : 0;
    cause->gain_by_light += square >= rules->dark_range * rules->dark_range ? gain : 0;
    cause->blend_sum += (int64_t)gain * player->blend;
    cause->distance_sum += (int64_t)gain * (fixed_root(square) / (FIXED_ONE / 10));
}

static void note_event(struct capture_cause *cause, const struct event *event)
{
    cause->hits += event->type == EVENT_HIT;
    cause->bumped |= event->type == EVENT_BUMP && cause->meter < FULL;
    if (event->type == EVENT_HEARD && cause->meter < FULL) {
        cause->lead = LEAD_NOISE;
        cause->noise = (enum noise_kind)event->detail;
    } else if (event->type == EVENT_SPEECH && event->detail == CUE_BEAM) {
        cause->lead = LEAD_BEAM;
    } else if (event->type == EVENT_SPEECH && event->detail == CUE_HUNCH) {
        cause->lead = LEAD_HUNCH;
    }
}

void capture_cause_gather(struct capture_cause *cause, const struct sight_rules *rules,
                          const struct frame *frame, int32_t id)
{
    const struct frame_enemy *enemy = &frame->enemies[id];
    int32_t meter = enemy->meter / HUNDREDTHS(1);

    if (meter == 0 && !enemy->in_view &&
        (state_is_calm(enemy->state) || !point_exists(enemy->belief)))
        *cause = (struct capture_cause){.hits = cause->hits};
    if (enemy->state == STATE_HIGH_AGGRESSION)
        cause->lead = LEAD_STILLNESS;
    else if (enemy->state == STATE_FLEEING)
        cause->lead = LEAD_NONE;
    else if (enemy->state == STATE_CHASE && cause->lead == LEAD_NONE && cause->gain == 0 &&
             !enemy->in_view)
        cause->lead = LEAD_CALL;
    for (int32_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].who == id)
            note_event(cause, &frame->events[i]);
    if (enemy->in_view && cause->meter < FULL && !cause->bumped)
        weigh_gain(cause, rules, frame, id, int_max(meter - cause->meter, 0));
    cause->meter = meter;
}

static bool mostly(const struct capture_cause *cause, int32_t part)
{
    return 2 * part > cause->gain;
}

static void tell_lead(const struct capture_cause *cause, struct text *out)
{
    static const char *const noises[NOISE_KIND_COUNT] = {
        "your footsteps", "you running", "your pebble", "the Seeker's whistle", "a shot"};

    if (cause->lead == LEAD_NOISE)
        text_printf(out, "It heard %s and came to look. ", noises[cause->noise]);
    else if (cause->lead == LEAD_BEAM)
        text_add(out, "It noticed your beam and came to look. ");
    else if (cause->lead == LEAD_HUNCH)
        text_add(out, "It had glimpsed you, and came on a hunch. ");
    else if (cause->lead == LEAD_CALL)
        text_add(out, "Another Guard had fetched it. ");
}

static void tell_sighting(const struct capture_cause *cause, struct text *out)
{
    const char *light = mostly(cause, cause->gain_lit) ? "lit" : "in the dark";
    int32_t tenths = cause->ticks_in_view * TICK_MS / 100;

    text_printf(out, "It saw you for %d.%d s from %d m: %s, %s, camo %d%%.", tenths / 10,
                tenths % 10, (int)((cause->distance_sum / cause->gain + 5) / 10),
                mostly(cause, cause->gain_shining) ? "flashlight on" : light,
                mostly(cause, cause->gain_moving) ? "moving" : "still",
                (int)(cause->blend_sum / cause->gain));
}

/* How much of the gain fresh paint would have spared, by the meter's own formula. */
static int32_t spared_by_paint(const struct capture_cause *cause)
{
    const struct suspicion_rules *rules = &rules_newest()->suspicion;
    struct exposure worn = {.blend = (int32_t)(cause->blend_sum / cause->gain)};
    struct exposure fresh = {.blend = rules_newest()->player.fresh_paint};
    int64_t before = suspicion_rate(rules, DIFFICULTY_NORMAL, ENEMY_SEEKER, worn);

    return (int32_t)(cause->gain *
                     (before - suspicion_rate(rules, DIFFICULTY_NORMAL, ENEMY_SEEKER, fresh)) /
                     before);
}

/* Names the change that would have spared the most of the meter. */
static void advise_on_sighting(const struct capture_cause *cause, const struct level *level,
                               struct text *out)
{
    int32_t motion = rules_newest()->suspicion.motion_factor;
    int32_t by_stillness = cause->gain_moving * (motion - 1) / motion;
    int32_t by_darkness = level->grid.daylight ? 0 : cause->gain_by_light;
    int32_t by_paint = spared_by_paint(cause);
    int32_t most = int_max(by_stillness, int_max(by_darkness, by_paint));

    if (mostly(cause, cause->gain_shining))
        text_add(out,
                 "Switch the flashlight off near watchers. It shows you from afar, with no camo.");
    else if (4 * most < cause->gain)
        text_add(out,
                 "Paint and stillness only buy time. Slip out of the cone before the bar fills.");
    else if (most == by_darkness)
        text_printf(out,
                    "Keep to the dark, or put the lamp out. Unlit, you are unseen beyond %d m.",
                    rules_newest()->sight.dark_range);
    else if (most == by_paint)
        text_printf(
            out,
            "Paint before you cross a cone. Fresh camo would have spared %d%% of its suspicion.",
            100 * by_paint / cause->gain);
    else
        text_printf(
            out, "Freeze when a cone falls on you. That would have spared %d%% of its suspicion.",
            100 * by_stillness / cause->gain);
}

static void explain_watcher(const struct capture_cause *cause, const struct level *level,
                            struct text *reason, struct text *advice)
{
    bool own_noise = cause->lead == LEAD_NOISE && cause->noise <= NOISE_RUN;

    tell_lead(cause, reason);
    if (cause->gain > 0)
        tell_sighting(cause, reason);
    if (cause->bumped)
        text_add(reason, cause->gain > 0 ? " Then you touched, which fills its meter."
                                         : "You touched, which fills its meter at once.");
    if (own_noise) {
        text_add(advice,
                 cause->noise == NOISE_RUN
                     ? "Walk when a Guard is near. A run is heard far off, and round corners."
                     : "Mind the floor. Wood and water are loud; carpet and grass are silent.");
    } else if (cause->bumped) {
        text_add(advice, "Hide beside its path, never on it. No paint survives a collision.");
    } else if (cause->gain >= FULL / 2) {
        advise_on_sighting(cause, level, advice);
    } else {
        text_printf(reason, "%sIt was already hunting you.", cause->gain > 0 ? " " : "");
        text_add(advice, "Once you are hunted, run, and put a corner or a shut door between you.");
    }
}

static void explain_ghost(const struct capture_cause *cause, const struct frame_player *player,
                          struct text *reason, struct text *advice)
{
    enum { NEARLY_FLAT = 2 };

    if (cause->lead == LEAD_STILLNESS)
        text_add(reason,
                 "You had kept still too long, which enraged it and told it where you were.");
    else if (cause->lead == LEAD_NOISE)
        text_add(reason, "It heard you running, which gave you away and sped it up.");
    else
        text_add(reason, "It had your trail. Paint and darkness mean nothing to it.");
    if (player->battery <= NEARLY_FLAT)
        text_add(advice, "Your battery was flat. Use short bursts, and only when it is close.");
    else if (player->flashlight)
        text_add(advice, "Your beam was not on it. Turn to face it, and it flees.");
    else if (cause->lead == LEAD_STILLNESS)
        text_add(advice,
                 "Keep moving while a Ghost is about, and shine the flashlight on it if it comes.");
    else
        text_add(advice, "Shine the flashlight on it as it reaches out. You had the battery.");
}

void capture_cause_explain(const struct capture_cause *cause, const struct level *level,
                           const struct frame *last, struct text *reason, struct text *advice)
{
    const struct orders *culprit = &level->enemies[last->culprit];
    static const char *const deeds[ENEMY_KIND_COUNT] = {"caught you", "brought you down",
                                                        "took your last warmth"};

    text_printf(reason, "The %s %s %s. ", enemy_title(culprit->kind), culprit->name,
                deeds[culprit->kind]);
    if (culprit->kind == ENEMY_GHOST)
        explain_ghost(cause, &last->player, reason, advice);
    else
        explain_watcher(cause, level, reason, advice);
}
