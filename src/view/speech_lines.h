/* What the hunters say. The lines are patterns for naming_fill. */
#ifndef FOOTPAD_VIEW_SPEECH_LINES_H
#define FOOTPAD_VIEW_SPEECH_LINES_H

#include <stdint.h>

#include "game/frame.h"

/* What a line is about: a cue, a piece of evidence, or a change of alarm. */
enum {
    TOPIC_EVIDENCE = CUE_COUNT,
    TOPIC_UNEASY = TOPIC_EVIDENCE + EVIDENCE_COUNT,
    TOPIC_ALERT,
    TOPIC_ALERT_OVER,
    TOPIC_COUNT
};

/* The event's topic, or CUE_NONE if nobody speaks of it. */
int32_t speech_topic(const struct event *event);

/* A list that ends with NULL; or NULL if that kind has nothing to say on the topic. */
const char *const *speech_lines(enum enemy_kind kind, int32_t topic);

#endif
