#include "view/capture_cause.h"

#include "view/pen.h"

enum { FULL = 100 };

static void weigh_gain(struct capture_cause *cause, const struct level *level,
                       const struct frame *frame, int32_t id, int32_t gain)
{
    const struct frame_player *player = &frame->player;
    int32_t square = int_min(point_distance_squared(frame->enemies[id].at, player->at), 10000);

    if (!cause->was_in_view)
        cause->view_tick = frame->tick;
    cause->ticks_in_view++;
    cause->gain += gain;
    cause->gain_moving += player->moving ? gain : 0;
    cause->gain_shining += player->flashlight ? gain : 0;
    cause->gain_lit += player->lit ? gain : 0;
    cause->gain_wading += grid_surface(&level->grid, player->at) == SURFACE_WATER ? gain : 0;
    cause->blend_sum += (int64_t)gain * player->blend;
    cause->distance_sum += (int64_t)gain * (fixed_root(square) / (FIXED_ONE / 10));
}

static enum lead lead_in(const struct event *event)
{
    if (event->type == EVENT_HEARD)
        return LEAD_NOISE;
    if (event->type == EVENT_EVIDENCE)
        return event->detail == EVIDENCE_SIGHTING || event->detail == EVIDENCE_SHOT ? LEAD_NONE
                                                                                    : LEAD_FIND;
    if (event->type != EVENT_SPEECH)
        return LEAD_NONE;
    if (event->detail == CUE_BEAM)
        return LEAD_BEAM;
    if (event->detail == CUE_SEARCH || event->detail == CUE_WATCH_EXIT)
        return LEAD_SEARCH;
    return event->detail == CUE_HUNCH ? LEAD_HUNCH : LEAD_NONE;
}

static void note_event(struct capture_cause *cause, const struct house_log *log, int32_t tick,
                       const struct event *event)
{
    enum lead lead = lead_in(event);

    cause->bumped |= event->type == EVENT_BUMP;
    cause->opened |= event->type == EVENT_OPENED && event->amount;
    /* A hunch only follows from whatever had brought it there. */
    if (lead == LEAD_NONE || (lead == LEAD_HUNCH && cause->lead != LEAD_NONE))
        return;
    cause->lead = lead;
    cause->lead_tick = lead == LEAD_SEARCH ? log->latest_find.tick : tick;
    cause->clue = lead == LEAD_SEARCH ? log->latest_find.event : *event;
}

static void note_state(struct capture_cause *cause, const struct frame_enemy *enemy)
{
    if (enemy->state == STATE_HIGH_AGGRESSION)
        cause->lead = LEAD_STILLNESS;
    else if (enemy->state == STATE_FLEEING)
        cause->lead = LEAD_NONE;
    else if (enemy->state == STATE_CHASE && cause->lead == LEAD_NONE && cause->gain == 0 &&
             !enemy->in_view)
        cause->lead = LEAD_CALL;
}

static bool is_at_ease(const struct frame_enemy *enemy)
{
    return enemy->meter < HUNDREDTHS(1) && !enemy->in_view && enemy->errand == ERRAND_NONE &&
           (state_is_calm(enemy->state) || !point_exists(enemy->belief));
}

void capture_cause_gather(struct capture_cause *cause, const struct level *level,
                          const struct house_log *log, const struct frame *frame, int32_t id)
{
    const struct frame_enemy *enemy = &frame->enemies[id];
    int32_t meter = enemy->meter / HUNDREDTHS(1);

    if (is_at_ease(enemy) || (cause->is_found && meter == 0 && !state_is_hunting(enemy->state)))
        *cause = (struct capture_cause){0};
    cause->lost_track |= cause->is_found && !state_is_hunting(enemy->state) && !enemy->in_view;
    if (cause->is_found)
        return;
    if (!cause->is_troubled)
        cause->began_tick = frame->tick;
    cause->is_troubled = !is_at_ease(enemy);
    note_state(cause, enemy);
    for (int32_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].who == id)
            note_event(cause, log, frame->tick, &frame->events[i]);
    if (enemy->in_view && !cause->bumped)
        weigh_gain(cause, level, frame, id, int_max(meter - cause->meter, 0));
    cause->was_in_view = enemy->in_view;
    cause->meter = meter;
    if (meter >= FULL && enemy_kind_watches(level->enemies[id].kind)) {
        cause->is_found = true;
        cause->found_tick = frame->tick;
        cause->found_at = frame->player.at;
        if (cause->ticks_in_view == 0)
            cause->view_tick = frame->tick - TICKS_PER_SECOND;
    }
}

int32_t capture_cause_first(const struct capture_cause *causes, const struct level *level,
                            int32_t culprit)
{
    int32_t first = culprit;

    if (!enemy_kind_watches(level->enemies[culprit].kind))
        return culprit;
    for (int32_t id = 0; id < level->enemy_count; id++)
        if (causes[id].is_found &&
            (!causes[first].is_found || causes[id].found_tick < causes[first].found_tick))
            first = id;
    return first;
}

static bool mostly(const struct capture_cause *cause, int32_t part)
{
    return 2 * part > cause->gain;
}

static void add_seconds(int32_t ticks, struct text *out)
{
    int32_t tenths = ticks * TICK_MS / 100;

    text_printf(out, "%d.%d s", tenths / 10, tenths % 10);
}

