/* How an enemy came to find the player, gathered frame by frame, and the telling of it. */
#ifndef FOOTPAD_VIEW_CAPTURE_CAUSE_H
#define FOOTPAD_VIEW_CAPTURE_CAUSE_H

#include <stdbool.h>
#include <stdint.h>

#include "view/house_log.h"
#include "view/naming.h"

enum { CAUSE_FULL_METER = 100 };

/* What drew it. */
enum lead {
    LEAD_NONE,
    LEAD_NOISE,
    LEAD_BEAM,
    LEAD_HUNCH,
    LEAD_CALL,
    LEAD_STILLNESS,
    LEAD_FIND,
    LEAD_SEARCH
};

/* Start from {0}. It covers one spell of trouble: from when the enemy last had an empty meter and
 * nothing to look into. What led up to the finding stays as it was when the meter first filled. */
struct capture_cause {
    bool is_troubled, is_found;
    int32_t began_tick;
    int32_t view_tick; /* when its latest look at the player began */
    int32_t found_tick;
    struct point found_at;

    enum lead lead;
    int32_t lead_tick;
    struct event clue; /* the noise that it heard, or the find that it made or was searching over */
    int32_t prints_tick; /* when it found the player's footprints, or 0 */

    /* Gains are in hundredths of a meter. */
    int32_t meter, gain;
    int32_t gain_moving, gain_shining, gain_lit, gain_wading;
    int64_t blend_sum, distance_sum; /* each weighed by the gain; distance in tenths */
    int32_t ticks_in_view;
    bool was_in_view, bumped, opened; /* the last: it opened the player's hiding place */
    bool lost_track;                  /* it gave up the hunt at some time after finding them */
    bool hid_in_view;                 /* the player is in a hiding place, and was seen going in */
};

/* Add the frame to the log first. */
void capture_cause_gather(struct capture_cause *cause, const struct level *level,
                          const struct house_log *log, const struct frame *frame, int32_t id);

/* The watcher whose finding the player began the hunt that `culprit` ended; or else the culprit.
 * `causes` has one for each enemy. */
int32_t capture_cause_first(const struct capture_cause *causes, const struct level *level,
                            int32_t culprit);

/* "The Seeker caught you", with no full stop. */
void capture_cause_name_culprit(const struct level *level, int32_t culprit, struct text *out);

/* For a lost round's last frame: what happened, in plain words. */
void capture_cause_explain(const struct capture_cause *causes, const struct level *level,
                           const struct frame *last, struct text *out);

/* What to try next time, for when no one change is known that would have saved the round. */
const char *capture_cause_advice(const struct capture_cause *causes, const struct level *level,
                                 const struct frame *last);

#endif
