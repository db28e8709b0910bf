/* How an enemy came to find the player, gathered frame by frame, and the telling of it. */
#ifndef FOOTPAD_VIEW_CAPTURE_CAUSE_H
#define FOOTPAD_VIEW_CAPTURE_CAUSE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"
#include "game/frame.h"

/* What first drew it. */
enum lead { LEAD_NONE, LEAD_NOISE, LEAD_BEAM, LEAD_HUNCH, LEAD_CALL, LEAD_STILLNESS };

/* Start from {0}. Gains are in hundredths of a meter, and count from when it was last empty until
 * it was full. */
struct capture_cause {
    int32_t meter;
    int32_t gain;
    int32_t gain_moving, gain_shining, gain_lit;
    int32_t gain_by_light;           /* from beyond the range at which it sees in the dark */
    int64_t blend_sum, distance_sum; /* each weighed by the gain; distance in tenths */
    int32_t ticks_in_view;
    bool bumped;
    enum lead lead;
    enum noise_kind noise;
    int32_t hits;
};

void capture_cause_gather(struct capture_cause *cause, const struct sight_rules *rules,
                          const struct frame *frame, int32_t id);

/* For a lost round's last frame and its culprit's evidence: what happened, in plain words, and the
 * one change that would have helped most. */
void capture_cause_explain(const struct capture_cause *cause, const struct level *level,
                           const struct frame *last, struct text *reason, struct text *advice);

/* "Seeker", "Guard" or "Ghost". */
const char *enemy_title(enum enemy_kind kind);

#endif
