#include "view/round_memory.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "view/speech.h"

enum { SPEECH_HOLD_TICKS = 30, HINT_GAP_TICKS = 60 };

void round_memory_init(struct round_memory *memory, const struct level *level,
                       const struct sight_rules *rules)
{
    struct dated_event nothing = {.tick = LONG_AGO_TICK};

    *memory = (struct round_memory){
        .level = level,
        .frame = frame_new(level),
        .speech = nothing,
        .wound = nothing,
        .news = nothing,
        .hint = -1,
        .hint_tick = LONG_AGO_TICK,
        .hints_reached = alloc_zeroed((size_t)level->hint_count, sizeof *memory->hints_reached),
        .footprints = alloc_zeroed(grid_area(&level->grid), 1),
        .cause = alloc_zeroed((size_t)level->enemy_count, sizeof *memory->cause),
    };
    for (int32_t i = 0; i < REMEMBERED_NOISES; i++)
        memory->noises[i] = nothing;
    vision_init(&memory->vision, level, rules);
}

void round_memory_free(struct round_memory *memory)
{
    vision_free(&memory->vision);
    free(memory->frame);
    free(memory->hints_reached);
    free(memory->footprints);
    free(memory->tension);
    free(memory->cause);
    *memory = (struct round_memory){0};
}

static bool is_footstep(const struct event *noise)
{
    return noise->detail == NOISE_STEP || noise->detail == NOISE_RUN;
}

/* A footstep takes the place of the one before; any other noise, that of the oldest. */
static void hear_noise(struct round_memory *memory, struct dated_event noise)
{
    struct dated_event *slot = &memory->noises[0];

    for (int32_t i = 1; i < REMEMBERED_NOISES && !is_footstep(&noise.event); i++)
        if (i == 1 || memory->noises[i].tick < slot->tick)
            slot = &memory->noises[i];
    *slot = noise;
}

static void hear_speech(struct round_memory *memory, const struct frame *frame,
                        struct dated_event speech)
{
    enum cue cue = (enum cue)speech.event.detail;
    int32_t who = speech.event.who;
    bool is_free = speech.tick - memory->speech.tick >= SPEECH_HOLD_TICKS;
    bool is_same_speaker = who == memory->speech.event.who && speech_priority(cue) >= SPEECH_LOUD;

    if (who == BY_PLAYER || !speech_line(memory->level->enemies[who].kind, cue, 0) ||
        (frame->enemies[who].presence == PRESENCE_HIDDEN && speech_priority(cue) < SPEECH_LOUD))
        return;
    if (is_free || is_same_speaker ||
        speech_priority(cue) > speech_priority((enum cue)memory->speech.event.detail))
        memory->speech = speech;
}

static bool is_wasted_pebble(const struct round_memory *memory, const struct frame *frame,
                             const struct event *event)
{
    if (event->type != EVENT_NOISE || event->detail != NOISE_PEBBLE)
        return false;
    for (int32_t i = 0; i < frame->event_count; i++)
        if (frame->events[i].type == EVENT_HEARD && frame->events[i].detail == NOISE_PEBBLE)
            return false;
    return level_count_enemies(memory->level, ENEMY_GUARD) > 0;
}

static void note_event(struct round_memory *memory, const struct frame *frame,
                       const struct event *event)
{
    struct dated_event dated = {frame->tick, *event};

    if (is_wasted_pebble(memory, frame, event))
        memory->news = dated;
    if (event->type == EVENT_NOISE)
        hear_noise(memory, dated);
    else if (event->type == EVENT_SPEECH)
        hear_speech(memory, frame, dated);
    else if (event->type == EVENT_HIT || event->type == EVENT_CAUGHT)
        memory->wound = dated;
    else if (event->who == BY_PLAYER && (event->type != EVENT_DOOR || event->detail))
        memory->news = dated;
}

/* Hints that share a room take turns. */
static void reach_hint(struct round_memory *memory, const struct frame *frame)
{
    const struct level *level = memory->level;
    int32_t room = rooms_at(&level->rooms, frame->player.at);

    if (room < 0)
        return;
    if (memory->hint >= 0 && room == rooms_near(&level->rooms, level->hints[memory->hint].at) &&
        frame->tick - memory->hint_tick < HINT_GAP_TICKS)
        return;
    for (int32_t i = 0; i < level->hint_count; i++) {
        if (!memory->hints_reached[i] && rooms_near(&level->rooms, level->hints[i].at) == room) {
            memory->hints_reached[i] = true;
            memory->hint = i;
            memory->hint_tick = frame->tick;
            return;
        }
    }
}

static void record_route(struct round_memory *memory, const struct frame *frame)
{
    uint8_t *footprint = &memory->footprints[grid_index(&memory->level->grid, frame->player.at)];

    *footprint = (uint8_t)int_max(*footprint, FOOTPRINT_UNSEEN);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].in_view && enemy_kind_watches(memory->level->enemies[id].kind))
            *footprint = FOOTPRINT_SEEN;
    while (memory->samples <= frame->tick / TICKS_PER_SAMPLE) {
        memory->tension = alloc_grow(memory->tension, (size_t)memory->samples, 1);
        memory->tension[memory->samples++] = 0;
    }

    uint8_t *sample = &memory->tension[memory->samples - 1];
    *sample = (uint8_t)int_max(*sample, frame_tension(frame) / HUNDREDTHS(1));
}

void round_memory_add(struct round_memory *memory, const struct frame *frame)
{
    for (int32_t i = 0; i < frame->event_count; i++)
        note_event(memory, frame, &frame->events[i]);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        capture_cause_gather(&memory->cause[id], &memory->vision.rules, frame, id);
    reach_hint(memory, frame);
    record_route(memory, frame);
    round_memory_preview(memory, frame);
}

void round_memory_preview(struct round_memory *memory, const struct frame *frame)
{
    frame_copy(memory->frame, frame);
    vision_update(&memory->vision, frame);
}
