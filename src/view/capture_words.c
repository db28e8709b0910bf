/* Tells what capture_cause.c has gathered. */
#include "view/capture_cause.h"
#include "view/pen.h"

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

    if (cause->prints_tick > 0 &&
        !(cause->lead == LEAD_FIND && cause->clue.detail != EVIDENCE_FOOTPRINTS)) {
        text_printf(out, ", having found your wet footprints at %s",
                    clock_face(cause->prints_tick / TICKS_PER_SECOND).text);
    } else if (cause->prints_tick > 0) {
        text_add(out, ", having followed your wet footprints and ");
        house_log_tell_deed(level, &cause->clue, out);
    } else if (cause->lead == LEAD_NOISE) {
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

/* Whether the touch did more to fill the meter than being seen had done. */
static bool was_collision(const struct capture_cause *cause)
{
    return cause->bumped && 2 * cause->gain < CAUSE_FULL_METER;
}

static bool stayed_by_the_theft(const struct capture_cause *cause)
{
    return cause->lead == LEAD_FIND && point_steps(cause->found_at, cause->clue.at) <= 1 &&
           (cause->clue.detail == EVIDENCE_LOOT || cause->clue.detail == EVIDENCE_PRIZE);
}

static void explain_watcher(const struct capture_cause *cause, const struct level *level,
                            const struct frame *last, struct text *out)
{
    tell_lead(cause, level, out);
    text_add_char(out, '.');
    if (cause->gain > 0)
        tell_sighting(cause, out);
    if (cause->hid_in_view)
        text_add(out, " Hiding failed, as you were seen going in.");
    else if (cause->opened)
        text_add(out, " Your hiding place was opened.");
    else if (cause->bumped)
        text_add(out, cause->gain > 0 ? " Then the two of you collided."
                                      : " The two of you collided, which gave you away at once.");
    if (grid_has(&level->grid, last->player.at, FIXTURE_CRAWLWAY))
        text_add(out, " The mouth of a crawlway is within reach.");
    if (!cause->is_found)
        return;
    text_add(out, " The hunt lasted ");
    add_seconds(last->tick - cause->found_tick, out);
    text_add(out, cause->lost_track ? ", though you shook it off for a while." : ".");
}

static const char *ghost_reason(const struct capture_cause *cause)
{
    if (cause->lead == LEAD_STILLNESS)
        return " You had kept to one spot too long, which enraged it and told it where you were.";
    if (cause->lead == LEAD_NOISE)
        return " It heard you running, which gave you away and sped it up.";
    return " It had your trail. Paint and darkness mean nothing to it.";
}

void capture_cause_name_culprit(const struct level *level, int32_t culprit, struct text *out)
{
    static const char *const deeds[ENEMY_KIND_COUNT] = {"$e caught you", "$e brought you down",
                                                        "$e took your last warmth"};

    naming_fill(deeds[level->enemies[culprit].kind], (struct subject){level, NOWHERE, culprit, 0},
                false, out);
}

void capture_cause_explain(const struct capture_cause *causes, const struct level *level,
                           const struct frame *last, struct text *out)
{
    enum enemy_kind kind = level->enemies[last->culprit].kind;
    int32_t first = capture_cause_first(causes, level, last->culprit);

    capture_cause_name_culprit(level, last->culprit, out);
    if (first != last->culprit)
        naming_fill(", but $e found you first", (struct subject){level, NOWHERE, first, 0}, false,
                    out);
    if (enemy_kind_watches(kind))
        explain_watcher(&causes[first], level, last, out);
    else
        text_printf(out, ".%s", ghost_reason(&causes[first]));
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
    if (cause->hid_in_view)
        return "Get out of every cone first, and only then hide.";
    if (cause->opened)
        return "Searchers open hiding places near where you were. Get further away first.";
    if (cause->prints_tick > 0)
        return stayed_by_the_theft(cause)
                   ? "You waited at the scene of the theft, at the end of a wet trail. Move on."
                   : "Wet feet leave a trail. Keep out of water, or do not stop where it ends.";
    if (stayed_by_the_theft(cause))
        return "You waited at the scene of the theft. Take the loot and move on.";
    if (cause->lead == LEAD_NOISE && cause->clue.detail == NOISE_STEP)
        return "Mind the floor. Wood and water are loud; carpet and grass are silent.";
    if (cause->lead == LEAD_NOISE && cause->clue.detail == NOISE_RUN)
        return "A run is heard far off, and round corners.";
    if (cause->lead == LEAD_FIND || cause->lead == LEAD_SEARCH)
        return "Leave less to find, and be far away when it is found.";
    if (was_collision(cause))
        return "Keep off a watcher's path. No paint survives a collision.";
    return "Try another way in, or draw them off first.";
}
