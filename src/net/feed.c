#include "net/feed.h"

#include <stdlib.h>
#include <string.h>

#include "mapfile/map.h"
#include "view/censor.h"

enum { CHUNK_BYTES = 16384 };

static struct recording blank_recording(const struct level *level)
{
    return (struct recording){
        .level = level, .layout = frame_layout(STORED_NEWEST), .last = frame_new(level)};
}

void feed_init(struct feed *feed, const struct level *level, const struct summary *summary)
{
    *feed = (struct feed){
        .summary = *summary, .shown = blank_recording(level), .scratch = frame_new(level)};
    feed->summary.setup.seed = 0;
}

void feed_free(struct feed *feed)
{
    recording_free(&feed->shown);
    free(feed->scratch);
    *feed = (struct feed){0};
}

/* Leaves the censored frame in `scratch`. */
static void write_change(struct feed *feed, const struct frame *frame, bool is_past,
                         struct text *out)
{
    const struct recording *shown = &feed->shown;
    const struct rules *rules = rules_of_version(feed->summary.rules_version);

    frame_copy(feed->scratch, frame);
    censor_frame(shown->level, is_past ? NULL : &rules->sight, feed->ticks > 0 ? shown->last : NULL,
                 feed->scratch);
    censor_party(shown->level, &rules->sight, shown->last, feed->scratch);
    frame_delta_write(&shown->layout, shown->level, shown->last, feed->scratch, out);
}

static void add(struct feed *feed, const struct frame *frame, bool is_past)
{
    write_change(feed, frame, is_past, &feed->shown.lines);
    frame_copy(feed->shown.last, feed->scratch);
    feed->ticks++;
}

void feed_add(struct feed *feed, const struct frame *frame)
{
    add(feed, frame, false);
}

void feed_add_past(struct feed *feed, const struct frame *frame)
{
    add(feed, frame, true);
}

static void send_head(const struct feed *feed, struct channel *channel)
{
    const struct level *level = feed->shown.level;
    struct text body = {0};

    summary_write(&feed->summary, STORED_NEWEST, &body);
    text_printf(&body, "\n%d\n%s", level->map_format, level->source);
    channel_send(channel, "round", text_span(&body));
    text_free(&body);
}

/* Whole lines, and about a chunk of them. */
static struct span next_lines(struct span rest)
{
    if (rest.length > CHUNK_BYTES)
        rest.length = (size_t)(strchr(rest.at + CHUNK_BYTES - 1, '\n') + 1 - rest.at);
    return rest;
}

bool feed_send(const struct feed *feed, struct feed_place *place, struct channel *channel)
{
    while (channel_flush(channel) && !channel->is_broken) {
        struct span lines = next_lines(span_after(text_span(&feed->shown.lines), place->sent));
        if (lines.length == 0)
            return true;
        if (place->has_head) {
            channel_send(channel, "frames", lines);
            place->sent += lines.length;
        } else {
            send_head(feed, channel);
            place->has_head = true;
        }
    }
    return false;
}

void feed_queue_glance(struct feed *feed, struct feed_place *place, struct channel *channel,
                       const struct frame *frame)
{
    struct text line = {0};

    if (feed->ticks == 0 || !feed_send(feed, place, channel))
        return;
    write_change(feed, frame, false, &line);
    channel_queue(channel, "glance", text_span(&line));
    text_free(&line);
}

void feed_reader_free(struct feed_reader *reader)
{
    recording_free(&reader->recording);
    free(reader->frame);
    level_free(reader->level);
    *reader = (struct feed_reader){0};
}

static bool read_summary(struct span *rest, struct summary *summary)
{
    struct span lines = {rest->at, 0};
    struct report report;

    while (span_cut(rest, "\n").length > 0)
        lines.length = (size_t)(rest->at - lines.at);
    report_init(&report, "round");

    bool is_read = report_read(&report, lines) &&
                   summary_read((struct stored_body){text_span(&report.source), STORED_NEWEST},
                                summary, &report);
    report_free(&report);
    return is_read;
}

static struct level *read_map(struct span rest, const struct rules *rules)
{
    struct level *level = NULL;
    struct report report;
    int32_t format = 0;

    report_init(&report, "map");
    if (span_int32(span_cut(&rest, "\n"), MAP_FIRST_FORMAT, MAP_FORMAT, &format))
        level = map_parse_stored(rest, format, &report);
    if (level && !map_fit_rules(level, rules, &report)) {
        level_free(level);
        level = NULL;
    }
    report_free(&report);
    return level;
}

static enum feed_news read_head(struct feed_reader *reader, struct span body)
{
    feed_reader_free(reader);
    if (read_summary(&body, &reader->summary))
        reader->rules = rules_of_version(reader->summary.rules_version);
    reader->level = reader->rules ? read_map(body, reader->rules) : NULL;
    if (!reader->level)
        return FEED_FAULT;
    party_fit_level(reader->summary.party, reader->rules, reader->level);
    reader->recording = blank_recording(reader->level);
    reader->frame = frame_new(reader->level);
    return FEED_NOTHING;
}

/* Sets `frame`, and leaves the recording alone. */
static bool read_change(struct feed_reader *reader, struct span line, int32_t tick)
{
    const struct recording *recording = &reader->recording;
    struct field_reader fields = {reader->level, NULL, STORED_NEWEST};

    frame_copy(reader->frame, recording->last);
    return recording->last->status == STATUS_PLAYING &&
           frame_delta_apply(&recording->layout, fields, line, reader->frame) &&
           frame_delta_check(fields, line, reader->frame) && reader->frame->tick == tick;
}

static enum feed_news read_frame(struct feed_reader *reader, struct span line)
{
    struct recording *recording = &reader->recording;
    bool is_first = recording->lines.length == 0;

    if (recording->lines.length > STORED_MOST_BYTES ||
        !read_change(reader, line, is_first ? 0 : recording->last->tick + 1))
        return FEED_FAULT;
    frame_copy(recording->last, reader->frame);
    text_add_span(&recording->lines, line);
    text_add_char(&recording->lines, '\n');
    return is_first ? FEED_FIRST_FRAME : FEED_FRAME;
}

enum feed_news feed_read(struct feed_reader *reader, struct message *message)
{
    if (message_is(*message, "round"))
        return read_head(reader, message->body);
    if (!message_is(*message, "frames") && !message_is(*message, "glance"))
        return FEED_FOREIGN;
    if (message->body.length == 0)
        return FEED_NOTHING;

    struct span line = span_cut(&message->body, "\n");
    if (!reader->level)
        return FEED_FAULT;
    if (message_is(*message, "frames"))
        return read_frame(reader, line);
    return reader->recording.lines.length > 0 &&
                   read_change(reader, line, reader->recording.last->tick)
               ? FEED_GLANCE
               : FEED_FAULT;
}
