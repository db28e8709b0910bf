#include "format/recording.h"

#include <stdlib.h>

#include "format/stored.h"

/* A few minutes' worth. Pages cost nothing until they are written, whereas each smaller block that
 * a growing one leaves behind stays in memory. */
enum { FIRST_BYTES = 256 << 10 };

static void set_last(struct recording *recording, const struct frame *frame)
{
    frame_copy(recording->last, frame);
    for (int32_t id = 0; id < frame->enemy_count; id++)
        recording->last->enemies[id].meter -= frame->enemies[id].meter % HUNDREDTHS(1);
}

static void add(struct recording *recording, const struct frame *frame)
{
    frame_delta_write(&recording->layout, recording->level, recording->last, frame,
                      &recording->lines);
    set_last(recording, frame);
}

void recording_start(struct recording *recording, const struct round *round)
{
    recording_start_as(recording, round, frame_layout(STORED_NEWEST));
}

void recording_start_as(struct recording *recording, const struct round *round,
                        struct frame_layout layout)
{
    *recording = (struct recording){
        .level = round->level, .layout = layout, .last = frame_new(round->level)};
    text_reserve(&recording->lines, FIRST_BYTES);
    add(recording, round->frame);
}

void recording_add(struct recording *recording, const struct frame *frame)
{
    if (frame->tick > recording->last->tick)
        add(recording, frame);
}

void recording_rewind(struct recording *recording, const struct frame *frame)
{
    size_t length = recording->lines.length;

    for (int32_t lines = recording->last->tick - frame->tick; lines > 0;)
        lines -= recording->lines.data[--length - 1] == '\n';
    text_truncate(&recording->lines, length);
    set_last(recording, frame);
}

bool recording_read(struct recording *recording, struct field_reader reader, struct span lines)
{
    struct frame *frame = frame_new(reader.level);

    *recording = (struct recording){
        .level = reader.level, .layout = frame_layout(reader.format), .last = frame};
    text_add_span(&recording->lines, lines);
    if (lines.length == 0)
        return field_fault(reader, lines, "there are no frames");
    for (int32_t tick = 0; lines.length; tick++) {
        struct span line = span_cut(&lines, "\n");
        if (frame->status != STATUS_PLAYING)
            return field_fault(reader, line, "the round is over before this frame");
        if (!frame_delta_apply(&recording->layout, reader, line, frame) ||
            !frame_delta_check(reader, line, frame))
            return false;
        if (frame->tick != tick)
            return field_fault(reader, line, "expected tick %d", tick);
    }
    return true;
}

void recording_free(struct recording *recording)
{
    text_free(&recording->lines);
    free(recording->last);
    *recording = (struct recording){0};
}

void playhead_init(struct playhead *playhead, const struct recording *recording)
{
    *playhead = (struct playhead){recording, frame_new(recording->level), 0};
    playhead_step(playhead);
}

void playhead_free(struct playhead *playhead)
{
    free(playhead->frame);
    *playhead = (struct playhead){0};
}

bool playhead_step(struct playhead *playhead)
{
    const struct recording *recording = playhead->recording;
    struct span rest = span_after(text_span(&recording->lines), playhead->next);
    struct field_reader reader = {recording->level, NULL, recording->layout.format};

    if (rest.length == 0)
        return false;
    frame_delta_apply(&recording->layout, reader, span_cut(&rest, "\n"), playhead->frame);
    playhead->next = recording->lines.length - rest.length;
    return true;
}

void playhead_seek(struct playhead *playhead, int32_t tick)
{
    if (tick < playhead->frame->tick) {
        struct frame *blank = frame_new(playhead->recording->level);
        frame_copy(playhead->frame, blank);
        free(blank);
        playhead->next = 0;
        playhead_step(playhead);
    }
    for (bool more = true; more && playhead->frame->tick < tick;)
        more = playhead_step(playhead);
}
