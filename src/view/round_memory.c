#include "view/round_memory.h"

#include <stdlib.h>

#include "base/alloc.h"

enum {
    SPEECH_TICKS = 70,
    SPEECH_LEASH = 3, /* how far a speaker walks before the line follows */
    HINT_GAP_TICKS = 60,
    SIGHTING_FRESH_TICKS = 4 * TICKS_PER_SECOND,
    SIGHTING_TICKS = 10 * TICKS_PER_SECOND,
};

void round_memory_init(struct round_memory *memory, const struct level *level,
                       const struct sight_rules *rules)
{
    struct dated_event nothing = {.tick = LONG_AGO_TICK};

    *memory = (struct round_memory){
        .level = level,
        .frame = frame_new(level),
        .sightings = alloc_zeroed((size_t)level->enemy_count, sizeof *memory->sightings),
        .speech = nothing,
        .wound = nothing,
        .news = nothing,
        .alarm = nothing,
        .paint =
            point_exists(level->start) ? grid_surface(&level->grid, level->start) : SURFACE_STONE,
        .hint = -1,
        .hint_tick = LONG_AGO_TICK,
        .hints_reached = alloc_zeroed((size_t)level->hint_count, sizeof *memory->hints_reached),
        .footprints = alloc_zeroed(grid_area(&level->grid), 1),
        .cause = alloc_zeroed((size_t)level->enemy_count, sizeof *memory->cause),
    };
    for (int32_t i = 0; i < REMEMBERED_NOISES; i++)
        memory->noises[i] = nothing;
    for (int32_t id = 0; id < level->enemy_count; id++)
        memory->sightings[id].at = NOWHERE;
    vision_init(&memory->vision, level, rules);
}

void round_memory_copy(struct round_memory *to, const struct round_memory *from)
{
    size_t enemies = (size_t)from->level->enemy_count;
    size_t tiles = grid_area(&from->level->grid);

    round_memory_free(to);
    *to = *from;
    to->vision = vision_clone(&from->vision);
    to->sightings = alloc_copy(from->sightings, enemies * sizeof *to->sightings);
    to->frame = frame_new(from->level);
    frame_copy(to->frame, from->frame);
    to->hints_reached = alloc_copy(from->hints_reached,
                                   (size_t)from->level->hint_count * sizeof *to->hints_reached);
    to->footprints = alloc_copy(from->footprints, tiles);
    to->cause = alloc_copy(from->cause, enemies * sizeof *to->cause);
    to->tension = NULL;
    for (int32_t i = 0; i < from->samples; i++) {
        to->tension = alloc_grow(to->tension, (size_t)i, 1);
        to->tension[i] = from->tension[i];
    }
}

void round_memory_free(struct round_memory *memory)
{
    vision_free(&memory->vision);
    free(memory->sightings);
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

static void hear_speech(struct round_memory *memory, const struct frame *frame)
{
    if (!speech_add(&memory->voices, memory->level, frame))
        return;
    memory->speech = (struct dated_event){frame->tick, memory->voices.now.event};
    memory->speech.event.at = frame->enemies[memory->speech.event.who].at;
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
    if (event->type == EVENT_WASHED)
        memory->paint = SURFACE_COUNT;
    if (event->type == EVENT_NOISE)
        hear_noise(memory, dated);
    else if (event->type == EVENT_HIT || event->type == EVENT_CAUGHT)
        memory->wound = dated;
    else if (event->type == EVENT_FOOTPRINT)
        memory->prints[memory->next_print++ % REMEMBERED_PRINTS] = dated;
    else if (event->type == EVENT_EVIDENCE)
        find_queue_add(&memory->finds, frame->tick, event);
    else if (event->type == EVENT_ALARM)
        memory->alarm = dated;
    else if (event->type == EVENT_POCKET ||
             (event->who == BY_PLAYER && (event->type != EVENT_DOOR || event->detail)))
        memory->news = dated;
}

/* Hints that share a room take turns. One that is tied to a tile needs no memory. */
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
        if (!memory->hints_reached[i] && !level->hints[i].exact &&
            rooms_near(&level->rooms, level->hints[i].at) == room) {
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

static bool is_post(const struct orders *orders, struct point tile)
{
    return orders->post && point_equal(tile, orders->start);
}

/* A post that is seen to be empty is forgotten. */
static void note_sighting(struct round_memory *memory, const struct frame *frame, int32_t id)
{
    struct sighting *sighting = &memory->sightings[id];
    const struct frame_enemy *enemy = &frame->enemies[id];

    if (enemy->presence == PRESENCE_SEEN)
        *sighting = (struct sighting){enemy->at, frame->tick};
    else if (is_post(&memory->level->enemies[id], sighting->at) &&
             !point_equal(enemy->at, sighting->at) &&
             (enemy->presence == PRESENCE_HEARD ||
              vision_at(&memory->vision, sighting->at) == TILE_SEEN))
        sighting->at = NOWHERE;
}

static void follow_speaker(struct round_memory *memory, const struct frame *frame)
{
    struct event *speech = &memory->speech.event;

    if (frame->tick - memory->speech.tick < SPEECH_TICKS &&
        point_steps(speech->at, frame->enemies[speech->who].at) > SPEECH_LEASH)
        speech->at = frame->enemies[speech->who].at;
}

void round_memory_add(struct round_memory *memory, const struct frame *frame)
{
    for (int32_t i = 0; i < frame->event_count; i++)
        note_event(memory, frame, &frame->events[i]);
    hear_speech(memory, frame);
    house_log_add(&memory->log, memory->level, frame);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        capture_cause_gather(&memory->cause[id], memory->level, &memory->log, frame, id);
    if (frame->player.painting > 0)
        memory->paint = grid_surface(&memory->level->grid, frame->player.at);
    reach_hint(memory, frame);
    record_route(memory, frame);
    round_memory_preview(memory, frame);
    follow_speaker(memory, frame);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        note_sighting(memory, frame, id);
}

void round_memory_preview(struct round_memory *memory, const struct frame *frame)
{
    frame_copy(memory->frame, frame);
    vision_update(&memory->vision, frame);
}

const char *round_memory_speech(const struct round_memory *memory)
{
    return round_memory_age(memory, &memory->speech) < SPEECH_TICKS ? memory->voices.now.text
                                                                    : NULL;
}

bool round_memory_is_chase(const struct round_memory *memory)
{
    const struct frame *frame = memory->frame;

    for (int32_t id = 0; id < frame->enemy_count; id++)
        if (frame->enemies[id].presence != PRESENCE_HIDDEN &&
            state_is_hunting(frame->enemies[id].state))
            return true;
    return false;
}

enum sighting_age round_memory_sighting_age(const struct round_memory *memory, int32_t id)
{
    const struct sighting *sighting = &memory->sightings[id];
    int32_t ticks = memory->frame->tick - sighting->tick;

    if (!point_exists(sighting->at) || memory->frame->enemies[id].presence != PRESENCE_HIDDEN)
        return SIGHTING_GONE;
    if (ticks < SIGHTING_FRESH_TICKS || is_post(&memory->level->enemies[id], sighting->at))
        return SIGHTING_FRESH;
    return ticks < SIGHTING_TICKS ? SIGHTING_FADED : SIGHTING_GONE;
}
