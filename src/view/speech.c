#include "view/speech.h"

#include <string.h>

#include "base/columns.h"
#include "base/hash.h"

enum {
    HOLD_TICKS = 30,      /* for which a line is safe from its equals */
    LONG_HOLD_TICKS = 45, /* the same while another is waiting: time to read a name */
    STALE_TICKS = 10 * TICKS_PER_SECOND,
};

/* A line interrupts those of a lower rank. From RANK_LOUD up, it is heard from out of sight. */
enum rank {
    RANK_IDLE,
    RANK_MUTTER,
    RANK_LOUD,
    RANK_NEWS, /* it waits rather than be lost */
    RANK_CRY,
    RANK_DANGER,
};

static enum rank rank_of(const struct event *event)
{
    static const enum rank ranks[CUE_COUNT] = {
        [CUE_SPOTTED] = RANK_DANGER,  [CUE_REACH] = RANK_DANGER,
        [CUE_NO_AMMO] = RANK_DANGER,  [CUE_NO_WEAPON] = RANK_DANGER,
        [CUE_RAGE] = RANK_CRY,        [CUE_SUPPLIED] = RANK_CRY,
        [CUE_FISTS] = RANK_CRY,       [CUE_BURNED] = RANK_CRY,
        [CUE_OPENING] = RANK_CRY,     [CUE_GO_THROUGH_ROOM] = RANK_NEWS,
        [CUE_OUTCRY] = RANK_NEWS,     [CUE_FOLLOW_PRINTS] = RANK_NEWS,
        [CUE_SEARCH] = RANK_NEWS,     [CUE_WATCH_EXIT] = RANK_NEWS,
        [CUE_LEAVE_EXIT] = RANK_NEWS, [CUE_HUNCH] = RANK_LOUD,
        [CUE_NOISE] = RANK_LOUD,      [CUE_BEAM] = RANK_LOUD,
        [CUE_GLIMPSE] = RANK_LOUD,    [CUE_SENSED] = RANK_LOUD,
        [CUE_LOST] = RANK_LOUD,       [CUE_KNOCK] = RANK_LOUD,
        [CUE_STARE] = RANK_MUTTER,    [CUE_DART] = RANK_MUTTER,
    };
    int32_t topic = speech_topic(event);

    if (topic == TOPIC_EVIDENCE + EVIDENCE_SHOT)
        return RANK_LOUD;
    return topic < CUE_COUNT ? ranks[topic] : RANK_NEWS;
}

bool speech_is_loud(const struct event *event)
{
    return rank_of(event) >= RANK_LOUD;
}

static bool fill(struct spoken_line *line, const char *pattern, struct subject subject,
                 bool plainly)
{
    struct text words = {0};

    naming_fill(pattern, subject, plainly, &words);

    bool fits = words.length < SPEECH_SIZE && columns_of(text_span(&words)) <= SPEECH_MOST_COLUMNS;
    if (fits)
        memcpy(line->text, words.data, words.length + 1);
    text_free(&words);
    return fits;
}

/* Takes the next line that has room for the map's own name for the thing, if any has. */
static void choose_words(struct speech *speech, const struct level *level, struct spoken_line *line)
{
    const struct event *event = &line->event;
    enum enemy_kind kind = level->enemies[event->who].kind;
    const char *const *lines = speech_lines(kind, speech_topic(event));
    uint8_t *turn = &speech->turns[kind][speech_topic(event)];
    struct subject subject = {level, event->at, event->who, 0};
    uint32_t count = 1;

    while (lines[count])
        count++;
    for (uint32_t tried = 0; tried <= count; tried++) {
        const char *pattern = lines[(speech->salt + *turn) % count];
        *turn = (uint8_t)((*turn + 1U) % count);
        if (fill(line, pattern, subject, tried == count))
            return;
    }
}

static void drop_first_waiting(struct speech *speech)
{
    memmove(speech->waiting, speech->waiting + 1,
            (size_t)--speech->waiting_count * sizeof *speech->waiting);
}

static void add_waiting(struct speech *speech, const struct spoken_line *line)
{
    if (speech->waiting_count == SPEECH_MOST_WAITING)
        drop_first_waiting(speech);
    speech->waiting[speech->waiting_count++] = *line;
}

static void say_gossip(struct speech *speech, const struct level *level, const struct frame *frame,
                       struct spoken_line line)
{
    struct remark remark = gossip_next(&speech->gossip, level, frame, line.event.who, speech->salt);

    if (!fill(&line, remark.first, remark.subject, false))
        fill(&line, remark.first, remark.subject, true);
    speech->now = line;
    if (remark.second && (fill(&line, remark.second, remark.subject, false) ||
                          fill(&line, remark.second, remark.subject, true)))
        add_waiting(speech, &line);
}

static bool can_interrupt(const struct speech *speech, const struct spoken_line *line)
{
    enum rank rank = rank_of(&line->event);
    enum rank now = rank_of(&speech->now.event);

    if (speech->now.text[0] == '\0' ||
        (line->tick - speech->now.tick >= HOLD_TICKS && speech->waiting_count == 0))
        return true;
    return rank > now || (line->event.who == speech->now.event.who && rank >= RANK_LOUD &&
                          rank != RANK_NEWS && now != RANK_NEWS);
}

/* News that is cut short is said again later. The rest of a piece of gossip is not. */
static void cut_short(struct speech *speech, int32_t tick)
{
    if (speech->waiting_count > 0 && rank_of(&speech->waiting[0].event) == RANK_IDLE)
        drop_first_waiting(speech);
    if (rank_of(&speech->now.event) == RANK_NEWS && tick - speech->now.tick < HOLD_TICKS)
        add_waiting(speech, &speech->now);
}

static bool hear(struct speech *speech, const struct level *level, const struct frame *frame,
                 const struct event *event)
{
    int32_t topic = speech_topic(event);

    if (topic == CUE_NONE ||
        (topic != CUE_GOSSIP && !speech_lines(level->enemies[event->who].kind, topic)) ||
        (frame->enemies[event->who].presence == PRESENCE_HIDDEN && !speech_is_loud(event)))
        return false;

    struct spoken_line line = {.tick = frame->tick, .event = *event};
    bool interrupts = can_interrupt(speech, &line);
    if (!interrupts && rank_of(event) != RANK_NEWS)
        return false;
    if (speech->now.text[0] == '\0')
        speech->salt = (uint32_t)(hash_number(hash_number(HASH_START, frame->tick),
                                              grid_index(&level->grid, frame->player.at)) >>
                                  48);
    if (interrupts)
        cut_short(speech, frame->tick);
    if (topic == CUE_GOSSIP) {
        say_gossip(speech, level, frame, line);
        return true;
    }
    choose_words(speech, level, &line);
    if (interrupts)
        speech->now = line;
    else
        add_waiting(speech, &line);
    return interrupts;
}

static bool begin_waiting_line(struct speech *speech, const struct frame *frame)
{
    while (speech->waiting_count > 0 && frame->tick - speech->waiting[0].tick > STALE_TICKS)
        drop_first_waiting(speech);
    if (speech->waiting_count == 0 || frame->tick - speech->now.tick < LONG_HOLD_TICKS)
        return false;
    speech->now = speech->waiting[0];
    speech->now.tick = frame->tick;
    drop_first_waiting(speech);
    return true;
}

bool speech_add(struct speech *speech, const struct level *level, const struct frame *frame)
{
    bool begun = begin_waiting_line(speech, frame);

    for (int32_t i = 0; i < frame->event_count; i++)
        begun |= hear(speech, level, frame, &frame->events[i]);
    return begun;
}
