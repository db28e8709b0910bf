/* Who is heard, and in what words. One line is spoken at a time. A find, an order or a change of
 * alarm is heard from anywhere, and waits its turn if it must; other lines give way or are lost. No
 * line comes twice in a round until all on its topic have been used. */
#ifndef FOOTPAD_VIEW_SPEECH_H
#define FOOTPAD_VIEW_SPEECH_H

#include <stdbool.h>
#include <stdint.h>

#include "view/gossip.h"
#include "view/speech_lines.h"

/* Short enough for the narrowest screen. The size allows for any script. */
enum { SPEECH_MOST_COLUMNS = 36, SPEECH_SIZE = 128, SPEECH_MOST_WAITING = 4 };

struct spoken_line {
    int32_t tick; /* when it began, or began to wait */
    struct event event;
    char text[SPEECH_SIZE];
};

/* A fold over a round's frames, with no pointers. Start from {0}. */
struct speech {
    struct spoken_line now; /* the latest to begin; its text is empty if there has been none */
    struct spoken_line waiting[SPEECH_MOST_WAITING];
    int32_t waiting_count;
    uint8_t turns[ENEMY_KIND_COUNT][TOPIC_COUNT]; /* how many lines of each list have been used */
    struct gossip gossip;
    uint32_t salt; /* where in each list this round starts */
};

/* Whether the line for this event is heard from out of sight. */
bool speech_is_loud(const struct event *event);

/* Returns whether a new line has begun. */
bool speech_add(struct speech *speech, const struct level *level, const struct frame *frame);

#endif
