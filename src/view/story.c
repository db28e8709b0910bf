#include "view/story.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "view/speech.h"

enum { SPEECH_HOLD_TICKS = 30, HINT_GAP_TICKS = 60 };

void story_init(struct story *story, const struct level *level, const struct sight_rules *rules)
{
    struct dated_event nothing = {.tick = LONG_AGO_TICK};

    *story = (struct story){
        .level = level,
        .frame = frame_new(level),
        .speech = nothing,
        .wound = nothing,
        .news = nothing,
        .hint = -1,
        .hint_tick = LONG_AGO_TICK,
        .hints_reached = alloc_zeroed((size_t)level->hint_count, sizeof *story->hints_reached),
        .footprints = alloc_zeroed(grid_area(&level->grid), 1),
        .evidence = alloc_zeroed((size_t)level->enemy_count, sizeof *story->evidence),
    };
    for (int32_t i = 0; i < STORY_NOISES; i++)
        story->noises[i] = nothing;
    vision_init(&story->vision, level, rules);
}

void story_free(struct story *story)
{
    vision_free(&story->vision);
    free(story->frame);
    free(story->hints_reached);
    free(story->footprints);
    free(story->tension);
    free(story->evidence);
    *story = (struct story){0};
}

static bool is_footstep(const struct event *noise)
{
    return noise->detail == NOISE_STEP || noise->detail == NOISE_RUN;
}

/* A footstep takes the place of the one before; any other noise, that of the oldest. */
static void hear_noise(struct story *story, struct dated_event noise)
{
    struct dated_event *slot = &story->noises[0];

    for (int32_t i = 1; i < STORY_NOISES && !is_footstep(&noise.event); i++)
        if (i == 1 || story->noises[i].tick < slot->tick)
            slot = &story->noises[i];
    *slot = noise;
}

static void hear_speech(struct story *story, const struct frame *frame, struct dated_event speech)
{
    enum cue cue = (enum cue)speech.event.detail;
    int32_t who = speech.event.who;
    bool is_free = speech.tick - story->speech.tick >= SPEECH_HOLD_TICKS;
    bool has_the_floor = who == story->speech.event.who && speech_priority(cue) >= SPEECH_LOUD;

    if (who == BY_PLAYER || !speech_line(story->level->enemies[who].kind, cue, 0) ||
        (frame->enemies[who].presence == PRESENCE_HIDDEN && speech_priority(cue) < SPEECH_LOUD))
        return;
    if (is_free || has_the_floor ||
        speech_priority(cue) > speech_priority((enum cue)story->speech.event.detail))
        story->speech = speech;
}

static bool is_wasted_pebble(const struct story *story, const struct frame *frame,
                             const struct event *event)
{
    if (event->type != EVENT_NOISE || event->detail != NOISE_PEBBLE)
        return false;
    for (int32_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].type == EVENT_HEARD && frame->events[i].detail == NOISE_PEBBLE)
            return false;
    return level_count_enemies(story->level, ENEMY_GUARD) > 0;
}

static void take_in(struct story *story, const struct frame *frame, const struct event *event)
{
    struct dated_event dated = {frame->tick, *event};

    if (is_wasted_pebble(story, frame, event))
        story->news = dated;
    if (event->type == EVENT_NOISE)
        hear_noise(story, dated);
    else if (event->type == EVENT_SPEECH)
        hear_speech(story, frame, dated);
    else if (event->type == EVENT_HIT || event->type == EVENT_CAUGHT)
        story->wound = dated;
    else if (event->who == BY_PLAYER && (event->type != EVENT_DOOR || event->detail))
        story->news = dated;
}

/* Hints that share a room take turns. */
static void reach_hint(struct story *story, const struct frame *frame)
{
    const struct level *level = story->level;
    int32_t room = rooms_at(&level->rooms, frame->player.at);

    if (room < 0)
        return;
    if (story->hint >= 0 && room == rooms_near(&level->rooms, level->hints[story->hint].at) &&
        frame->tick - story->hint_tick < HINT_GAP_TICKS)
        return;
    for (int32_t i = 0; i < level->hint_count; i++) {
        if (!story->hints_reached[i] && rooms_near(&level->rooms, level->hints[i].at) == room) {
            story->hints_reached[i] = true;
            story->hint = i;
            story->hint_tick = frame->tick;
            return;
        }
    }
}

static void leave_traces(struct story *story, const struct frame *frame)
{
    uint8_t *footprint = &story->footprints[grid_index(&story->level->grid, frame->player.at)];

    *footprint = (uint8_t)int_max(*footprint, FOOTPRINT_UNSEEN);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].in_view && enemy_kind_watches(story->level->enemies[id].kind))
            *footprint = FOOTPRINT_SEEN;
    while (story->samples <= frame->tick / TICKS_PER_SAMPLE) {
        story->tension = alloc_grow(story->tension, (size_t)story->samples, 1);
        story->tension[story->samples++] = 0;
    }

    uint8_t *sample = &story->tension[story->samples - 1];
    *sample = (uint8_t)int_max(*sample, frame_tension(frame) / HUNDREDTHS(1));
}

void story_tell(struct story *story, const struct frame *frame)
{
    for (int32_t i = 0; i < frame->event_count; i++)
        take_in(story, frame, &frame->events[i]);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        evidence_gather(&story->evidence[id], &story->vision.rules, frame, id);
    reach_hint(story, frame);
    leave_traces(story, frame);
    story_glimpse(story, frame);
}

void story_glimpse(struct story *story, const struct frame *frame)
{
    frame_copy(story->frame, frame);
    vision_update(&story->vision, frame);
}