static const char *noise_heard(const struct event *heard)
{
    static const char *const noises[NOISE_KIND_COUNT] = {
        [NOISE_STEP] = "your footsteps", [NOISE_RUN] = "you running",
        [NOISE_PEBBLE] = "your pebble",  [NOISE_WHISTLE] = "the Seeker's whistle",
        [NOISE_SHOT] = "a shot",         [NOISE_KNOCK] = "your knock",
        [NOISE_SNEEZE] = "your sneeze"};

    return noises[heard->detail];
}

/* Goes on with a sentence whose subject is the finder. */
static void tell_lead(const struct capture_cause *cause, const struct level *level,
                      struct text *out)
{
    struct clock_face when = clock_face(cause->lead_tick / TICKS_PER_SECOND);

    if (cause->lead == LEAD_NOISE) {
        text_printf(out, ", having heard %s at %s", noise_heard(&cause->clue), when.text);
    } else if (cause->lead == LEAD_FIND) {
        text_add(out, ", having ");
        house_log_tell_deed(level, &cause->clue, out);
        text_printf(out, " at %s", when.text);
    } else if (cause->lead == LEAD_SEARCH && cause->lead_tick > 0) {
        naming_fill(", in the search after $e ",
                    (struct subject){level, NOWHERE, cause->clue.who, 0}, false, out);
        house_log_tell_deed(level, &cause->clue, out);
        text_printf(out, " at %s", when.text);
    } else if (cause->lead == LEAD_BEAM) {
        text_add(out, ", having noticed your beam");
    } else if (cause->lead == LEAD_HUNCH) {
        text_add(out, ", on a hunch after a glimpse");
    } else if (cause->lead == LEAD_CALL) {
        text_add(out, ", fetched by another Guard");
    }
}

static void tell_sighting(const struct capture_cause *cause, struct text *out)
{
    const char *light = mostly(cause, cause->gain_lit) ? "lit" : "in the dark";

    text_add(out, " You were seen for ");
    add_seconds(cause->ticks_in_view, out);
    text_printf(out, " from %d m: %s, %s%s, camo %d%%.",
                (int)((cause->distance_sum / cause->gain + 5) / 10),
                mostly(cause, cause->gain_shining) ? "flashlight on" : light,
                mostly(cause, cause->gain_moving) ? "moving" : "still",
                mostly(cause, cause->gain_wading) ? " in water" : "",
                (int)(cause->blend_sum / cause->gain));
}

static void explain_watcher(const struct capture_cause *cause, const struct level *level,
                            const struct frame *last, struct text *out)
{
    tell_lead(cause, level, out);
    text_add_char(out, '.');
    if (cause->gain > 0)
        tell_sighting(cause, out);
    if (cause->opened)
        text_add(out, " Your hiding place was opened.");
    else if (cause->bumped)
        text_add(out, cause->gain > 0 ? " Then you touched, which fills a meter."
                                      : " You touched, which fills a meter at once.");
    if (!cause->is_found)
        return;
    text_add(out, " The hunt lasted ");
    add_seconds(last->tick - cause->found_tick, out);
    text_add(out, cause->lost_track ? ", though you shook it off for a while." : ".");
}

static const char *ghost_reason(const struct capture_cause *cause)
{
    if (cause->lead == LEAD_STILLNESS)
        return " You had kept still too long, which enraged it and told it where you were.";
    if (cause->lead == LEAD_NOISE)
        return " It heard you running, which gave you away and sped it up.";
    return " It had your trail. Paint and darkness mean nothing to it.";
}

void capture_cause_explain(const struct capture_cause *causes, const struct level *level,
                           const struct frame *last, struct text *out)
{
    static const char *const deeds[ENEMY_KIND_COUNT] = {"$e caught you", "$e brought you down",
                                                        "$e took your last warmth."};
    enum enemy_kind kind = level->enemies[last->culprit].kind;
    int32_t first = capture_cause_first(causes, level, last->culprit);

    naming_fill(deeds[kind], (struct subject){level, NOWHERE, last->culprit, 0}, false, out);
    if (first != last->culprit)
        naming_fill(", but $e found you first", (struct subject){level, NOWHERE, first, 0}, false,
                    out);
    if (enemy_kind_watches(kind))
        explain_watcher(&causes[first], level, last, out);
    else
        text_add(out, ghost_reason(&causes[first]));
}

static const char *ghost_advice(const struct capture_cause *cause,
                                const struct frame_player *player)
{
    enum { NEARLY_FLAT = 2 };

    if (player->battery <= NEARLY_FLAT)
        return "Your battery was flat. Use short bursts, and only when it is close.";
    if (cause->lead == LEAD_STILLNESS)
        return "Keep moving while a Ghost is about.";
    return "Light it up sooner, and put rooms between you while it flees.";
}

const char *capture_cause_advice(const struct capture_cause *causes, const struct level *level,
                                 const struct frame *last)
{
    const struct capture_cause *cause = &causes[capture_cause_first(causes, level, last->culprit)];

    if (!enemy_kind_watches(level->enemies[last->culprit].kind))
        return ghost_advice(cause, &last->player);
    if (cause->opened)
        return "Searchers open hiding places near where you were. Get further away first.";
    if (cause->bumped)
        return "Keep off a watcher's path. No paint survives a collision.";
    if (cause->lead == LEAD_NOISE && cause->clue.detail == NOISE_STEP)
        return "Mind the floor. Wood and water are loud; carpet and grass are silent.";
    if (cause->lead == LEAD_NOISE && cause->clue.detail == NOISE_RUN)
        return "A run is heard far off, and round corners.";
    if (cause->lead == LEAD_FIND || cause->lead == LEAD_SEARCH)
        return "Leave less to find, and be far away when it is found.";
    return "Try another way in, or draw them off first.";
}
